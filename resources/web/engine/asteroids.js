/** Asteroids, as far as it lies outside the kernels. */

/** @import {Row} from "../types.js" */
import { data, kernels } from "./page_data.js";

/** @type {import("./game.js").Rules} */
export const asteroids = {
  body: (game) => game.state.ships[0],
  end: (game) => game.facts.ends[game.state.game[0].end],

  advance({ state, fleet, facts, events }, ticks, trace) {
    const played = kernels.advance(state, fleet.code, fleet.bus, ticks, trace);
    for (const { tick, kind, x, y, subject } of state.events.slice(0, state.game[0].events)) {
      events.push({ tick, kind: facts.events[kind], x, y, subject: data.kinds[subject] ?? "" });
    }
    state.game[0].events = 0;
    return played;
  },

  movables({ state, facts, body }) {
    const solids = /** @type {Row[]} */ (state.things).slice(facts.firstSolid);
    return [...solids.filter((thing) => thing.kind), ...(body.alive ? [body] : [])];
  },

  move(_, thing, x, y) {
    Object.assign(thing, { x, y });
  },
};
