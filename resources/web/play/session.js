/** A session: one show as it is being played and edited. Every view follows it. */

/** @import {Design, Row, Show} from "../types.js" */
import { Board } from "../design/board.js";
import { IllegalLoop, assemble } from "../design/wiring.js";
import { newGame, placeLights } from "../engine/new_game.js";
import { data } from "../engine/page_data.js";
import { History } from "./history.js";

/**
 * @typedef {"design" | "selection" | "transport" | "frame" | "notice"} Change
 */

const STRETCH = 16;
/** The most milliseconds of a frame that go to playing. A slow machine plays slower. */
const BUDGET = 9;
const MOST_UNDOS = 200;

export class Session {
  /** @param {Show} show */
  constructor(show, seed = show.seed) {
    this.show = show;
    this.board = new Board(show.board);
    /** @type {Design} A vehicle's always has its scene, which is where moved lights are kept. */
    this.design = { scene: show.scene ?? undefined, ...show.board.file };
    this.program = assemble(this.board, this.design);
    /** @type {Design[]} */
    this.past = [];
    /** The edits of one gesture are one step to undo. */
    this.gesture = "";
    /** The id of a card or a wire. */
    this.selected = "";
    /** The id of the circuit that is open. */
    this.scope = "";
    this.notice = "";
    this.playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.speed = 1;
    this.owed = 0;
    /** @type {{thing: Row, x: number, y: number} | null} What the reader is holding still. */
    this.held = null;
    /** @type {[Change, () => void][]} */
    this.listeners = [];
    const width = data.status.length + show.board.signals;
    this.trace = Array.from({ length: STRETCH }, () => new Float64Array(width));
    this.history = new History();
    this.game = newGame(show, this.program, seed, this.design);
    this.step(1);
  }

  /** The watched vehicle's share of the bus. */
  get bus() {
    return this.game.fleet.busOf(0);
  }

  /**
   * @param {Change[]} changes
   * @param {() => void} listener
   */
  on(changes, listener) {
    for (const change of changes) this.listeners.push([change, listener]);
  }

  /** @param {Change[]} changes */
  tell(...changes) {
    const due = this.listeners.filter(([change]) => changes.includes(change));
    for (const listener of new Set(due.map(([, each]) => each))) listener();
  }

  /** @param {string} notice */
  say(notice) {
    this.notice = notice;
    this.tell("notice");
  }

  /** @param {string} id */
  select(id) {
    if (id === this.selected) return;
    this.selected = id;
    this.tell("selection");
  }

  /** @param {string} scope */
  open(scope) {
    [this.scope, this.selected] = [scope, ""];
    this.tell("design", "selection");
  }

  /**
   * Take up another design from the next tick, unless it has an illegal loop.
   * @param {Design} design
   * @returns {boolean} Whether it was taken up.
   */
  edit(design, gesture = "") {
    const before = this.design;
    if (design === before) return true;
    try {
      this.program = assemble(this.board, design);
    } catch (error) {
      if (!(error instanceof IllegalLoop)) throw error;
      this.say(error.message);
      return false;
    }
    if (!gesture || gesture !== this.gesture) this.past = [...this.past.slice(-MOST_UNDOS), before];
    this.gesture = gesture;
    this.follow(design);
    return true;
  }

  undo() {
    const design = this.past.pop();
    if (!design) return;
    [this.gesture, this.program] = ["", assemble(this.board, design)];
    this.follow(design);
  }

  /** @param {Design} design */
  follow(design) {
    this.design = design;
    this.game.load(this.program);
    placeLights(this.game, design);
    if (![...design.nodes, ...design.wires].some(({ id }) => id === this.selected)) this.select("");
    this.tell("design");
  }

  /** @param {number} [seed] */
  restart(seed = this.game.seed) {
    this.game = newGame(this.show, this.program, seed, this.design);
    [this.history, this.held] = [new History(), null];
    this.step(1);
    this.tell("transport");
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    if (playing && this.game.end) this.restart();
    this.tell("transport");
  }

  /** @param {number} ticks At most a `STRETCH`. */
  step(ticks) {
    const { game, held } = this;
    const first = game.tick + 1;
    const played = game.step(ticks, this.trace);
    this.history.add(first, this.trace.slice(0, played), this.board, this.design.wires);
    if (held && game.rules.movables(game).includes(held.thing)) {
      game.rules.move(game, held.thing, held.x, held.y);
    }
    if (played && game.end) this.tell("transport");
  }

  /**
   * Play what is due after so many seconds. Returns whether any tick was.
   * @param {number} seconds
   */
  run(seconds) {
    if (!this.playing || this.game.end) return false;
    const [deadline, from] = [performance.now() + BUDGET, this.game.tick];
    this.owed = (this.owed % 1) + Math.min(seconds, 0.1) * data.rate * this.speed;
    while (this.owed >= 1 && performance.now() < deadline) {
      const ticks = Math.min(
        Math.floor(this.owed),
        this.game.fleet.shares.length > 20 ? 1 : STRETCH,
      );
      this.step(ticks);
      this.owed -= ticks;
    }
    return this.game.tick !== from;
  }

  /**
   * The design as it is handed out. It has a scene only if it needs one to play this very game.
   * @returns {Design}
   */
  shared() {
    const { design, game, show } = this;
    if (!design.scene) return design;
    const reseeded = game.seed !== (design.scene.seed ?? 0);
    if (reseeded) return { ...design, scene: { ...design.scene, seed: game.seed } };
    return design.scene === show.scene ? { ...design, scene: undefined } : design;
  }
}
