/** What the inspector shows of a card as the game goes on: what it has learnt, or what it sees. */

/** @import {Card} from "../types.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Control} from "./controls.js" */
import { signalText } from "../play/number_text.js";
import { html, setText, tinted } from "./dom.js";

/** A row is scaled to its peak, but not so far that nothing looks like something. */
const FAINTEST = 0.02;

/**
 * @param {Session} session
 * @param {Card} card
 * @returns {Control[]}
 */
export function readingsOf(session, card) {
  const { channels } = session.board.baked;
  const placeOf = (/** @type {string} */ name) => channels[`${card.id}:${name}`];
  const rows = card.part.layers.map(([name, title]) => {
    const places = [];
    while (placeOf(name + (places.length + 1)) !== undefined) {
      places.push(placeOf(name + (places.length + 1)));
    }
    return bars(session, title, places, FAINTEST);
  });
  const learnt = placeOf(card.part.learns);
  if (learnt !== undefined) rows.push(bars(session, card.part.learns, [learnt], 1));
  for (const { element } of rows) tinted(element, card.role);
  return rows;
}

/**
 * A row of bars, one for each signal, under a caption with the largest.
 * @param {Session} session
 * @param {string} title
 * @param {number[]} places Among the signals.
 * @param {number} least What a full bar stands for, unless a signal is larger.
 * @returns {Control}
 */
function bars(session, title, places, least) {
  const [caption, cells] = [html("p"), places.map(() => html("i"))];
  return {
    element: html("div", { class: "reading" }, caption, html("div", {}, ...cells)),
    refresh() {
      const values = places.map((place) => session.bus.signals[place]);
      const peak = Math.max(...values);
      setText(caption, `${title} ${places.length > 1 ? "· up to " : ""}${signalText(peak)}`);
      cells.forEach((cell, at) => {
        cell.style.height = `${(100 * values[at]) / Math.max(peak, least)}%`;
      });
    },
  };
}
