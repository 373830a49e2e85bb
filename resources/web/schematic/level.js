/** One level of a design, as the schematic shows it: each circuit is a card. */

/** @import {Jack, NodeData, WireData} from "../types.js" */
/** @import {Board} from "../design/board.js" */
/** @import {Session} from "../play/session.js" */

/** @typedef {{wire: WireData, from: Jack, to: Jack}} Link A wire, and the ports that it joins. */

/**
 * The cards of the open circuit, or of the top level, and the wires between them.
 * @param {Session} session
 * @returns {{nodes: NodeData[], links: Link[]}}
 */
export function levelOfBoard({ board, design, scope }) {
  const nodes = design.nodes.filter((node) => (node.inside ?? "") === scope);
  const jacks = nodes.flatMap(({ id }) => board.card(id).jacks);
  const [outputs, inputs] = [true, false].map(
    (side) => new Map(jacks.filter((j) => j.isOutput === side).map((jack) => [jack.end, jack])),
  );
  const links = design.wires.flatMap((wire) => {
    const [from, to] = [outputs.get(wire.from), inputs.get(wire.to)];
    if (!from || !to) return [];
    const isWithin = from.card === to.card && board.input(wire.to).card !== to.card;
    return isWithin ? [] : [{ wire, from, to }];
  });
  return { nodes, links };
}

/**
 * @param {Board} board
 * @param {Link} link
 */
export function wireTitle(board, { from, to }) {
  return `${board.titleOf(from)} → ${board.titleOf(to)}`;
}
