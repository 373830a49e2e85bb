/** The view of the game, in which lights, rocks and carts can be dragged. */

/** @import {Row} from "../types.js" */
/** @import {Session} from "../play/session.js" */
import { data } from "../engine/page_data.js";
import { Brush } from "../paint/brush.js";
import { paintBursts, paintFields, paintGoals, paintTrail } from "../paint/overlays.js";
import { space } from "../paint/space.js";
import { table } from "../paint/table.js";
import { figureText } from "../play/number_text.js";
import { button, claimTouches, html, setText } from "./dom.js";

/**
 * @typedef {object} Painter What paints one world, in its own px, with y up.
 * @property {(brush: Brush, session: Session) => void} ground
 * @property {(brush: Brush, session: Session) => void} things
 * @property {(session: Session) => string[]} figures
 */

/** How far from a thing, in screen pixels, it can still be picked up. */
const GRIP = 20;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const BIRTHS_END = "The recorded births end here";

export class GameView {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.painter = session.game.baked.world === "tabletop" ? table : space;
    this.canvas = html("canvas", {
      tabindex: 0,
      role: "application",
      "aria-label": "The game. Enter picks the next thing, and the arrow keys move it.",
      pointerdown: (event) => this.pickUp(event),
      pointermove: (event) => this.drag(event),
      lostpointercapture: () => this.letGo(),
      keydown: (event) => this.press(event),
      blur: () => this.mark(null),
    });
    claimTouches(this.canvas, (touch) => this.thingAt(touch));
    this.brush = new Brush(this.canvas);
    /** @type {Row | null} What the keys move. */
    this.marked = null;
    this.offset = [0, 0];
    this.figures = html("p", { class: "figures" });
    this.ending = html("span");
    const again = !session.show.puzzle && button("Play again", () => session.play(true));
    this.over = html("div", { class: "over", hidden: true }, this.ending, again);
    this.element = html("div", { class: "arena" }, this.canvas, this.figures, this.over);
    const { width, height } = session.game.arena;
    this.element.style.setProperty("--shape", String(Math.min(Math.max(width / height, 1.2), 2.4)));
    session.on(["frame"], () => this.paint());
  }

  /** Screen pixels for each of the world's. */
  get scale() {
    const { width, height } = this.session.game.arena;
    return Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height);
  }

  paint() {
    const { brush, session, painter, marked, scale } = this;
    const [{ context }, { game, show }] = [brush, session];
    const [[width, height], arena] = [brush.begin(), game.arena];
    if (!scale) return;
    context.save();
    context.transform(scale, 0, 0, -scale, width / 2, height / 2);
    brush.scale = scale;
    brush.box(-arena.width / 2, -arena.height / 2, arena.width, arena.height).context.clip();
    for (const paint of [painter.ground, paintGoals, paintTrail, paintFields, painter.things]) {
      paint(brush, session);
    }
    paintBursts(brush, session);
    if (marked) brush.disc(marked.x, marked.y, (marked.radius ?? 10) + 10).stroke("text", 2);
    context.restore();
    const [title, decimals] = show.measure ?? [];
    const measure = game.baked.measured && title && game.state.meters[0];
    const figures = [...painter.figures(session)];
    if (measure) figures.push(`${title} ${figureText(measure.value, decimals)}`);
    setText(this.figures, figures.filter(Boolean).join(" · "));
    setText(this.ending, game.end ? (data.endings[game.end] ?? BIRTHS_END) : "");
    this.over.hidden = !game.end;
  }

  /** @param {{clientX: number, clientY: number}} pointer */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [(clientX - left - width / 2) / this.scale, (top + height / 2 - clientY) / this.scale];
  }

  /** @param {{clientX: number, clientY: number}} pointer */
  thingAt(pointer) {
    const [[x, y], { game }] = [this.pointOf(pointer), this.session];
    const gap = (/** @type {Row} */ each) =>
      Math.hypot(each.x - x, each.y - y) - (each.radius ?? 9);
    const near = game.rules.movables(game).filter((each) => gap(each) < GRIP / this.scale);
    return near.sort((a, b) => gap(a) - gap(b)).at(0);
  }

  /** @param {PointerEvent} event */
  pickUp(event) {
    const [thing, [x, y]] = [this.thingAt(event), this.pointOf(event)];
    if (!thing || event.button) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.offset = [thing.x - x, thing.y - y];
    this.session.held = { thing, x: thing.x, y: thing.y };
    this.mark(thing);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const [{ held }, [x, y]] = [this.session, this.pointOf(event)];
    this.canvas.classList.toggle("grabs", Boolean(held ?? this.thingAt(event)));
    if (held) Object.assign(held, this.move(held.thing, x + this.offset[0], y + this.offset[1]));
  }

  letGo() {
    [this.session.held, this.session.gesture] = [null, ""];
    this.mark(null);
  }

  /** @param {Row | null} thing */
  mark(thing) {
    this.marked = thing;
    this.session.tell("transport");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const [{ game }, way] = [this.session, ARROWS[event.key]];
    const things = game.rules.movables(game);
    const at = this.marked ? things.indexOf(this.marked) : -1;
    if (event.key === "Enter" || (way && at < 0))
      this.mark(things[(at + 1) % things.length] ?? null);
    else if (way) this.move(things[at], things[at].x + 15 * way[0], things[at].y + 15 * way[1]);
    if (way) event.preventDefault();
  }

  /**
   * Move a thing within the arena. A light's new place is kept in the scene, if there is one.
   * @param {Row} thing
   * @param {number} toX
   * @param {number} toY
   */
  move(thing, toX, toY) {
    const { game, design } = this.session;
    const within = (/** @type {number} */ value, /** @type {number} */ span) =>
      Math.round(Math.min(Math.max(value, 1 - span / 2), span / 2 - 1)) + 0;
    const place = { x: within(toX, game.arena.width), y: within(toY, game.arena.height) };
    const light = game.facts.lights?.[game.state.things.indexOf(thing)];
    if (light !== undefined && design.scene) {
      const objects = [...(design.scene.objects ?? game.facts.usualObjects)];
      objects[light] = { ...objects[light], ...place };
      this.session.edit({ ...design, scene: { ...design.scene, objects } }, `light ${light}`);
    } else if (game.rules.movables(game).includes(thing)) {
      game.rules.move(game, thing, place.x, place.y);
      this.session.tell("transport");
    }
    return place;
  }
}
