/** What is painted alike in both worlds: sensors' fields, the trail, explosions and goals. */

/** @import {Point} from "../types.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Brush} from "./brush.js" */
import { CELL, found } from "../design/board.js";
import { data } from "../engine/page_data.js";
import { KEPT_TICKS } from "../play/history.js";

const MOST_FIELDS = 12;
export const LONGEST_STEP = 76;
const BURST_TICKS = 54;
/** @type {Record<string, [string, number, number]>} Each one's colour, sparks and reach. */
const BURSTS = {
  hit: ["sensors", 12, 56],
  death: ["flame", 22, 110],
  jump: ["inverter", 12, 40],
  loss: ["flame", 10, 44],
};
/** @type {Record<string, [string, number[]]>} */
const CIRCLES = { green: ["motors", []], red: ["error", [2, 4]], blue: ["inverter", [8, 5]] };

/**
 * The point so far along a heading, in degrees to the left of ahead, where ahead is +y.
 * @param {number} heading
 * @param {number} length
 * @returns {Point}
 */
export function toward(heading, length) {
  const angle = (heading * Math.PI) / 180;
  return [-length * Math.sin(angle), length * Math.cos(angle)];
}

/**
 * The outline of a sector round the origin.
 * @param {number} heading
 * @param {number} spread
 * @param {number} length
 * @returns {Point[]}
 */
export function sector(heading, spread, length) {
  const steps = Math.ceil(spread / 6) || 1;
  const arc = Array.from({ length: steps + 1 }, (_, at) =>
    toward(heading + spread * (at / steps - 0.5), length),
  );
  return spread < 360 ? [[0, 0], ...arc] : arc;
}

/**
 * How near what each of a sensor's rays senses is: from 0 to 1, or below 0 for nothing.
 * @param {Session} session
 * @param {Record<string, Float64Array>} bus
 * @param {string} id
 */
export function nearness({ board, program }, bus, id) {
  const [area, first] = [board.card(id).area, found(program.rows?.get(id)).rays];
  const reach = found(program.numbers?.get(id))[CELL.reach];
  return Array.from({ length: area?.rays.length || 1 }, (_, ray) => {
    if (area?.ranged) return Math.max(1 - bus.distances[first + ray] / reach, -1);
    return bus.readings[first + ray] > 0.02 ? Math.min(bus.readings[first + ray], 1) : -1;
  });
}

/**
 * @param {Brush} brush
 * @param {Session} session
 */
export function paintFields(brush, session) {
  const { board, design, game, program, selected, bus } = session;
  const sensors = design.nodes.map(({ id }) => board.card(id)).filter((c) => c.area && !c.idle);
  const shown = sensors.length > MOST_FIELDS ? sensors.filter((c) => c.id === selected) : sensors;
  for (const { id, role, area } of game.body.alive ? shown : []) {
    const [x, y, heading, reach, spread] = found(program.numbers?.get(id)).slice(CELL.x);
    const [near, strong] = [nearness(session, bus, id), id === selected ? 0.3 : 0];
    brush.placed(game.body, 1, () => {
      brush.context.translate(x, y);
      if (!area?.rays.length) {
        const fill = (near[0] < 0 ? 0.06 : 0.16 + 0.26 * near[0]) * (spread > 120 ? 0.5 : 1);
        brush.line(sector(heading, spread, reach), true).fill(role, fill);
        brush.stroke(role, 1, (near[0] < 0 ? 0.38 : 0.7) + strong);
      }
      area?.rays.forEach((turn, ray) => {
        const [lit, stops] = [near[ray] >= 0, area.stops && near[ray] >= 0];
        const tip = toward(heading + turn, reach * (stops ? 1 - near[ray] : 1));
        const quiet = (area.rays.length > 1 ? 0.22 : 0.5) + strong;
        brush.line([[0, 0], tip]).stroke(role, lit ? 1.5 : 1, lit ? 0.95 : quiet);
        if (stops) brush.disc(...tip, 2).fill(role);
      });
    });
  }
}

/**
 * Paint where the watched vehicle has lately been, fading with age.
 * @param {Brush} brush
 * @param {Session} session
 */
export function paintTrail(brush, { history, game }) {
  const [xs, ys, span] = [history.ring(":x"), history.ring(":y"), 4 * data.rate];
  const at = (/** @type {number} */ tick) => [xs[tick % KEPT_TICKS], ys[tick % KEPT_TICKS]];
  for (let tick = game.tick; tick >= 3 && tick > game.tick - span; tick -= 3) {
    const [a, b, share] = [at(tick), at(tick - 3), 1 - (game.tick - tick) / span];
    if (Math.hypot(a[0] - b[0], a[1] - b[1]) < LONGEST_STEP) {
      brush.line([a, b]).stroke("motors", 0.8 + share, 0.8 * share * share + 0.1);
    }
  }
}

/**
 * @param {Brush} brush
 * @param {Session} session
 */
export function paintBursts(brush, { game }) {
  for (const { tick, kind, x, y } of game.events.slice(-24)) {
    const age = (game.tick - tick) / BURST_TICKS;
    if (age >= 1 || !(kind in BURSTS)) continue;
    const [role, sparks, reach] = BURSTS[kind];
    const far = reach * (0.15 + Math.sqrt(age));
    if (age < 0.6) brush.glow(x, y, reach * (0.6 + age), role, 0.85 * (1 - age / 0.6));
    if (kind !== "hit") brush.disc(x, y, far).stroke(role, 1.5, 0.7 * (1 - age) ** 2);
    for (let spark = 0; spark < sparks; spark++) {
      const [dx, dy] = toward(tick * 37 + spark * 137.5, far * (0.55 + 0.15 * (spark % 4)));
      brush.line([0.74, 1].map((share) => [x + share * dx, y + share * dy]));
      brush.stroke(role, 1.6, 1 - age);
    }
  }
}

/**
 * Paint those of the goals that have a place. One with no colour is to be gone round.
 * @param {Brush} brush
 * @param {Session} session
 */
export function paintGoals(brush, { show }) {
  for (const { x, y, radius, colour } of show.circles) {
    const [role, dashes] = colour ? CIRCLES[colour] : ["signals", [8, 5]];
    const [top, arm] = [y + (radius ?? 90), 7 / brush.scale];
    brush.disc(x, y, radius ?? 90).fill(role, colour ? 0.14 : 0);
    brush.stroke(role, 2, 1, dashes);
    const arrow = [1, 0, -1].map((way) => [x + arm * Math.abs(way), top + arm * way]);
    if (!colour) brush.line(arrow).stroke(role, 2);
  }
}

/**
 * The sum of the levels of the motors of one type.
 * @param {Session} session
 * @param {string} type
 */
export function levelOf({ design, board, bus }, type) {
  const motors = design.nodes.filter((node) => node.type === type);
  return motors.reduce((sum, { id }) => sum + bus.signals[board.baked.channels[id]], 0);
}
