/** The edits that a page can make. Each returns a new design. */

/** @import {Card, Design, NodeData, Point, WireData} from "../types.js" */
/** @import {Board} from "./board.js" */
import { found, nodeOf, settingOf } from "./board.js";

const GAP = 22;
/** Half the room that is kept clear round the hull. */
const HULL = [100, 135];
/** @type {Record<string, number[]>} The rows in which a new card is tried, by its group. */
const ROWS = { sensors: [-200, -310, -420], signals: [0, -100, 100], motors: [220, 320, 420] };

/**
 * @param {Design} design
 * @param {string} id
 * @param {Partial<NodeData>} keys
 * @returns {Design}
 */
export function withNode(design, id, keys) {
  const nodes = design.nodes.map((node) => (node.id === id ? { ...node, ...keys } : node));
  return { ...design, nodes };
}

/**
 * @param {Design} design
 * @param {string} id
 * @param {Partial<WireData>} keys
 * @returns {Design}
 */
export function withWire(design, id, keys) {
  const wires = design.wires.map((wire) => (wire.id === id ? { ...wire, ...keys } : wire));
  return { ...design, wires };
}

/**
 * The design with a wire between two ends, which is its last unless there was one already.
 * @param {Design} design
 * @param {string} from
 * @param {string} to
 * @returns {Design}
 */
export function connected(design, from, to, weight = 1) {
  if (design.wires.some((wire) => wire.from === from && wire.to === to)) return design;
  const things = [...design.nodes, ...design.wires, ...(design.notes ?? [])];
  const [taken, stem] = [new Set(things.map(({ id }) => id)), `${from}-${to}`.replace(/:/g, "-")];
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return { ...design, wires: [...design.wires, { id, from, to, weight }] };
}

/**
 * The design without a wire, or without a node and its wires.
 * @param {Design} design
 * @param {string} id
 * @returns {Design}
 */
export function without(design, id) {
  const isKept = (/** @type {WireData} */ wire) =>
    ![wire.id, nodeOf(wire.from), nodeOf(wire.to)].includes(id);
  const notes = design.notes?.map((note) => ({
    ...note,
    around: note.around?.filter((each) => each !== id),
  }));
  const nodes = design.nodes.filter((node) => node.id !== id);
  return { ...design, nodes, wires: design.wires.filter(isKept), notes };
}

/**
 * The cards of a type that are not on the board.
 * @param {Board} board
 * @param {Design} design
 * @param {string} type
 */
export function sparesOf(board, design, type) {
  const placed = new Set(design.nodes.map(({ id }) => id));
  return [...board.cards.values()].filter(({ id, part }) => part.type === type && !placed.has(id));
}

/**
 * The design with a spare card, at a free place: a sensor above the hull, and a motor below.
 * @param {Board} board
 * @param {Design} design
 * @param {Card} card
 * @param {Point[]} [wanted] Places to try first.
 * @returns {Design}
 */
export function withCard(board, design, card, wanted = []) {
  const boxes = design.nodes
    .filter((node) => !node.inside)
    .map(({ id, position }) => [...position, ...board.card(id).size.map((side) => side / 2)]);
  const isFree = (/** @type {Point} */ [x, y]) =>
    [[0, 0, ...HULL], ...boxes].every(
      ([cx, cy, across, down]) =>
        Math.abs(x - cx) >= across + card.size[0] / 2 + GAP ||
        Math.abs(y - cy) >= down + card.size[1] / 2 + GAP,
    );
  const side = Math.sign(card.part.socket?.[0] ?? 0) || -1;
  const first = card.part.socket?.[0] || card.part.group === "sensors" ? [1, -1, 0] : [0, 1, -1];
  const places = [...wanted];
  for (let column = 1; !places.some(isFree); column++) {
    for (const y of ROWS[card.part.group]) {
      for (const x of column === 1 ? first : [column, -column]) places.push([side * x * 230, y]);
    }
  }
  const original = board.baked.file.nodes.find(({ id }) => id === card.id);
  const position = found(places.find(isFree));
  const node = { ...original, id: card.id, type: card.part.type, position };
  return { ...design, nodes: [...design.nodes, node] };
}

/**
 * The design with a node's twin, which is a spare that faces the other way, wired to the motors of
 * the other side.
 * @param {Board} board
 * @param {Design} design
 * @param {NodeData} node
 * @param {Card} twin
 */
export function mirrored(board, design, node, twin) {
  const settings = board.card(node.id).dials.map((dial) => {
    const value = settingOf(dial, node);
    const flips = dial.name === "x" || (dial.name === "heading" && Math.abs(value) !== 180);
    return [dial.name, flips ? 0 - value : value];
  });
  const settable = settings.filter(([name, value]) => {
    const dial = twin.dials.find((each) => each.name === name);
    return dial && (!dial.table || dial.table.some(([stop]) => `${stop}` === `${value}`));
  });
  let next = withCard(board, design, twin, [[-node.position[0], node.position[1]]]);
  const params = { ...next.nodes.at(-1)?.params, ...Object.fromEntries(settable) };
  next = withNode(next, twin.id, { params });
  for (const { from, to, weight } of design.wires.filter((wire) => nodeOf(wire.from) === node.id)) {
    const { part } = board.card(nodeOf(to));
    const facing = design.nodes.find(({ type }) => type === part.mirror && type !== part.type);
    const port = twin.jacks.find((jack) => jack.isOutput && jack.name === board.output(from).name);
    if (port && nodeOf(to) !== node.id) next = connected(next, port.end, facing?.id ?? to, weight);
  }
  return next;
}
