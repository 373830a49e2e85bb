/** The scopes: a lane for each wire on show, with its last ten seconds. */

/** @import {Session} from "../play/session.js" */
import { Brush, FONT, colour } from "../paint/brush.js";
import { KEPT_TICKS } from "../play/history.js";
import { settingText, signalText } from "../play/number_text.js";
import { levelOfBoard, wireTitle } from "../schematic/level.js";
import { html, refill, setText, tinted } from "./dom.js";

const MOST_LANES = 40;

/** @param {Session} session */
export function scopes(session) {
  const list = html("div", { class: "lanes" });
  /** @type {{id: string, role: string, row: HTMLElement, value: Element, brush: Brush, fires: number | null}[]} */
  let lanes = [];
  /** @type {Set<Element>} Only the lanes that can be seen are painted. */
  const seen = new Set();
  const watcher = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes)
      seen[isIntersecting ? "add" : "delete"](target);
    session.tell("transport");
  });

  const follow = () => {
    const { links } = levelOfBoard(session);
    const shown = links.filter(({ wire }, at) => at < MOST_LANES || wire.id === session.selected);
    if (`${shown.map(({ wire }) => wire.id)}` !== `${lanes.map(({ id }) => id)}` || !shown.length) {
      watcher.disconnect();
      seen.clear();
      lanes = shown.map((link) => {
        const [{ id }, { role }] = [link.wire, session.board.card(link.from.card)];
        const [value, canvas] = [html("b"), html("canvas")];
        const words = html("span", {}, html("span", {}, wireTitle(session.board, link)), value);
        const row = html("div", { class: "lane", click: () => session.select(id) }, words, canvas);
        watcher.observe(row);
        return {
          id,
          role,
          row: tinted(row, role),
          value,
          brush: new Brush(canvas),
          fires: session.board.card(link.to.card).part.firesAt,
        };
      });
      const empty = !lanes.length && html("p", {}, "Each wire gets a scope here.");
      refill(list, [empty, ...lanes.map(({ row }) => row)]);
    }
    for (const { id, row } of lanes) row.classList.toggle("selected", id === session.selected);
  };

  session.on(["design", "selection"], follow);
  session.on(["frame"], () => {
    for (const { id, role, value, brush, fires } of lanes.filter(({ row }) => seen.has(row))) {
      const [ring, { tick }] = [session.history.ring(id), session.game];
      setText(value, signalText(ring[tick % KEPT_TICKS] || 0));
      paintLane(brush, ring, tick, role, fires);
    }
  });
  follow();
  const heading = html(
    "header",
    {},
    html("h2", {}, "Scopes"),
    html(
      "p",
      { "aria-hidden": "true" },
      ...["−10 s", "−8", "−6", "−4", "−2", "now"].map((time) => html("span", {}, time)),
    ),
  );
  return html("section", { class: "scopes" }, heading, list);
}

/**
 * Paint a trace on a scale that takes in 0 and 1, and doubles when it must.
 * @param {Brush} brush
 * @param {Float32Array} ring
 * @param {number} tick
 * @param {string} role
 * @param {number | null} fires The level at which the wire's motor acts, if it has one.
 */
function paintLane(brush, ring, tick, role, fires) {
  const [width, height] = brush.begin();
  let [low, high] = [0, 0];
  for (const value of ring) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const bound = (/** @type {number} */ size) => 2 ** Math.max(0, Math.ceil(Math.log2(size)));
  const [bottom, top] = [low < 0 ? -bound(-low) : 0, high > 0 || !low ? bound(high) : 0];
  const up = (/** @type {number} */ value) => 4 + ((height - 8) * (top - value)) / (top - bottom);
  const across = (/** @type {number} */ ago) => width * (1 - ago / (KEPT_TICKS - 1));
  /** @type {number[][]} */
  const points = [];
  for (let ago = 0; ago <= Math.min(tick, KEPT_TICKS - 1); ago++) {
    const value = ring[(tick - ago) % KEPT_TICKS];
    if (Number.isNaN(value)) break;
    const [y, last] = [up(value), points.length - 1];
    if (last > 0 && points[last][1] === y && points[last - 1][1] === y) points.pop();
    points.push([across(ago), y]);
  }
  for (const share of [0.2, 0.4, 0.6, 0.8]) brush.box(width * share, 0, 1, height).fill("grid");
  brush.box(0, up(0), width, 1).fill("border");
  const oldest = points.at(-1)?.[0] ?? width;
  brush.line([[width, up(0)], ...points, [oldest, up(0)]]).fill(role, 0.2);
  brush.line(points).stroke(role, 1);
  if (fires && top >= fires)
    brush.line([0, width].map((x) => [x, up(fires)])).stroke("motors", 1, 0.8, [4, 3]);
  Object.assign(brush.context, { font: `10px ${FONT}`, fillStyle: colour("dim") });
  brush.context.fillText(`${settingText(top)}${fires === top ? "  fires" : ""}`, 3, 14);
  if (bottom) brush.context.fillText(settingText(bottom), 3, height - 6);
}
