/** Painting a moment of Asteroids. */

/** @import {Row} from "../types.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Brush} from "./brush.js" */
import { KIND } from "../engine/page_data.js";
import { figureText } from "../play/number_text.js";
import { levelOf } from "./overlays.js";

const STARS = Array.from({ length: 150 }, (_, star) =>
  [12.9898, 78.233].map((step) => ((Math.sin((star + 1) * step) * 43758.5453) % 1) / 2),
);
/** @type {[string, number, number, number, number][]} Motor, place, half width and length. */
const JETS = [
  ["motor.thrust", 0, -10, 4, -1],
  ["motor.reverse", -6, 0, 2, 0.7],
  ["motor.reverse", 6, 0, 2, 0.7],
  ["motor.turn_left", 6, -10, 1.5, -0.5],
  ["motor.turn_right", -6, -10, 1.5, -0.5],
];

/** @type {import("../views/game_view.js").Painter} */
export const space = {
  ground(brush, { game }) {
    const { width, height } = game.arena;
    brush.box(-width / 2, -height / 2, width, height).fill("space");
    STARS.forEach(([x, y], star) => {
      const size = (star < 40 ? 1.6 : 1) / brush.scale;
      brush.box(x * width, y * height, size, size).fill("star", star < 40 ? 0.55 : 0.35);
    });
  },

  things(brush, session) {
    const { state, body } = session.game;
    const sensed = new Set(session.bus.sensed);
    /** @type {Row[]} */ (state.things).forEach((thing, row) => {
      const { kind, x, y, vx, vy } = thing;
      if (kind === KIND.shot) {
        brush.line([0, 1.6].map((ago) => [x - ago * vx, y - ago * vy])).stroke("text", 1.8);
      } else if (kind && (kind !== KIND.edge || sensed.has(row))) {
        const own = kind === KIND.saucer ? "motors" : kind === KIND.missile ? "error" : "rock";
        const [role, isMissile] = [sensed.has(row) ? "sensors" : own, kind === KIND.missile];
        if (own !== "rock") brush.glow(x, y, isMissile ? 22 : 38, own, 0.45);
        brush.placed(thing, isMissile ? Math.max(1, 1 / brush.scale) : 1, () => {
          brush.line(state.outlines[row].slice(0, thing.corners), true).fill("space");
          brush.fill(role, isMissile ? 0.9 : 0.24).stroke(role, kind === KIND.edge ? 4 : 1.3);
        });
      }
    });
    if (body.alive) brush.placed(body, Math.max(1, 0.85 / brush.scale), () => ship(brush, session));
  },

  figures({ game: { body, state } }) {
    const lives = body.lives > 5 ? `▲ ${body.lives}` : "▲".repeat(Math.max(body.lives, 0));
    return [`${figureText(body.score)} points`, `wave ${state.game[0].wave}`, lives];
  },
};

/**
 * @param {Brush} brush
 * @param {Session} session
 */
function ship(brush, session) {
  const { body, tick } = session.game;
  for (const [motor, x, y, half, way] of JETS) {
    const level = Math.min(levelOf(session, motor), 2);
    if (level <= 0) continue;
    const length = way * (0.85 + 0.15 * Math.sin(tick * 2.1)) * (5 + 13 * Math.sqrt(level));
    brush.glow(x, y + length / 3, 1.3 * Math.abs(length), "flame", 0.6);
    for (const size of [1, 0.55]) {
      const corners = [-1, 0, 1].map((side) => [
        x + side * size * half,
        side ? y : y + size * length,
      ]);
      brush.line(corners).fill(size === 1 ? "flame" : "light");
    }
  }
  brush.line(session.show.board.hull).fill("text");
  const fading = Math.min(1, 0.35 + body.shield / 66);
  if (body.shield)
    brush
      .disc(0, 0, 19)
      .fill("inverter", 0.2 * fading)
      .stroke("inverter", 1.6, fading);
}
