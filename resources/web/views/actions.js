/** What can be done to the selection, whether by a button, a key or a finger. */

/** @import {Jack} from "../types.js" */
/** @import {Session} from "../play/session.js" */
import { connected, mirrored, sparesOf, without } from "../design/edits.js";

/**
 * Wire an output to an input, and select that wire.
 * @param {Session} session
 * @param {Jack} from
 * @param {Jack} to
 */
export function wireUp(session, from, to) {
  if (!session.edit(connected(session.design, from.end, to.end))) return;
  const wire = session.design.wires.find((each) => each.from === from.end && each.to === to.end);
  session.select(wire?.id ?? "");
}

/**
 * The selected node, if it may be taken off the board. Only a puzzle's may.
 * @param {Session} session
 */
function looseNode({ show, design, selected }) {
  const node = design.nodes.find(({ id }) => id === selected);
  return show.puzzle && node && !node.inside && node.type !== "circuit" ? node : undefined;
}

/**
 * What cuts the selected wire or removes the selected card, if either can be done.
 * @param {Session} session
 */
export function removal(session) {
  const { design, selected } = session;
  if (!looseNode(session) && !design.wires.some(({ id }) => id === selected)) return null;
  return () => session.edit(without(session.design, selected));
}

/**
 * What gives the selected card a twin, if there is a spare for that.
 * @param {Session} session
 */
export function mirroring(session) {
  const [{ board }, node] = [session, looseNode(session)];
  const twin = node && sparesOf(board, session.design, board.card(node.id).part.mirror).at(0);
  if (!twin) return null;
  return () => {
    const now = looseNode(session) ?? node;
    if (session.edit(mirrored(board, session.design, now, twin))) session.select(twin.id);
  };
}
