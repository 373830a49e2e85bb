/** `window.braitenberg`: playing the page's vehicle, as it now is, from a script. */

/** @import {Session} from "./session.js" */
import { vehicleText } from "../design/vehicle_file.js";
import { gainOf } from "../design/wiring.js";
import { newGame, seedsOf } from "../engine/new_game.js";
import { data } from "../engine/page_data.js";

/** @typedef {{seed?: number, ticks?: number}} Options */

/** @param {Session} session */
export function scripting(session) {
  return {
    /**
     * Play one game, and return what `braitenberg run --json` does.
     * @param {Options} options
     */
    play(options = {}) {
      const { game, ticks } = prepared(session, options);
      game.step(ticks + 1);
      return game.result();
    },

    /**
     * Play one game, and return its result and each column of the signals file.
     * @param {Options} options
     */
    record(options = {}) {
      const { game, ticks } = prepared(session, options);
      const columns = columnsOf(session);
      const row = new Float64Array(data.status.length + session.show.board.signals);
      /** @type {Record<string, number[]>} */
      const signals = Object.fromEntries([["tick"], ...columns].map(([name]) => [name, []]));
      while (game.tick < ticks && game.step(1, [row])) {
        signals.tick.push(game.tick);
        for (const [name, at, gain] of columns) signals[name].push(row[at] * gain + 0);
      }
      return { result: game.result(), signals };
    },

    /** The text of the vehicle's file. */
    vehicle: () => vehicleText(session.board, session.shared()),
  };
}

/**
 * @param {Session} session
 * @param {Options} options
 */
function prepared({ show, program, design, game: shown }, options) {
  const [seed, limit] = [options.seed ?? shown.seed, shown.baked.limit];
  checkWhole("seed", seed, ...seedsOf(show));
  checkWhole("ticks", options.ticks ?? 0, 0, Number.MAX_SAFE_INTEGER);
  const game = newGame(show, program, seed, design);
  const ticks = Math.min(options.ticks ?? limit, limit);
  if (game.baked.births && ticks > game.baked.births.until) {
    const most = game.baked.births.until;
    throw new RangeError(`ticks: this page has the table's births only up to tick ${most}`);
  }
  return { game, ticks };
}

/**
 * @param {string} name
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
function checkWhole(name, value, low, high) {
  if (Number.isInteger(value) && low <= value && value <= high) return;
  const wanted = low === high ? low : `a whole number from ${low} to ${high}`;
  throw new RangeError(`${name}: ${JSON.stringify(value)} is not allowed; expected ${wanted}`);
}

/**
 * Each column's name, its place in a row of the trace, and what that is multiplied by.
 * @param {Session} session
 * @returns {[string, number, number][]}
 */
function columnsOf({ board, design, program }) {
  /** @type {[string, number, number][]} */
  const columns = data.status.map((name, at) => [`ship.${name}`, at, 1]);
  const first = columns.length;
  for (const [end, at] of Object.entries(board.baked.channels)) {
    const name = `node.${end.replace(":", ".")}`;
    if (program.rows?.has(end.split(":")[0])) columns.push([name, first + at, 1]);
  }
  for (const wire of design.wires) {
    columns.push([`wire.${wire.id}`, first + board.output(wire.from).signal, gainOf(wire)]);
  }
  return columns;
}
