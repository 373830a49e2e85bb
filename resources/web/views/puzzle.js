/** A puzzle's panel: its goals, Check, the hints, and handing in. */

/** @import {Puzzle} from "../types.js" */
/** @import {GoalResult} from "../play/marking.js" */
/** @import {Session} from "../play/session.js" */
import { isSame } from "../design/board.js";
import { download, vehicleText } from "../design/vehicle_file.js";
import { seedsOf } from "../engine/new_game.js";
import { data, fromBase64 } from "../engine/page_data.js";
import { marking } from "../play/marking.js";
import { counted } from "../play/number_text.js";
import { button, html, icon, refill, setText } from "./dom.js";
import { SavedWork } from "./saved_work.js";

/** Milliseconds: between one game and the next, and of marking between two frames. */
const [INTERVAL, SLICE] = [1400, 30];
const [START_OVER, REALLY] = ["Start over", "Really start over?"];
const NOT_KEPT = "This browser is not keeping your work, so download it before you leave.";

export class PuzzlePanel {
  /**
   * @param {Session} session
   * @param {Puzzle} puzzle
   */
  constructor(session, puzzle) {
    this.session = session;
    this.puzzle = puzzle;
    this.saved = new SavedWork(puzzle.key);
    /** @type {GoalResult[] | null} */
    this.results = null;
    /** @type {Generator<number, GoalResult[]> | null} */
    this.checking = null;
    this.endedAt = 0;
    this.goals = html("ul", { class: "goals" });
    this.verdict = html("p", { class: "verdict", role: "status" });
    this.hints = html("ol", { class: "hints", tabindex: -1 });
    this.hint = button("Hint", () => this.openHint());
    this.unkept = html("p", { class: "warning" }, NOT_KEPT);
    this.name = html("input", {
      placeholder: "Your name",
      "aria-label": "Your name",
      value: String(this.saved.work.name ?? ""),
      input: () => this.saved.save({ name: this.name.value }),
    });
    const check = button("Check", () => this.check(), { class: "primary check" });
    /** For a phone, where it stays in view beside the game. */
    this.pinnedCheck = button("Check", () => this.check(), { class: "primary pinned" });
    this.afresh = button(START_OVER, () => this.startOver(), {
      blur: () => setText(this.afresh, START_OVER),
    });
    this.hasAskedName = false;
    const handIn = button("Download answer", () => this.handIn());
    this.element = html(
      "section",
      { class: "puzzle", "aria-label": "Goals" },
      html("div", { class: "row" }, check, this.hint, this.verdict),
      this.goals,
      this.hints,
      html("div", { class: "row" }, this.name, handIn, this.afresh),
      this.unkept,
    );
    this.restore();
    this.wiring = this.wiringKey();
    session.on(["design"], () => this.follow());
    addEventListener("storage", ({ key }) => key === this.saved.key && this.followOtherTab());
    setInterval(() => this.goOn(), 200);
    this.show();
  }

  restore() {
    const { session, saved } = this;
    try {
      if (saved.work.design) session.edit(saved.work.design);
    } catch {
      session.edit(session.show.board.file);
      session.say("The work that was saved here does not fit this puzzle.");
    }
    session.past = [];
    session.restart();
  }

  followOtherTab() {
    this.saved.load();
    const { design } = this.saved.work;
    if (design && !isSame(design, this.session.design)) this.session.edit(design);
    this.show();
  }

  /** Starting over takes two presses, since a frame may not be allowed to ask in a dialog. */
  startOver() {
    const isSure = this.afresh.textContent === REALLY;
    setText(this.afresh, isSure ? START_OVER : REALLY);
    if (isSure) this.session.edit(this.session.show.board.file);
  }

  /** All that a verdict depends on, which the places of cards are not. */
  wiringKey() {
    const { nodes, wires } = this.session.design;
    return JSON.stringify([nodes.map(({ id, params }) => [id, params]), wires]);
  }

