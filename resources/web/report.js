/** The start of a tournament's report, whose buttons each open a game in a player. */

import { data, kernels } from "./engine/page_data.js";
import { scripting } from "./play/scripting.js";
import { Session } from "./play/session.js";
import { html, iconButton } from "./views/dom.js";
import { addPlayer } from "./views/player.js";

/** @param {typeof kernels} engine */
export function start(engine) {
  Object.assign(kernels, engine);
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      const session = new Session(
        data.shows[Number(button.dataset.show)],
        Number(button.dataset.seed),
      );
      const dialog = html("dialog", { close: () => dialog.remove() });
      Object.assign(window, { braitenberg: scripting(session) });
      document.body.append(dialog);
      addPlayer(
        dialog,
        session,
        iconButton("close", "Back to the report", () => dialog.close()),
      );
      dialog.showModal();
      dialog.querySelector("canvas")?.focus();
    });
  }
}
