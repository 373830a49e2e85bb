/** What a game is in either world: its state, its fleet, and the events so far. */

/** @import {BakedGame, GameEvent, Pooled, Program, Row} from "../types.js" */
import { unpackProgram, unpackState } from "./arrays.js";
import { Fleet } from "./fleet.js";
import { data } from "./page_data.js";

/**
 * @typedef {object} Rules What a world does in its own way.
 * @property {(game: Game) => Row} body The watched vehicle's record.
 * @property {(game: Game) => string | null} end
 * @property {(game: Game, ticks: number, trace: Float64Array[]) => number} advance
 * @property {(game: Game) => Row[]} movables What can be dragged.
 * @property {(game: Game, thing: Row, x: number, y: number) => void} move
 * @property {(game: Game) => void} [connect] Suits the state to new programs.
 */

export class Game {
  /**
   * A game just before tick 0.
   * @param {Rules} rules
   * @param {BakedGame} baked
   * @param {Program} program
   * @param {number} seed
   */
  constructor(rules, baked, program, seed) {
    this.rules = rules;
    this.baked = baked;
    this.seed = seed;
    this.program = program;
    this.facts = data.pool[baked.facts];
    this.state = unpackState(baked.state);
    /** @type {Row} */
    this.arena = this.state.arena[0];
    this.arena.seed = seed;
    /** @type {GameEvent[]} */
    this.events = [];
    this.births = 0;
    const slots = /** @type {(Pooled | null)[]} */ (data.pool[baked.slots]);
    this.fleet = new Fleet(slots.map((each) => (each === null ? program : unpackProgram(each))));
  }

  get tick() {
    return this.arena.tick;
  }

  get body() {
    return this.rules.body(this);
  }

  /** Why the game is over, if it is. */
  get end() {
    return this.rules.end(this);
  }

  /**
   * Play up to so many ticks, writing a row of `trace` for each. Returns how many.
   * @param {number} ticks
   * @param {Float64Array[]} [trace]
   */
  step(ticks, trace = []) {
    let played = 0;
    while (played < ticks && !this.end) {
      played += this.rules.advance(this, ticks - played, played ? trace.slice(played) : trace);
    }
    return played;
  }

  /**
   * Change the program of the watched vehicle and of its live copies.
   * @param {Program} program
   */
  load(program) {
    this.install(this.fleet.programs.map((each) => (each === this.program ? program : each)));
    this.program = program;
  }

  /**
   * @param {Program[]} programs
   * @param {number} [reborn]
   */
  install(programs, reborn) {
    this.fleet = this.fleet.reprogrammed(programs, reborn);
    this.rules.connect?.(this);
  }

  /** The game as it stands, in the keys of `braitenberg run --json`. */
  result() {
    const body = this.body;
    const deaths = this.events.filter((event) => event.kind === "death");
    const births = [0, ...deaths.map((death) => death.tick + this.baked.downtime)];
    const ends = [...deaths.map((death) => death.tick), ...(body.alive ? [this.tick] : [])];
    return {
      seed: this.seed,
      score: body.score,
      ticks: this.tick,
      deaths: body.deaths,
      end: this.end === "births" ? "tick_limit" : (this.end ?? "tick_limit"),
      life_ticks: ends.map((end, life) => end - births[life]),
      killed_by: deaths.map((death) => death.subject),
      shots_fired: body.fired,
      shots_hit: body.hits,
      measure: this.baked.measured ? this.state.meters[0].value : null,
    };
  }
}
