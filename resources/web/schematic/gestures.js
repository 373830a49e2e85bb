/** What a mouse or fingers do in the schematic: select, draw a wire, move a card, pan and pinch. */

/** @import {Design, Jack, Point} from "../types.js" */
/** @import {Box} from "./geometry.js" */
/** @import {Schematic} from "./schematic.js" */
import { withNode } from "../design/edits.js";
import { claimTouches } from "../views/dom.js";
import { covers, curve, distance, distanceToLine } from "./geometry.js";

/**
 * @typedef {{jack?: Jack, card?: string, wire?: string}} Hit
 * @typedef {{move: (point: Point) => void, drop?: (point: Point) => void}} Drag
 */

/** In screen pixels: how near a port or a wire counts as on it, and how far makes a drag. */
const [REACH, SLOP] = [20, 6];

export class Gestures {
  /**
   * @param {Schematic} schematic
   * @param {(from: Jack, to: Jack) => void} wireUp
   */
  constructor(schematic, wireUp) {
    this.schematic = schematic;
    this.wireUp = wireUp;
    /** @type {Map<number, Point>} Those that are down, in screen pixels. */
    this.pointers = new Map();
    /** @type {{hit: Hit, start: Point, drag?: Drag} | null} */
    this.press = null;
    const { view, camera, session } = schematic;
    claimTouches(
      view,
      (touch) => !camera.isFitted || Object.keys(this.hitAt(camera.pointOf(touch))).length,
    );
    view.addEventListener("pointerdown", (event) => this.down(event));
    view.addEventListener("pointermove", (event) => this.move(event));
    view.addEventListener("pointerup", (event) => this.up(event));
    view.addEventListener("pointercancel", (event) => this.up(event));
    view.addEventListener("dblclick", (event) => {
      const { card } = this.hitAt(camera.pointOf(event));
      if (card && session.board.card(card).part.type === "circuit") session.open(card);
    });
    const wheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      camera.zoom(
        Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 120),
        camera.pointOf(event),
      );
    };
    view.addEventListener("wheel", wheel, { passive: false });
  }

  /**
   * The nearest of some ports, with its distance.
   * @param {Jack[]} jacks
   * @param {Point} point
   */
  nearest(jacks, point) {
    const gaps = jacks.map((jack) => ({
      jack,
      gap: distance(this.schematic.layout.placeOf(jack), point),
    }));
    return gaps.sort((a, b) => a.gap - b.gap).at(0);
  }

  get jacks() {
    const { layout, session } = this.schematic;
    return layout.nodes.flatMap(({ id }) => session.board.card(id).jacks);
  }

  /**
   * @param {Point} point
   * @returns {Hit}
   */
  hitAt(point) {
    const { layout, camera } = this.schematic;
    const reach = REACH / camera.scale;
    const tagged = layout.routes.find(({ tag }) => tag && covers(tag, point));
    if (tagged) return { wire: tagged.wire.id };
    const box = [...layout.boxes.values()].reverse().find((each) => covers(each, point));
    const port = this.nearest(this.jacks, point);
    if (port && port.gap < (box ? Math.min(reach, 0.65 * box.down) : reach)) {
      return { jack: port.jack, card: port.jack.card };
    }
    if (box) return { card: box.id };
    const gaps = layout.routes.map(({ line }) => distanceToLine(line, point));
    const least = gaps.reduce((a, b) => Math.min(a, b), 0.8 * reach);
    return gaps.includes(least) ? { wire: layout.routes[gaps.indexOf(least)].wire.id } : {};
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button) return;
    const { view, camera } = this.schematic;
    const start = camera.pointOf(event);
    view.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, [event.clientX, event.clientY]);
    this.press = this.pointers.size === 1 ? { hit: this.hitAt(start), start } : null;
    this.schematic.showLead([]);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const [{ camera, view }, { pointers, press }] = [this.schematic, this];
    const [point, last] = [camera.pointOf(event), pointers.get(event.pointerId)];
    if (!last) {
      const { jack, card, wire } = this.hitAt(point);
      view.style.cursor = jack ? "crosshair" : (card ?? wire) ? "pointer" : "";
      return;
    }
    /** @type {Point} */
    const now = [event.clientX, event.clientY];
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((each) => each !== now);
    if (other) {
      const about = camera.pointOf({ clientX: other[0], clientY: other[1] });
      camera.zoom(distance(now, other) / (distance(last, other) || 1), about);
    } else if (press && (press.drag || distance(point, press.start) * camera.scale > SLOP)) {
      press.drag ??= this.dragOf(press.hit, press.start);
      press.drag.move(point);
    }
  }

  /** @param {PointerEvent} event */
  up(event) {
    const [{ session, camera }, { press }] = [this.schematic, this];
    this.pointers.delete(event.pointerId);
    [this.press, session.gesture] = [null, ""];
    this.schematic.showLead([]);
    if (event.type === "pointerup" && press) {
      if (press.drag) press.drag.drop?.(camera.pointOf(event));
      else session.select(press.hit.wire ?? press.hit.card ?? "");
    }
    this.schematic.refit();
  }

  /**
   * @param {Hit} hit
   * @param {Point} start
   * @returns {Drag}
   */
  dragOf({ jack, card }, start) {
    const { session, camera, layout } = this.schematic;
    if (jack) return this.wireDrag(jack);
    const box = layout.boxes.get(card ?? "");
    if (!box) return { move: ([x, y]) => camera.pan(x - start[0], y - start[1]) };
    const before = session.design;
    return {
      drop: (point) => this.dropCard(box, before, point),
      move([x, y]) {
        /** @type {Point} */
        const position = [
          Math.round(box.x + x - start[0]) + 0,
          Math.round(box.y + y - start[1]) + 0,
        ];
        session.edit(withNode(session.design, box.id, { position }), `move ${box.id}`);
      },
    };
  }

  /**
   * A card that is let go on another goes back, and is wired to that one if it can be.
   * @param {Box} box Where it was.
   * @param {Design} before
   * @param {Point} point
   */
  dropCard(box, before, point) {
    const { session, layout } = this.schematic;
    const now = layout.boxes.get(box.id) ?? box;
    const under = [...layout.boxes.values()].find(
      (each) => each.id !== box.id && (covers(each, point) || covers(each, [now.x, now.y], 10)),
    );
    if (!under || session.design === before) return;
    session.undo();
    const ports = (/** @type {string} */ id, /** @type {boolean} */ isOutput) =>
      session.board.card(id).jacks.filter((jack) => jack.isOutput === isOutput);
    const [outputs, input] = [ports(box.id, true), this.nearest(ports(under.id, false), point)];
    if (outputs.length === 1 && input) this.wireUp(outputs[0], input.jack);
    else session.say("To draw a wire, drag from a dot under a card to a card that has an input.");
  }

  /**
   * Drawing a wire from a port, which snaps to the nearest fitting port of the card that it is over.
   * @param {Jack} jack
   * @returns {Drag}
   */
  wireDrag(jack) {
    const { layout, camera } = this.schematic;
    const others = this.jacks.filter((each) => each.isOutput !== jack.isOutput);
    const start = layout.placeOf(jack);
    const targetAt = (/** @type {Point} */ point) => {
      const over = others.filter(({ card }) => {
        const box = layout.boxes.get(card);
        return box && covers(box, point, REACH / camera.scale);
      });
      const port = this.nearest(over, point);
      const isSlip = port?.jack.card === jack.card && port.gap > distance(point, start);
      return isSlip ? undefined : port?.jack;
    };
    return {
      move: (point) => {
        const target = targetAt(point);
        const tip = target ? layout.placeOf(target) : point;
        const line = jack.isOutput ? curve(start, tip) : curve(tip, start);
        this.schematic.showLead(line, others, target);
      },
      drop: (point) => {
        const target = targetAt(point);
        if (target) this.wireUp(jack.isOutput ? jack : target, jack.isOutput ? target : jack);
      },
    };
  }
}
