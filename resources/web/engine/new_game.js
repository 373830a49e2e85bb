/** Starting one of a show's games. */

/** @import {Design, Program, Show} from "../types.js" */
import { asteroids } from "./asteroids.js";
import { Game } from "./game.js";
import { tabletop } from "./tabletop.js";

/**
 * The least and the greatest seed that a show can play.
 * @param {Show} show
 * @returns {[number, number]}
 */
export function seedsOf({ puzzle, games, seed }) {
  if (puzzle) return [seed, seed + games.length - 1];
  return games[0].births ? [seed, seed] : [0, Number.MAX_SAFE_INTEGER];
}

/**
 * A game just before tick 0, with its lights where the design's scene has them.
 * @param {Show} show
 * @param {Program} program
 * @param {number} seed
 * @param {Design} [design]
 */
export function newGame(show, program, seed, design) {
  const baked = show.games[show.puzzle ? seed - show.seed : 0];
  const game = new Game(baked.world === "tabletop" ? tabletop : asteroids, baked, program, seed);
  if (design) placeLights(game, design);
  return game;
}

/**
 * @param {Game} game
 * @param {Design} design
 */
export function placeLights(game, design) {
  for (const [row, number] of Object.entries(game.facts.lights ?? {})) {
    const objects = design.scene?.objects ?? (design.scene ? game.facts.usualObjects : null);
    const [thing, { x = 0, y = 0 }] = [game.state.things[row], objects?.[number] ?? {}];
    if (objects && thing.kind && (thing.x !== x || thing.y !== y)) {
      game.rules.move(game, thing, x, y);
    }
  }
}
