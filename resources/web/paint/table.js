/** Painting a moment of the tabletop. */

/** @import {Row} from "../types.js" */
/** @import {Game} from "../engine/game.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Brush} from "./brush.js" */
import { KIND, data } from "../engine/page_data.js";
import { counted } from "../play/number_text.js";
import { Ground } from "./ground.js";
import { LONGEST_STEP, levelOf } from "./overlays.js";

/** @type {Record<string, [string, number, number, number[]]>} */
const EDGES = {
  lethal: ["error", 4, 0.9, []],
  walls: ["rock", 7, 0.9, []],
  wrap: ["dim", 2, 0.9, [6, 4]],
};
const TEAMS = ["inverter", "flame", "signals", "negative", "food", "sensors"];
const NOSE = [
  [0, 8],
  [4.5, 1],
  [-4.5, 1],
];
const [MANY_CARTS, MOST_TRAILS] = [24, 300];
const ground = new Ground();

/** @param {Game} game */
const living = (game) => /** @type {Row[]} */ (game.state.carts).filter((cart) => cart.alive);

/** @param {Game} game */
const edgesOf = ({ facts, state }) => facts.edges[state.rules[0].edges];

/** @type {import("../views/game_view.js").Painter} */
export const table = {
  ground(brush, { game }) {
    const { width, height } = game.arena;
    ground.paint(brush, game);
    brush.box(-width / 2, -height / 2, width, height).stroke(...EDGES[edgesOf(game)]);
    paintTrails(brush, game);
  },

  things(brush, session) {
    const { game } = session;
    const sensed = new Set(session.bus.sensed);
    /** @type {Row[]} */ (game.state.things).forEach((thing, row) => {
      if (thing.kind === KIND.source) paintSource(brush, game, thing);
      if (thing.kind === KIND.block) paintBlock(brush, game, row, sensed.has(row));
      if (thing.kind === KIND.puck) {
        brush.disc(thing.x, thing.y, thing.radius).fill(sensed.has(row) ? "wire" : "puck");
        brush.disc(thing.x, thing.y, 0.55 * thing.radius).fill("space", 0.25);
      }
    });
    for (const { x, y, slot, quality, intensity } of game.state.emitters.slice(
      0,
      game.arena.emitters,
    )) {
      if (slot >= 0) brush.glow(x, y, 40, data.qualities[quality], Math.max(intensity, 0));
    }
    paintCarts(brush, session, sensed);
  },

  figures({ game }) {
    const carts = living(game);
    const pucks = /** @type {Row[]} */ (game.state.things).filter((t) => t.kind === KIND.puck);
    const generation = Math.max(...carts.map((cart) => cart.generation));
    return [
      game.body.score ? counted(game.body.score, "hit") : "",
      carts.length > 1 ? counted(carts.length, "cart") : "",
      pucks.length ? counted(pucks.length, "puck") : "",
      game.baked.births ? `generation ${generation} (recorded births)` : "",
    ];
  },
};

/**
 * @param {Brush} brush
 * @param {Game} game
 */
function paintTrails(brush, game) {
  const [carts, { context }] = [living(game), brush];
  if (carts.length > MOST_TRAILS) return;
  const newest = Math.floor(game.tick / game.facts.trailSpacing);
  context.beginPath();
  for (const cart of carts.filter(({ slot }) => slot)) {
    const trail = game.state.trails[cart.slot];
    let last = [cart.x, cart.y];
    context.moveTo(cart.x, cart.y);
    for (let ago = 0; ago <= Math.min(newest, carts.length > MANY_CARTS ? 3 : 16); ago++) {
      const point = trail[(newest - ago) % trail.length];
      if (!(Math.hypot(point[0] - last[0], point[1] - last[1]) < LONGEST_STEP)) break;
      context.lineTo(point[0], point[1]);
      last = point;
    }
  }
  brush.stroke("text", 1, 0.22);
}

/**
 * @param {Brush} brush
 * @param {Game} game
 * @param {Row} source
 */
function paintSource(brush, { state }, { x, y, quality, intensity, fragile, radius, path }) {
  const [role, size] = [data.qualities[quality], radius * Math.max(1, 0.55 / brush.scale)];
  if (path >= 0) {
    const points = Array.from({ length: state.paths[path] }, (_, at) =>
      state.paths.subarray(path + 1 + 3 * at),
    );
    brush.line(points).stroke(role, 1, 0.55, [2, 4]);
  }
  if (intensity > 0) brush.glow(x, y, 42, role, 0.95);
  brush.disc(x, y, size).fill(role, intensity > 0 ? 1 : 0.1);
  brush.stroke(fragile ? "text" : role, 1.5, intensity > 0 ? 1 : 0.45);
  if (intensity > 0) brush.disc(x, y, 0.6 * size).fill("on_accent", 0.75);
}

/**
 * Paint a block and, if the table wraps, what it has across the edges.
 * @param {Brush} brush
 * @param {Game} game
 * @param {number} row
 * @param {boolean} isSensed
 */
function paintBlock(brush, game, row, isSensed) {
  const [block, { width, height }] = [game.state.things[row], game.arena];
  const copies = edgesOf(game) === "wrap" ? [-1, 0, 1] : [0];
  for (const x of copies.map((copy) => block.x + copy * width)) {
    for (const y of copies.map((copy) => block.y + copy * height)) {
      if (Math.max(Math.abs(x) - width / 2, Math.abs(y) - height / 2) > block.radius) continue;
      brush.placed({ x, y, cos: block.cos, sin: block.sin }, 1, () => {
        brush.line(game.state.outlines[row].slice(0, block.corners), true).fill("block");
        brush.stroke(isSensed ? "sensors" : "rock", isSensed ? 2 : 1);
      });
    }
  }
}

/**
 * Paint the living carts, with the watched one on top. A crowd is painted at its true size.
 * @param {Brush} brush
 * @param {Session} session
 * @param {Set<number>} sensed
 */
function paintCarts(brush, session, sensed) {
  const { game } = session;
  const carts = living(game);
  const teams = [...new Set(/** @type {Row[]} */ (game.state.carts).map(({ team }) => team))];
  const named = teams.filter(Boolean);
  const size = carts.length > MANY_CARTS ? 1 : Math.max(1, 0.85 / brush.scale);
  for (const cart of carts.reverse()) {
    const { quality, intensity } = game.state.things[cart.thing];
    /** @type {typeof session.show.board} */
    const { hull, wheels } = game.facts.otherBodies[cart.slot] ?? session.show.board;
    const plain = cart.slot ? (intensity ? data.qualities[quality] : "signals") : "inverter";
    const own = game.facts.colours[cart.slot] ?? TEAMS[named.indexOf(cart.team) % TEAMS.length];
    brush.placed(cart, size, () => {
      if (!cart.slot && carts.length > 1) brush.disc(0, 0, 19).stroke("text", 1.2, 0.8);
      brush.line(hull).fill(sensed.has(cart.thing) ? "wire" : (own ?? plain));
      brush.line(NOSE).fill("on_accent");
      wheels.forEach(([x, y, wide, long], side) => {
        brush.box(x, y - long, wide, long).fill("floor_black");
        const level = cart.slot ? 0 : levelOf(session, `motor.wheel_${side ? "right" : "left"}`);
        const glow = 0.3 + 0.7 * Math.min(Math.abs(level), 1);
        if (level) brush.fill(level > 0 ? "motors" : "negative", glow);
      });
    });
  }
}
