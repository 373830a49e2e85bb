/** Where things are in the schematic, with y down: cards, ports, wires' lines and their tags. */

/** @import {Jack, Point} from "../types.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Link} from "./level.js" */
import { found } from "../design/board.js";
import { settingText } from "../play/number_text.js";
import { levelOfBoard } from "./level.js";

/**
 * @typedef {{id: string, x: number, y: number, across: number, down: number}} Box Halves of a size.
 * @typedef {Link & {line: Point[], tag: (Box & {text: string}) | null}} Route
 */

export const HULL_SCALE = 11;
/** With more cards than this, a wire does not look for a way round them. */
export const MANY = 80;
const [BERTH, MOST_TRIES] = [18, 14];
const SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.14, 0.86];

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {Box} box
 * @param {Point} point
 */
export function covers({ x, y, across, down }, point, margin = 0) {
  return Math.abs(point[0] - x) < across + margin && Math.abs(point[1] - y) < down + margin;
}

/**
 * A Bézier curve that leaves and arrives upright: downward for a reach above 0.
 * @param {Point} start
 * @param {Point} stop
 * @returns {Point[]}
 */
export function curve(start, stop, out = Math.min(distance(start, stop) / 2.5, 150), back = out) {
  return Array.from({ length: 21 }, (_, step) => {
    const [t, u] = [step / 20, 1 - step / 20];
    const [first, last] = [u * u * (u + 3 * t), t * t * (t + 3 * u)];
    const bulge = 3 * t * u * (u * out - t * back);
    return [first * start[0] + last * stop[0], first * start[1] + last * stop[1] + bulge];
  });
}

/**
 * The point at a share of a line's length, or so far before its end, and the direction there.
 * @param {Point[]} line
 * @param {number} where
 * @returns {[Point, Point]}
 */
export function along(line, where) {
  const steps = line.slice(1).map((point, at) => distance(point, line[at]));
  const length = steps.reduce((a, b) => a + b);
  let [left, at] = [where < 0 ? length + where : length * where, 0];
  while (at < steps.length - 1 && left > steps[at]) left -= steps[at++];
  const [dx, dy] = [0, 1].map((axis) => (line[at + 1][axis] - line[at][axis]) / (steps[at] || 1));
  return [
    [line[at][0] + left * dx, line[at][1] + left * dy],
    [dx, dy],
  ];
}

/**
 * @param {Point[]} line
 * @param {Point} point
 */
export function distanceToLine(line, [x, y]) {
  const gaps = line.slice(1).map(([bx, by], at) => {
    const [ax, ay] = line[at];
    const [dx, dy] = [bx - ax, by - ay];
    const share = Math.min(
      Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1), 0),
      1,
    );
    return Math.hypot(ax + share * dx - x, ay + share * dy - y);
  });
  return Math.min(...gaps);
}

/** The places of all that is on one level. */
export class Layout {
  /** @param {Session} session */
  constructor(session) {
    const [{ board }, { nodes, links }] = [session, levelOfBoard(session)];
    this.nodes = nodes;
    /** @type {Map<string, Box>} */
    this.boxes = new Map();
    for (const { id, position } of nodes) {
      const [[x, y], [width, height]] = [position, board.card(id).size];
      this.boxes.set(id, { id, x, y, across: width / 2, down: height / 2 });
    }
    this.obstacles = nodes.length > MANY ? [] : [...this.boxes.values()];
    const { routes } = board.baked;
    /** @type {Route[]} */
    this.routes = links.map((link) => {
      const baked = Object.hasOwn(routes, link.wire.id) ? routes[link.wire.id] : [];
      return { ...link, line: this.lineOf(link, baked), tag: null };
    });
    this.placeTags();
  }

  /** Put a tag on each wire whose weight is not 1: off the cards, and off other wires if it can. */
  placeTags() {
    const taken = [...this.obstacles];
    const few = this.routes.length > MANY ? [] : this.routes;
    for (const route of this.routes) {
      const { id, weight, muted } = route.wire;
      if (weight === 1 && !muted) continue;
      const text = muted ? "muted" : `× ${settingText(weight)}`;
      const across = 9 + 4 * text.length;
      const spots = SHARES.map((share) => along(route.line, share)[0]);
      const free = spots.filter((spot) =>
        taken.every((box) => !covers({ ...box, across: box.across + across - 11 }, spot, 14)),
      );
      const isAlone = (/** @type {Point} */ spot) =>
        few.every((other) => other === route || distanceToLine(other.line, spot) > across);
      const [x, y] = free.find(isAlone) ?? free.at(0) ?? spots[0];
      route.tag = { id, text, x, y, across, down: 11 };
      if (few.length) taken.push(route.tag);
    }
  }

  /**
   * @param {Jack} jack
   * @returns {Point}
   */
  placeOf({ card, offset }) {
    const { x, y } = found(this.boxes.get(card));
    return [x + offset[0], y + offset[1]];
  }

  /**
   * The studio's own line, while that still fits; or else a curve, round the side of a card if need be.
   * @param {Link} link
   * @param {number[]} baked
   * @returns {Point[]}
   */
  lineOf({ from, to }, baked) {
    const [start, stop] = [this.placeOf(from), this.placeOf(to)];
    const isClear = (/** @type {Point[]} */ line) =>
      line.every((point) => !this.obstacles.some((box) => covers(box, point, -2)));
    /** @type {Point[]} */
    const own = baked.flatMap((x, at) =>
      at % 2 ? [] : [/** @type {Point} */ ([x, baked[at + 1]])],
    );
    const fits = own.length && distance(own[0], start) + distance(own[own.length - 1], stop) < 3;
    if (fits && isClear(own)) return own;
    const [direct, middle] = [curve(start, stop), (start[0] + stop[0]) / 2];
    if (isClear(direct)) return direct;
    const sides = this.obstacles.flatMap(({ x, across }) => [
      x - across - BERTH,
      x + across + BERTH,
    ]);
    sides.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle) || Math.abs(b) - Math.abs(a));
    const drop = Math.min(50, (stop[1] - start[1]) / 3);
    const detours = sides.slice(0, MOST_TRIES).map((x) => {
      /** @type {Point[]} */
      const [a, b] = [start[1] + Math.max(drop, 0), stop[1] - Math.max(drop, 0)].map((y) => [x, y]);
      const turn = drop > 0 ? drop / 2 : -36;
      const [first, last] = [
        curve(start, a, Math.abs(turn), turn),
        curve(b, stop, turn, Math.abs(turn)),
      ];
      return [...first, ...curve(a, b, 0).slice(1, -1), ...last];
    });
    return detours.find(isClear) ?? direct;
  }
}
