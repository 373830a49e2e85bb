/** The tabletop, as far as it lies outside the kernels. */

/** @import {Row} from "../types.js" */
/** @import {Game} from "./game.js" */
import { blankRows, unpackProgram } from "./arrays.js";
import { KIND, data, kernels } from "./page_data.js";

/** @type {import("./game.js").Rules} */
export const tabletop = {
  body: (game) => game.state.carts[0],

  end({ body, tick, baked }) {
    if (!body.alive) return "lives_lost";
    if (tick >= baked.limit) return "tick_limit";
    return baked.births && tick >= baked.births.until ? "births" : null;
  },

  advance(game, ticks, trace) {
    const { state, fleet, facts } = game;
    const most = Math.min(ticks, (game.baked.births?.until ?? Infinity) - game.tick);
    const played = kernels.advance(state, fleet.code, fleet.bus, fleet.shares, most, trace);
    for (const event of state.events.slice(0, state.game[0].events)) {
      const { tick, x, y, slot, thing } = event;
      const kind = facts.events[event.kind];
      const starved = thing === state.carts[slot].thing;
      const subject = starved ? facts.hunger : (data.kinds[event.subject] ?? "cart");
      if (slot === 0 || kind === "death") {
        game.events.push({ tick, kind: slot === 0 ? kind : "loss", x, y, subject });
      }
      if (kind === "death") replaceCart(game, slot);
    }
    state.game[0].events = 0;
    return played;
  },

  movables: ({ state, facts }) =>
    /** @type {Row[]} */ (state.things).filter(
      (thing, row) => thing.kind & (KIND.cart | KIND.puck) || (thing.kind && row in facts.lights),
    ),

  move({ state, fleet, tick }, thing, x, y) {
    if (thing.kind === KIND.source) Object.assign(thing, { x, y });
    else kernels.put_mover(state, state.things.indexOf(thing), x, y);
    if (tick >= 0) kernels.advance(state, fleet.code, fleet.bus, fleet.shares, 0, []);
  },

  /** Make room for all that may shine, since a newborn may have more lamps than the lost cart. */
  connect({ state, fleet, facts, baked }) {
    let room = state.sources.length;
    fleet.programs.forEach(({ code }, slot) => {
      room += Number(state.things[state.carts[slot].thing].intensity !== 0);
      for (const motor of code.motors) room += Number(motor.channel === facts.lamp);
    });
    const more = Math.max(0, room - state.emitters.length);
    state.emitters.push(...blankRows(data.pool[baked.state].emitters, more));
  },
};

/**
 * Put the next of the recorded births, if there are any, in the slot of a lost cart.
 * Once the reader has changed something, another cart than in the recording may be the one lost.
 * @param {Game} game
 * @param {number} slot
 */
function replaceCart(game, slot) {
  const listed = game.baked.births?.listed;
  if (!listed?.length) return;
  const [x, y, heading, generation, program] = listed[game.births++ % listed.length];
  if (program !== null && slot !== 0) {
    const programs = game.fleet.programs.map((old, at) =>
      at === slot ? unpackProgram(program) : old,
    );
    game.install(programs, slot);
    Object.assign(game.state.carts[slot], { generation, live: 0 });
  }
  kernels.revive_cart(game.state, slot, x, y, heading);
}
