/** The player: all the views of one session, its keys, and the loop that plays and paints it. */

/** @import {Session} from "../play/session.js" */
import { download, vehicleText } from "../design/vehicle_file.js";
import { data } from "../engine/page_data.js";
import { forgetColours } from "../paint/brush.js";
import { Schematic } from "../schematic/schematic.js";
import { mirroring, removal, wireUp } from "./actions.js";
import { html, icon, iconButton, setText } from "./dom.js";
import { GameView } from "./game_view.js";
import { Inspector } from "./inspector.js";
import { PuzzlePanel } from "./puzzle.js";
import { scopes } from "./scopes.js";
import { stepOnce, transport } from "./transport.js";
import { tray } from "./tray.js";

/** After a change, so many frames are painted, which lets the ground's picture be refined. */
const SETTLING = 10;
const NOTICE_MS = 5000;
const LIGHT = matchMedia("(prefers-color-scheme: light)");

/**
 * Put a player into a parent. It plays for as long as it is in the page.
 * @param {HTMLElement} parent
 * @param {Session} session
 * @param {HTMLElement} [extra] One more button for its heading.
 */
export function addPlayer(parent, session, extra) {
  const { puzzle } = session.show;
  const panel = puzzle && new PuzzlePanel(session, puzzle);
  const inspector = new Inspector(session);
  const schematic = new Schematic(session, (from, to) => wireUp(session, from, to));
  const element = html(
    "div",
    { class: puzzle ? "player with-puzzle" : "player" },
    heading(session, extra),
    html(
      "section",
      { class: "game" },
      new GameView(session).element,
      transport(session, panel?.pinnedCheck),
    ),
    html("div", { class: "board" }, puzzle && tray(session), schematic.element, inspector.element),
    html("div", { class: "side" }, panel?.element, scopes(session)),
    notice(session),
  );
  parent.append(element);
  const press = (/** @type {KeyboardEvent} */ event) => {
    const action = element.isConnected && actionFor(event, session, inspector);
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", press);
  animate(element, session);
}

/**
 * @param {HTMLElement} element
 * @param {Session} session
 */
function animate(element, session) {
  let [due, last, isSeen] = [SETTLING, performance.now(), true];
  const touch = () => (due = SETTLING);
  session.on(["design", "selection", "transport"], touch);
  new ResizeObserver(touch).observe(element);
  new IntersectionObserver(
    (changes) => (isSeen = changes[changes.length - 1].isIntersecting),
  ).observe(element);
  LIGHT.addEventListener("change", () => {
    forgetColours();
    touch();
  });
  const frame = (/** @type {number} */ now) => {
    if (!element.isConnected) return;
    if (isSeen && session.run(Math.max(now - last, 0) / 1000)) due = Math.max(due, 1);
    if (due > 0) session.tell("frame");
    [due, last] = [Math.max(due - 1, 0), now];
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/**
 * @param {Session} session
 * @param {HTMLElement} [extra]
 */
function heading(session, extra) {
  const { title, author, text, home, puzzle } = session.show;
  const undo = iconButton("undo", "Undo", () => session.undo());
  undo.disabled = true;
  session.on(["design"], () => (undo.disabled = !session.past.length));
  const switchTheme = () => {
    const { dataset } = document.documentElement;
    const isLight = dataset.theme ? dataset.theme === "light" : LIGHT.matches;
    dataset.theme = isLight ? "dark" : "light";
    forgetColours();
    session.tell("transport");
  };
  const save = () => download(title, vehicleText(session.board, session.shared()));
  const back = { class: "flat", href: home ?? "", title: "All pages", "aria-label": "All pages" };
  return html(
    "header",
    {},
    home && html("a", back, icon(data.icons.back)),
    html("h1", { dir: "auto" }, title, author && html("small", {}, author)),
    undo,
    iconButton("theme", "Light or dark", switchTheme),
    !puzzle && iconButton("download", "Download the vehicle", save),
    extra,
    puzzle && text && html("p", { dir: "auto" }, text),
  );
}

/** @param {Session} session */
function notice(session) {
  const element = html("p", { class: "notice", role: "alert" });
  let timer = 0;
  const follow = () => {
    setText(element, session.notice);
    clearTimeout(timer);
    timer = setTimeout(() => setText(element, ""), NOTICE_MS);
  };
  session.on(["notice"], follow);
  follow();
  return element;
}

/**
 * What a key does, unless it is a control's own.
 * @param {KeyboardEvent} event
 * @param {Session} session
 * @param {Inspector} inspector
 * @returns {(() => unknown) | null | undefined}
 */
function actionFor({ key, target, ctrlKey, metaKey, altKey }, session, inspector) {
  const within = (/** @type {string} */ what) => target instanceof Element && target.closest(what);
  if (altKey || within("input:not([type=range])")) return null;
  if (ctrlKey || metaKey) return key === "z" ? () => session.undo() : null;
  if (within("select")) return null;
  if (key === "Enter") return within(".drawing") ? () => inspector.takeKeyboard() : null;
  return {
    " ": within("button, a") ? null : () => session.play(!session.playing || !!session.game.end),
    ".": () => stepOnce(session),
    r: () => session.restart(),
    M: mirroring(session),
    Delete: removal(session),
    Backspace: removal(session),
    Escape: session.selected ? () => session.select("") : null,
  }[key];
}
