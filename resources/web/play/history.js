/** The last ten seconds of a game: what each wire carried, and where the vehicle was. */

/** @import {WireData} from "../types.js" */
/** @import {Board} from "../design/board.js" */
import { gainOf } from "../design/wiring.js";
import { data } from "../engine/page_data.js";

export const KEPT_TICKS = 10 * data.rate;

export class History {
  constructor() {
    /** @type {Map<string, Float32Array>} Rings that are indexed by the tick. NaN is unknown. */
    this.rings = new Map();
  }

  /**
   * @param {string} name A wire's id, or a colon and a column of the status.
   */
  ring(name) {
    const ring = this.rings.get(name) ?? new Float32Array(KEPT_TICKS).fill(NaN);
    this.rings.set(name, ring);
    return ring;
  }

  /**
   * @param {number} first The tick of the first row.
   * @param {Float64Array[]} trace
   * @param {Board} board
   * @param {WireData[]} wires
   */
  add(first, trace, board, wires) {
    const keep = (/** @type {string} */ name, /** @type {number} */ column, gain = 1) => {
      const ring = this.ring(name);
      trace.forEach((row, at) => (ring[(first + at) % KEPT_TICKS] = row[column] * gain));
    };
    data.status.forEach((name, column) => keep(`:${name}`, column));
    for (const wire of wires) {
      keep(wire.id, data.status.length + board.output(wire.from).signal, gainOf(wire));
    }
  }
}
