/** From a design to its program: the board's nodes in order, with a new table of wires. */

/** @import {Design, Program, Row, WireData} from "../types.js" */
/** @import {Board} from "./board.js" */
import { CELL, found, nodeOf } from "./board.js";

const UNGATED = -1;

/** The error for wires that feed one another within one tick. */
export class IllegalLoop extends Error {}

/**
 * @param {Board} board
 * @param {Design} design
 * @returns {Program}
 */
export function assemble(board, design) {
  const numbers = new Map(design.nodes.map((node) => [node.id, board.rowOf(node)]));
  const feeds = feedsOf(board, design);
  const gates = gatesOf(board, design, feeds);
  const order = inOrder(numbers, feeds, gates);
  /** @type {Map<string, Row>} */
  const rows = new Map();
  /** @type {Row[]} */
  const wires = [];
  /** @type {number[]} */
  const params = [];
  let [memory, rays, reach] = [0, 0, 0];
  for (const id of order) {
    const [card, row, gate] = [board.card(id), found(numbers.get(id)), gates.get(id)];
    const [part, key, inputs, outputs, end] = card.record;
    const own = found(feeds.get(id));
    rows.set(id, {
      part,
      key,
      delayed: row[CELL.delayed],
      memory,
      memory_size: row[CELL.memory],
      lasting: row[CELL.lasting],
      gate: gate ? board.baked.channels[gate] : UNGATED,
      params: params.length,
      inputs,
      outputs,
      end,
      rays,
      wires: wires.length,
      wires_end: wires.length + own.length,
    });
    for (const wire of own) {
      const [source, target] = [board.output(wire.from).signal, board.input(wire.to).signal];
      wires.push({ weight: gainOf(wire), source, target });
    }
    params.push(...row.slice(CELL.params));
    memory += row[CELL.memory];
    rays += card.area ? Math.max(1, card.area.rays.length) : 0;
    if (card.area?.ranged && !card.idle) {
      const [x, y] = [row[CELL.x], row[CELL.y]];
      reach = Math.max(reach, row[CELL.reach] + Math.sqrt(x * x + y * y));
    }
  }
  const places = new Map(order.map((id, at) => [id, at]));
  const motors = board.baked.motors
    .filter((id) => rows.has(id))
    .map((id) => ({
      signal: board.baked.channels[id],
      channel: board.card(id).part.channel,
      node: places.get(id),
    }));
  const remembering = order.flatMap((id, at) => (board.card(id).commits ? [at] : []));
  const code = { nodes: [...rows.values()], wires, motors, remembering, params, held: [] };
  return { code, sizes: [board.baked.signals, memory, rays], reach, rows, numbers };
}

/** @param {WireData} wire */
export function gainOf(wire) {
  return wire.muted ? 0 : wire.weight;
}

/**
 * The wires into each node, in the order in which the studio sums them.
 * @param {Board} board
 * @param {Design} design
 */
function feedsOf(board, { nodes, wires }) {
  const feeds = new Map(nodes.map(({ id }) => [id, /** @type {WireData[]} */ ([])]));
  const rank = (/** @type {WireData} */ wire) => board.output(wire.from).rank;
  for (const wire of [...wires].sort((a, b) => rank(a) - rank(b) || a.weight - b.weight)) {
    found(feeds.get(nodeOf(wire.to))).push(wire);
  }
  return feeds;
}

/**
 * For each motor and circuit, the nearest circuit round it whose `enable` is wired.
 * @param {Board} board
 * @param {Design} design
 * @param {Map<string, WireData[]>} feeds
 */
function gatesOf(board, { nodes }, feeds) {
  const outer = new Map(nodes.map((node) => [node.id, node.inside]));
  /** @type {Map<string, string>} */
  const gates = new Map();
  for (const { id, type, inside } of nodes) {
    let gate = type === "circuit" || board.card(id).part.channel !== null ? inside : undefined;
    while (gate && !feeds.get(gate)?.length) gate = outer.get(gate);
    if (gate) gates.set(id, gate);
  }
  return gates;
}

/**
 * Each node after all that it depends on within a tick.
 * @param {Map<string, number[]>} numbers
 * @param {Map<string, WireData[]>} feeds
 * @param {Map<string, string>} gates
 */
function inOrder(numbers, feeds, gates) {
  const nodes = new Map(
    [...numbers.keys()].map((id) => [id, { waits: 0, next: /** @type {string[]} */ ([]) }]),
  );
  for (const [id, row] of numbers) {
    const sources = row[CELL.delayed] ? [] : found(feeds.get(id)).map((wire) => nodeOf(wire.from));
    for (const source of gates.has(id) ? [...sources, found(gates.get(id))] : sources) {
      found(nodes.get(source)).next.push(id);
      found(nodes.get(id)).waits += 1;
    }
  }
  const order = [...nodes].filter(([, node]) => !node.waits).map(([id]) => id);
  for (const id of order) {
    for (const next of found(nodes.get(id)).next) {
      if (--found(nodes.get(next)).waits === 0) order.push(next);
    }
  }
  if (order.length < nodes.size) {
    throw new IllegalLoop(
      "That would close a loop. A loop needs a part that takes time, such as a delay or a threshold.",
    );
  }
  return order;
}
