/** The start of a vehicle's or a challenge's page. */

import { data, kernels } from "./engine/page_data.js";
import { scripting } from "./play/scripting.js";
import { Session } from "./play/session.js";
import { addPlayer } from "./views/player.js";

/** @param {typeof kernels} engine */
export function start(engine) {
  Object.assign(kernels, engine);
  const session = new Session(data.shows[0]);
  Object.assign(window, { braitenberg: scripting(session) });
  addPlayer(document.body, session);
}
