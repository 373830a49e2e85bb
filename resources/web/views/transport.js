/** The row under the game: play, step, restart, the speed and the seed. */

/** @import {Session} from "../play/session.js" */
import { seedsOf } from "../engine/new_game.js";
import { data } from "../engine/page_data.js";
import { figureText } from "../play/number_text.js";
import { html, icon, iconButton, refill, setText } from "./dom.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];

/**
 * Pause, and play one tick.
 * @param {Session} session
 */
export function stepOnce(session) {
  session.step(1);
  session.play(false);
}

/**
 * @param {Session} session
 * @param {HTMLElement} [extra]
 */
export function transport(session, extra) {
  const [least, most] = seedsOf(session.show);
  const isRunning = () => session.playing && (!session.game.end || Boolean(session.show.puzzle));
  const toggle = iconButton("pause", "Pause", () => session.play(!isRunning()));
  toggle.className = "primary round";
  const speed = html(
    "select",
    { "aria-label": "Speed", change: () => (session.speed = Number(speed.value)) },
    ...SPEEDS.map((value) => html("option", { value, selected: value === 1 }, `${value}×`)),
  );
  const reseed = () => {
    const value = seed.value.trim() ? Number(seed.value) : NaN;
    if (Number.isInteger(value) && least <= value && value <= most) return session.restart(value);
    session.say(`A seed is a whole number from ${figureText(least)} to ${figureText(most)}.`);
    seed.value = String(session.game.seed);
  };
  const seed = html("input", { inputmode: "numeric", "aria-label": "Seed", change: reseed });
  const another = () => {
    const next = session.game.seed < most ? session.game.seed + 1 : least;
    session.restart(session.show.puzzle ? next : Math.floor(Math.random() * 10_000));
  };
  const clock = html("span", { class: "clock" });
  let shown = NaN;
  const follow = () => {
    const [name, label] = isRunning() ? ["pause", "Pause"] : ["play", "Play"];
    if (toggle.title !== label) refill(toggle, [icon(data.icons[name])]);
    toggle.title = toggle.ariaLabel = label;
    const isTyping = document.activeElement === seed && session.show.puzzle;
    if (shown !== session.game.seed && !isTyping) {
      shown = session.game.seed;
      seed.value = String(shown);
      seed.size = Math.max(3, seed.value.length);
    }
    setText(clock, `${(session.game.tick / data.rate).toFixed(1)} s`);
  };
  session.on(["frame", "transport"], follow);
  follow();
  return html(
    "div",
    { class: "transport" },
    iconButton("restart", "Start again", () => session.restart()),
    toggle,
    iconButton("step", "One tick", () => stepOnce(session)),
    speed,
    clock,
    least < most && html("label", {}, html("span", {}, "Seed"), seed),
    least < most && iconButton("seed", "Another seed", another),
    extra,
  );
}