  follow() {
    this.saved.save({ design: this.session.design });
    if (this.wiring !== this.wiringKey()) {
      [this.wiring, this.results, this.checking] = [this.wiringKey(), null, null];
      this.session.restart();
    }
    this.show();
  }

  /** A while after a game has ended, start the next; or the same, if it is one that failed. */
  goOn() {
    const { session } = this;
    this.endedAt = session.game.end && session.playing ? this.endedAt || performance.now() : 0;
    if (!this.endedAt || performance.now() - this.endedAt < INTERVAL) return;
    const [[least, most], { seed }] = [seedsOf(session.show), session.game];
    const isFailing = this.results?.some((each) => !each.met && each.seed === seed);
    session.restart(isFailing ? seed : seed < most ? seed + 1 : least);
  }

  /** The titles of the parts on the board that are not allowed. Only the start can have any. */
  forbidden() {
    const [{ board, design }, { allowed }] = [this.session, this.puzzle];
    const used = design.nodes
      .filter(({ type }) => type !== "circuit")
      .map(({ id }) => board.card(id).part);
    const others = used.filter(({ type }) => allowed && !allowed.includes(type));
    others.sort((a, b) => (a.type < b.type ? -1 : 1));
    return [...new Set(others.map(({ name }) => name))];
  }

  async check() {
    const { session } = this;
    if (this.forbidden().length) {
      return setText(
        this.verdict,
        `It has parts that are not allowed: ${this.forbidden().join(", ")}.`,
      );
    }
    const checking = marking(session.show, this.puzzle.goals, session.program);
    this.checking = checking;
    this.results = null;
    this.show();
    session.select("");
    if (this.pinnedCheck.offsetParent) this.element.scrollIntoView({ block: "nearest" });
    while (this.checking === checking) {
      const deadline = performance.now() + SLICE;
      let step = checking.next();
      while (!step.done && performance.now() < deadline) step = checking.next();
      if (step.done) {
        [this.results, this.checking] = [step.value, null];
        const missed = step.value.find(({ met }) => !met);
        if (missed) session.restart(missed.seed);
        this.show();
        return this.goals.scrollIntoView({ block: "nearest" });
      }
      setText(this.verdict, `Checking… ${Math.floor(100 * step.value)}%`);
      await new Promise((resume) => setTimeout(resume));
    }
  }

  show() {
    const { session, puzzle, results } = this;
    const parts = session.design.nodes.filter(({ type }) => type !== "circuit").length;
    const size = counted(parts, "part") + (puzzle.par === null ? "" : `, par ${puzzle.par}`);
    const passed = results?.every(({ met }) => met);
    setText(this.verdict, results ? `${passed ? "Solved!" : "Not yet."} ${size}.` : size);
    this.verdict.dataset.state = results ? (passed ? "met" : "missed") : "";
    const goals = puzzle.goals.map(({ task }, at) => {
      const state = results ? (results[at].met ? "met" : "missed") : "open";
      const outcome = results && html("small", {}, results[at].words);
      const keys = { "data-state": state };
      return html("li", keys, icon(data.icons[state]), html("span", {}, `${task}.`, outcome));
    });
    refill(this.goals, goals);
    const opened = puzzle.hints.slice(0, this.saved.work.hints ?? 0);
    refill(
      this.hints,
      opened.map((hint) => html("li", {}, new TextDecoder().decode(fromBase64(hint)))),
    );
    this.hint.hidden = opened.length === puzzle.hints.length;
    this.unkept.hidden = this.saved.isKept;
  }

  openHint() {
    this.saved.save({ hints: (this.saved.work.hints ?? 0) + 1 });
    this.show();
    if (this.hint.hidden) this.hints.focus();
    this.hints.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  handIn() {
    const [{ board, design, show }, author] = [this.session, this.name.value.trim()];
    if (!author && !this.hasAskedName) {
      this.hasAskedName = true;
      this.name.focus();
      return this.session.say("Type your name first, so that your teacher knows whose it is.");
    }
    download(
      `${author} ${show.title}`,
      vehicleText(board, { ...design, name: show.title, author }),
    );
  }
}
