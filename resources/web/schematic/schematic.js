/** The schematic: the vehicle's cards and its live wires, drawn afresh after each edit. */

/** @import {Jack, Point} from "../types.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Shape} from "./shapes.js" */
import { button, html, iconButton, refill, setText, svg } from "../views/dom.js";
import { Camera } from "./camera.js";
import { Layout, MANY } from "./geometry.js";
import { Gestures } from "./gestures.js";
import { cardShape, hullShape, mountShapes, noteShape, tagShapes, wireShape } from "./shapes.js";

/** Below this scale, cards are in large print. */
const LARGE_PRINT = 0.78;
/** What is in view even of an empty board: its left, top, right and bottom. */
const LEAST = [-220, -170, 220, 170];

export class Schematic {
  /**
   * @param {Session} session
   * @param {(from: Jack, to: Jack) => void} wireUp
   */
  constructor(session, wireUp) {
    this.session = session;
    // Nothing in it takes the pointer, so a redraw never removes what a finger is on.
    this.drawing = svg("g", { class: "drawing", focusin: (event) => this.followFocus(event) });
    this.lead = svg("g", { class: "lead" });
    this.view = svg(
      "svg",
      { role: "group", tabindex: -1, "aria-label": "Wiring" },
      this.drawing,
      this.lead,
    );
    this.camera = new Camera(this.view, () => this.isLarge !== this.needsLargePrint && this.draw());
    this.layout = new Layout(session);
    this.gestures = new Gestures(this, wireUp);
    /** @type {Shape[]} */
    this.shapes = [];
    this.isLarge = false;
    this.scope = session.scope;
    const outer = () => session.design.nodes.find(({ id }) => id === session.scope)?.inside ?? "";
    this.back = button("", () => session.open(outer()), { class: "back", hidden: true });
    const zoom = html(
      "div",
      { class: "zoom" },
      iconButton("out", "Zoom out", () => this.camera.zoom(1 / 1.4)),
      iconButton("in", "Zoom in", () => this.camera.zoom(1.4)),
      iconButton("fit", "Show all", () => this.camera.fit()),
    );
    this.element = html("div", { class: "schematic" }, this.view, this.back, zoom);
    session.on(["design"], () => this.follow());
    session.on(["selection"], () => this.reveal(this.markSelection()));
    session.on(["frame"], () => this.light());
    new ResizeObserver(() => this.refit()).observe(this.element);
    this.follow();
  }

  get needsLargePrint() {
    return this.camera.scale < LARGE_PRINT;
  }

  follow() {
    const { session, camera } = this;
    this.layout = new Layout(session);
    const corners = [...this.layout.boxes.values()].flatMap(({ x, y, across, down }) => [
      [x - across, y - down - 8],
      [x + across, y + down + 8],
    ]);
    const notes = session.design.notes?.filter(
      (n) => !n.around?.length && (n.inside ?? "") === session.scope,
    );
    for (const {
      position: [x, y],
    } of notes ?? [])
      corners.push([x - 110, y], [x + 110, y + 60]);
    const points = [...corners, ...this.layout.routes.flatMap(({ line }) => line)];
    camera.extent = LEAST.map((least, side) =>
      points.reduce(
        (most, point) => (side < 2 ? Math.min : Math.max)(most, point[side % 2]),
        least,
      ),
    );
    if (this.scope !== session.scope) [this.scope, camera.isFitted] = [session.scope, true];
    this.back.hidden = !session.scope;
    setText(this.back, `← Out of ${session.board.cards.get(session.scope)?.title}`);
    this.draw();
    this.refit();
  }

  /** Suit the camera to the drawing and to its room, unless a drag is going on. */
  refit() {
    const { camera } = this;
    if (this.gestures.pointers.size) return;
    if (camera.isFitted) camera.fit();
    else camera.look(camera.centre, camera.scale);
  }

  draw() {
    const { session, layout, drawing } = this;
    const { nodes, routes } = layout;
    const notes = session.design.notes?.filter((note) => (note.inside ?? "") === session.scope);
    const hadFocus = drawing.contains(document.activeElement);
    this.isLarge = this.needsLargePrint;
    this.shapes = [
      hullShape(session),
      ...(notes ?? []).map((note) => noteShape(layout, note)),
      ...(nodes.length > MANY ? [] : nodes).flatMap((node) => mountShapes(session, node)),
      ...routes.map((route) => wireShape(session, route)),
      ...nodes.map((node) => cardShape(session, node, this.isLarge)),
      ...routes.flatMap((route) => tagShapes(session, route)),
    ];
    refill(
      drawing,
      this.shapes.map(({ element }) => element),
    );
    const selected = this.markSelection();
    if (hadFocus) (selected ?? this.view).focus({ preventScroll: true });
    this.light();
  }

  /** Mark the selected card or wire, and return its element. */
  markSelection() {
    const elements = this.shapes.map(({ element }) => element);
    const selected = elements.find(({ dataset }) => dataset.id === this.session.selected);
    for (const element of elements) element.classList.toggle("selected", element === selected);
    return selected;
  }

  /**
   * Scroll a page that is longer than the screen, so that the inspector does not cover this.
   * @param {SVGElement} [element]
   */
  reveal(element) {
    requestAnimationFrame(() => {
      const sheet = this.element.nextElementSibling?.getBoundingClientRect();
      if (
        !element?.isConnected ||
        !sheet ||
        sheet.top >= this.element.getBoundingClientRect().bottom - 1
      )
        return;
      const { top, bottom } = element.getBoundingClientRect();
      const lowest = Math.min(bottom, top + 120) + 24;
      if (lowest > sheet.top) scrollBy(0, lowest - sheet.top);
    });
  }

  /** @param {FocusEvent} event */
  followFocus({ target }) {
    if (target instanceof SVGElement) this.session.select(target.dataset.id ?? "");
  }

  light() {
    const { bus } = this.session;
    for (const { light } of this.shapes) light?.(bus);
  }

  /**
   * Show a wire that is being drawn, with a ring round each port where it may end.
   * @param {Point[]} line
   * @param {Jack[]} jacks
   * @param {Jack} [target]
   */
  showLead(line, jacks = [], target) {
    const rings = jacks.map((jack) => {
      const [cx, cy] = this.layout.placeOf(jack);
      return svg("circle", { cx, cy, r: jack === target ? 16 : 11 });
    });
    refill(this.lead, [svg("polyline", { points: line.join(" ") }), ...rings]);
  }
}
