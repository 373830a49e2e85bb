/** The start of a tournament's report, whose buttons each open a game in a player. */

import { data, prepare } from "./engine/page_data.js";
import { scripting } from "./play/scripting.js";
import { Session } from "./play/session.js";
import { html, iconButton } from "./views/dom.js";
import { addPlayer } from "./views/player.js";

const PLAYING = "playing";

/** @param {Parameters<typeof prepare>[0]} engine */
export async function start(engine) {
  await prepare(engine);
  addEventListener("popstate", () => document.querySelector("dialog")?.close());
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      const session = new Session(
        data.shows[Number(button.dataset.show)],
        Number(button.dataset.seed),
      );
      const dialog = html("dialog", { close: () => leave(dialog) });
      Object.assign(window, { braitenberg: scripting(session) });
      document.body.append(dialog);
      addPlayer(
        dialog,
        session,
        iconButton("close", "Back to the report", () => dialog.close()),
      );
      dialog.showModal();
      history.pushState(PLAYING, ""); // so that Back closes the game, and does not leave the report
      dialog.querySelector("canvas")?.focus();
    });
  }
}

/** @param {HTMLDialogElement} dialog */
function leave(dialog) {
  dialog.remove();
  if (history.state === PLAYING) history.back();
}
