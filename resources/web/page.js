/** The start of a vehicle's or a challenge's page. */

import { data, prepare } from "./engine/page_data.js";
import { scripting } from "./play/scripting.js";
import { Session } from "./play/session.js";
import { addPlayer } from "./views/player.js";

/** @param {Parameters<typeof prepare>[0]} engine */
export async function start(engine) {
  await prepare(engine);
  document.querySelector(".no-scripts")?.remove();
  const session = new Session(data.shows[0]);
  Object.assign(window, { braitenberg: scripting(session) });
  addPlayer(document.body, session);
}
