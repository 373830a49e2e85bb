/** A fleet: several vehicles' programs and buses laid end to end, as the kernels take them. */

/** @import {Arrays, Program, Row} from "../types.js" */

const SHARES = ["signals", "memory", "readings"];

export class Fleet {
  /** @param {Program[]} programs By slot. */
  constructor(programs) {
    this.programs = programs;
    /** @type {Record<string, any[]>} */
    const joined = Object.fromEntries(Object.keys(programs[0].code).map((name) => [name, []]));
    /** @type {Map<Program, Row>} */
    const places = new Map();
    for (const program of new Set(programs)) {
      const spans = Object.entries(joined).flatMap(([name, all]) => {
        const start = all.length;
        for (const item of program.code[name]) all.push(item);
        return [
          [name, start],
          [`${name}_end`, all.length],
        ];
      });
      places.set(program, Object.fromEntries(spans));
    }
    const totals = [0, 0, 0];
    /** @type {Row[]} */
    const shares = programs.map((program) => {
      /** @type {Row} */
      const share = { ...places.get(program), reach: program.reach };
      SHARES.forEach((name, at) => {
        share[name] = totals[at];
        share[`${name}_end`] = totals[at] += program.sizes[at];
      });
      return share;
    });
    /** @type {Row[]} Parsed, they all have one quick shape. */
    this.shares = JSON.parse(JSON.stringify(shares));
    const params = Float64Array.from(joined.params);
    const remembering = Int32Array.from(joined.remembering);
    /** @type {Arrays} */
    this.code = { ...joined, remembering, params, held: new Float64Array() };
    /** @type {Arrays} */
    this.bus = {
      params,
      signals: new Float64Array(totals[0]),
      memory: new Float64Array(totals[1]),
      readings: new Float64Array(totals[2]),
      distances: new Float64Array(totals[2]).fill(Infinity),
      sensed: new Int32Array(totals[2]).fill(-1),
    };
  }

  /**
   * One vehicle's share of the bus.
   * @param {number} slot
   * @returns {Record<string, Float64Array>}
   */
  busOf(slot) {
    const share = this.shares[slot];
    const views = ["signals", "memory", "readings", "distances", "sensed"].map((name, at) => {
      const span = SHARES[Math.min(at, 2)];
      return [name, this.bus[name].subarray(share[span], share[`${span}_end`])];
    });
    return Object.fromEntries(views);
  }

  /**
   * The fleet with other programs. Each vehicle but the `reborn` keeps what memory it can.
   * @param {Program[]} programs
   * @param {number} [reborn]
   */
  reprogrammed(programs, reborn) {
    const fleet = new Fleet(programs);
    programs.forEach((program, slot) => {
      if (slot === reborn) return;
      const [before, old, bus] = [this.programs[slot], this.busOf(slot), fleet.busOf(slot)];
      const kept = before === program ? Object.keys(bus) : ["signals"];
      for (const name of kept) bus[name].set(old[name]);
      for (const [id, row] of before === program ? [] : (program.rows ?? [])) {
        const was = before.rows?.get(id);
        if (was?.memory_size !== row.memory_size) continue;
        bus.memory.set(old.memory.subarray(was.memory, was.memory + row.memory_size), row.memory);
      }
    });
    return fleet;
  }
}
