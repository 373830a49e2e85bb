/** A puzzle's tray of allowed parts. A tap puts one on the board. */

/** @import {Session} from "../play/session.js" */
import { sparesOf, withCard } from "../design/edits.js";
import { html, icon, tinted } from "./dom.js";

const GROUPS = ["sensors", "signals", "motors"];

/** @param {Session} session */
export function tray(session) {
  const { board, show } = session;
  const inside = new Set(show.board.file.nodes.filter((n) => n.inside).map(({ id }) => id));
  const cards = [...board.cards.values()].filter(
    ({ id, part: { type } }) =>
      !inside.has(id) && type !== "circuit" && (show.puzzle?.allowed?.includes(type) ?? true),
  );
  const kinds = [...new Map(cards.map((card) => [card.part.type, card])).values()];
  kinds.sort((a, b) => GROUPS.indexOf(a.part.group) - GROUPS.indexOf(b.part.group));
  const chips = kinds.map(({ part, icon: path, role }) => {
    const click = () => {
      const [card] = sparesOf(board, session.design, part.type);
      if (session.scope) session.open("");
      session.edit(withCard(board, session.design, card));
      session.select(card.id);
    };
    const keys = { type: "button", title: part.help, "aria-label": `Add ${part.name}`, click };
    const tile = html("span", { class: "tile" }, icon(path));
    return tinted(
      html("button", keys, tile, part.name),
      part.group === "sensors" ? "sensors" : role,
    );
  });
  const follow = () =>
    kinds.forEach(({ part }, at) => {
      chips[at].disabled = !sparesOf(board, session.design, part.type).length;
      chips[at].hidden = chips[at].disabled && part.group === "motors";
    });
  session.on(["design"], follow);
  follow();
  return html("div", { class: "tray" }, html("h2", {}, "Add"), ...chips);
}
