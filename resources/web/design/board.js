/** The patch board: the cards that a page has, and what their dials make of them. */

/** @import {BakedBoard, Card, Dial, Jack, NodeData} from "../types.js" */
import { data } from "../engine/page_data.js";

/** The cells at the start of a card's row. Its packed parameters follow. */
export const CELL = {
  memory: 0,
  lasting: 1,
  delayed: 2,
  x: 3,
  y: 4,
  heading: 5,
  reach: 6,
  spread: 7,
  params: 8,
};

export class Board {
  /** @param {BakedBoard} baked */
  constructor(baked) {
    this.baked = baked;
    /** @type {Map<string, Card>} */
    this.cards = new Map();
    /** @type {Map<string, Jack>[]} The inputs, and then the outputs, by their ends. */
    this.jacks = [new Map(), new Map()];
    for (const { id, title, role, record, ...card } of baked.cards) {
      const kind = data.pool[card.kind];
      const jacks = card.jacks.map(([side, name, end, signal, rank, x, y]) => {
        /** @type {Jack} */
        const jack = { card: id, isOutput: side === 1, name, end, signal, rank, offset: [x, y] };
        if (nodeOf(end) === id) this.jacks[side].set(end, jack);
        return jack;
      });
      const dials = /** @type {any[]} */ (data.pool[card.dials]).map((dial) => ({
        ...dial,
        ...data.pool[dial.face],
        table: data.pool[dial.table],
      }));
      const shared = { part: data.pool[kind.part], icon: data.pool[kind.icon] };
      const row = kind.row.map(Number);
      this.cards.set(id, { ...kind, ...shared, id, title, role, record, row, dials, jacks });
    }
  }

  /** @param {string} id */
  card(id) {
    return found(this.cards.get(id));
  }

  /** @param {string} end */
  output(end) {
    return found(this.jacks[1].get(end));
  }

  /** @param {string} end */
  input(end) {
    return found(this.jacks[0].get(end));
  }

  /**
   * The name that is shown for a port: its card's title, and its own.
   * @param {Jack} jack
   */
  titleOf({ card, name }) {
    return this.card(card).title + (name ? ` · ${name}` : "");
  }

  /**
   * A node's row, with its dials where its parameters have them.
   * @param {NodeData} node
   */
  rowOf(node) {
    const card = this.card(node.id);
    const row = [...card.row];
    for (const dial of turnedDials(card, node)) {
      const value = settingOf(dial, node);
      const stop = dial.table ? found(dial.table.find(([each]) => isSame(each, value))) : [];
      for (const cell of dial.direct) row[cell] = Number(value);
      dial.cells.forEach((cell, at) => (row[cell] = Number(stop[at + 1])));
    }
    return row;
  }
}

/**
 * @template T
 * @param {T | undefined} value
 */
export function found(value) {
  if (value === undefined) throw new Error("That is not on this board.");
  return value;
}

/** @param {string} end */
export function nodeOf(end) {
  return end.split(":")[0];
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export function isSame(a, b) {
  return a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));
}

/**
 * @param {Dial} dial
 * @param {NodeData} node
 */
export function settingOf(dial, { params = {} }) {
  return Object.hasOwn(params, dial.name) ? params[dial.name] : dial.value;
}

/**
 * The dials that are no longer where they were baked.
 * @param {Card} card
 * @param {NodeData} node
 */
export function turnedDials(card, node) {
  return card.dials.filter((dial) => !isSame(settingOf(dial, node), dial.value));
}
