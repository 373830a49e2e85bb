/** Marking an answer to a puzzle, with the verdicts and the words of `braitenberg challenge`. */

/** @import {Goal, Program, Show} from "../types.js" */
import { unpackProgram } from "../engine/arrays.js";
import { newGame } from "../engine/new_game.js";
import { figureText, measureText } from "./number_text.js";

/**
 * @typedef {{seed: number, measures: number[], lostAt: number | null}} Attempt One game.
 * @typedef {{met: boolean, seed: number, words: string}} GoalResult One goal, in its worst game.
 */

const STRETCH = 50;
/** @type {Map<Program, Attempt[]>} A rival's games never change. */
const rivals = new Map();

/**
 * Play all the games, yielding the share that is done now and then.
 * @param {Show} show
 * @param {Goal[]} goals
 * @param {Program} program
 * @returns {Generator<number, GoalResult[]>}
 */
export function* marking(show, goals, program) {
  const others = goals.map(({ rival }) => (rival === null ? null : unpackProgram(rival)));
  const due = [program, ...new Set(others.flatMap((p) => (p && !rivals.has(p) ? [p] : [])))];
  /** @type {Attempt[][]} */
  const played = [];
  for (const [turn, each] of due.entries()) {
    played.push([]);
    for (let number = 0; number < show.games.length; number++) {
      const game = newGame(show, each, show.seed + number);
      while (game.step(STRETCH)) {
        yield (turn + (number + game.tick / game.baked.limit) / show.games.length) / due.length;
      }
      let meter = Number(game.baked.measured);
      const measures = goals.map(({ fields }) =>
        fields
          ? fields.reduce((sum, name) => sum + game.body[name], 0)
          : game.state.meters[meter++].value,
      );
      const lostAt = game.end === "lives_lost" ? game.tick : null;
      played[turn].push({ seed: game.seed, measures, lostAt });
    }
    if (turn) rivals.set(each, played[turn]);
  }
  return goals.map((goal, at) => {
    const theirs = others[at] && rivals.get(others[at]);
    return theirs ? againstRival(goal, at, played[0], theirs) : inEveryGame(goal, at, played[0]);
  });
}

/**
 * @param {Goal} goal
 * @param {number} at
 * @param {Attempt[]} games
 * @returns {GoalResult}
 */
function inEveryGame(goal, at, games) {
  const judged = games.map(({ seed, measures, lostAt }) => ({
    seed,
    lostAt,
    measure: measures[at],
    cutShort: Number(goal.lasting && lostAt !== null && lostAt < (goal.until ?? Infinity)),
    shortfall: (goal.bound - measures[at]) * goal.sign,
  }));
  const failures = judged.filter((game) => game.cutShort || game.shortfall > 0).length;
  const [worst] = judged.sort((a, b) => b.cutShort - a.cutShort || b.shortfall - a.shortfall);
  let words = `With seed ${worst.seed} it `;
  if (worst.lostAt !== null && (worst.cutShort || goal.failsIfLost)) {
    words += `was destroyed at tick ${figureText(worst.lostAt)}`;
  } else {
    words += goal.outcome.replace("{}", measureText(worst.measure));
    if (failures && goal.miss) words += `, which is ${measureText(worst.shortfall)} ${goal.miss}`;
  }
  words += failures && games.length > 1 ? ` (${failures} of ${games.length} games fail).` : ".";
  return { met: !failures, seed: worst.seed, words };
}

/**
 * @param {Goal} goal
 * @param {number} at
 * @param {Attempt[]} ours
 * @param {Attempt[]} theirs
 * @returns {GoalResult}
 */
function againstRival(goal, at, ours, theirs) {
  const [own, rival] = [ours, theirs].map(
    (games) => games.reduce((sum, game) => sum + game.measures[at], 0) / games.length,
  );
  const leads = ours.map((game, number) => game.measures[at] - theirs[number].measures[at]);
  const gap = own < rival ? `: ${measureText(rival - own)} points short` : "";
  const outcome = goal.outcome.replace("{}", measureText(own));
  return {
    met: own > rival,
    seed: ours[leads.indexOf(Math.min(...leads))].seed,
    words: `It ${outcome}, against ${measureText(rival)}${gap}.`,
  };
}
