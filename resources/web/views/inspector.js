/** The inspector: the weight of the selected wire, or the dials of the selected card. */

/** @import {Card, Dial} from "../types.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Link} from "../schematic/level.js" */
/** @import {Control} from "./controls.js" */
import { found, isSame, settingOf } from "../design/board.js";
import { withNode, withWire } from "../design/edits.js";
import { levelOfBoard, wireTitle } from "../schematic/level.js";
import { mirroring, removal, wireUp } from "./actions.js";
import { choiceControl, numberControl } from "./controls.js";
import { button, html, icon, refill, tinted } from "./dom.js";
import { readingsOf } from "./readings.js";

const ADVICE = {
  empty: "Tap a part in the Add row, to put it on the board.",
  vehicle: "Tap a wire to tune or cut it, or a card to change it. Drag things in the game, too.",
  puzzle:
    "Drag from the dot under a card to another card, to wire them. Tap a wire or a card to tune it.",
};
const WEIGHT = {
  title: "Weight",
  help: "The wire carries its source's output times this. A negative weight inhibits.",
  unit: "",
  low: -1e6,
  high: 1e6,
  step: 0.05,
  snap: (/** @type {number} */ value) => value + 0,
};

export class Inspector {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.element = html("section", { class: "inspector", "aria-label": "Inspector" });
    /** @type {Control[]} */
    this.controls = [];
    /** @type {Control[]} */
    this.readings = [];
    this.built = "";
    session.on(["frame"], () => this.read());
    session.on(["design", "selection"], () => this.follow());
    this.follow();
  }

  /** Build afresh only if the controls would differ, so that a slider can go on being dragged. */
  follow() {
    const { session } = this;
    const { nodes, links } = levelOfBoard(session);
    const key = `${session.selected} ${nodes.map(({ id }) => id)}`;
    if (key !== this.built) {
      const link = links.find(({ wire }) => wire.id === session.selected);
      const card = session.board.cards.get(session.selected);
      [this.built, this.controls, this.readings] = [key, [], []];
      refill(
        this.element,
        link ? this.wirePage(link) : card ? this.cardPage(card) : this.idlePage(),
      );
      this.element.scrollTop = 0;
      this.element.classList.toggle("open", Boolean(link ?? card));
    }
    for (const control of this.controls) control.refresh();
    this.read();
  }

  read() {
    for (const reading of this.readings) reading.refresh();
  }

  takeKeyboard() {
    const first =
      this.element.querySelector("select, input") ?? this.element.querySelector("button");
    /** @type {HTMLElement | null} */ (first)?.focus();
  }

  /** What to do and, unless the heading has it, the vehicle's story. */
  idlePage() {
    const { puzzle, text } = this.session.show;
    const story = !puzzle && text && html("p", { class: "story", dir: "auto" }, text);
    const canWire = this.session.design.nodes.some(({ id }) =>
      this.session.board.card(id).jacks.some((jack) => jack.isOutput),
    );
    const advice = puzzle ? ADVICE[canWire ? "puzzle" : "empty"] : ADVICE.vehicle;
    return [story, html("p", { class: "advice" }, advice)];
  }

  /** @param {Link} link */
  wirePage(link) {
    const [{ session }, { id, weight }] = [this, link.wire];
    const reach = Math.max(3, Math.ceil(1.5 * Math.abs(weight)));
    const control = numberControl(
      { ...WEIGHT, usual: [-reach, reach] },
      () => session.design.wires.find((wire) => wire.id === id)?.weight ?? 0,
      (value, isDone) => {
        session.edit(withWire(session.design, id, { weight: value, muted: undefined }), id);
        if (isDone) session.gesture = "";
      },
      (notice) => session.say(notice),
    );
    control.element.classList.add("wide");
    this.controls.push(control);
    const cut = removal(session);
    return [
      html("header", {}, html("h2", {}, wireTitle(session.board, link)), cut && button("Cut", cut)),
      html("div", { class: "controls" }, control.element),
      html("p", {}, WEIGHT.help),
    ];
  }

  /** @param {Card} card */
  cardPage(card) {
    const { session } = this;
    const [mirror, remove] = [mirroring(session), removal(session)];
    const dials = [...card.dials].sort((a, b) => Number(a.advanced) - Number(b.advanced));
    this.controls = dials.map((dial) => this.dialControl(card, dial));
    this.readings = readingsOf(session, card);
    return [
      html(
        "header",
        {},
        tinted(html("span", { class: "tile" }, icon(card.icon)), card.role),
        html("h2", {}, card.title),
        this.wiringList(card),
        card.part.type === "circuit" && button("Open", () => session.open(card.id)),
        mirror && button("Mirror", mirror, { title: "Add its twin on the other side (Shift+M)" }),
        remove && button("Remove", remove),
      ),
      html("div", { class: "controls" }, ...this.readings.map(({ element }) => element)),
      html("p", {}, card.part.help),
      html("div", { class: "controls" }, ...this.controls.map(({ element }) => element)),
    ];
  }

  /**
   * The way to draw a wire without dragging.
   * @param {Card} card
   */
  wiringList(card) {
    const { session } = this;
    const cards = levelOfBoard(session).nodes.map(({ id }) => session.board.card(id));
    const inputs = cards.flatMap(({ jacks }) => jacks.filter((jack) => !jack.isOutput));
    const outputs = card.jacks.filter((jack) => jack.isOutput);
    const pairs = outputs.flatMap((from) => inputs.map((to) => [from, to]));
    // On some systems an arrow key changes a closed list, and that must not draw a wire yet.
    let isBrowsing = false;
    const press = (/** @type {KeyboardEvent} */ event) => {
      isBrowsing = event.key !== "Enter" && event.key !== " ";
      if (event.key !== "Enter" || !list.selectedIndex) return;
      event.preventDefault();
      choose();
    };
    const choose = () => {
      if (isBrowsing) return;
      const [from, to] = pairs[list.selectedIndex - 1];
      list.selectedIndex = 0;
      wireUp(session, from, to);
      this.takeKeyboard();
    };
    const options = pairs.map(([from, to]) =>
      html("option", {}, (from.name ? `${from.name} → ` : "") + session.board.titleOf(to)),
    );
    const list = html(
      "select",
      {
        "aria-label": "Wire to",
        change: choose,
        keydown: press,
        pointerdown: () => (isBrowsing = false),
      },
      html("option", { disabled: true, selected: true }, "Wire to…"),
      ...options,
    );
    return pairs.length > 0 && list;
  }

  /**
   * @param {Card} card
   * @param {Dial} dial
   * @returns {Control}
   */
  dialControl(card, dial) {
    const [{ session }, { options, usual, when }] = [this, dial];
    const node = () => found(session.design.nodes.find(({ id }) => id === card.id));
    const [get, stops] = [() => settingOf(dial, node()), dial.table?.map(([stop]) => stop)];
    const set = (/** @type {unknown} */ value, isDone = true) => {
      const params = { ...node().params, [dial.name]: value };
      const gesture = `${card.id}.${dial.name}`;
      if (!session.edit(withNode(session.design, card.id, { params }), gesture)) this.follow();
      if (isDone) session.gesture = "";
    };
    const snap = (/** @type {number} */ value) =>
      stops?.reduce((a, b) => (Math.abs(b - value) < Math.abs(a - value) ? b : a)) ??
      (dial.whole ? Math.round(value) : value) + 0;
    const number = () => {
      const fine = 10 ** Math.ceil(Math.log10((usual[1] - usual[0]) / 1000));
      const limits = stops && {
        low: stops[0],
        high: stops.at(-1),
        usual: [stops[0], stops.at(-1)],
      };
      const spec = { ...dial, ...limits, step: dial.whole ? Math.max(fine, 1) : fine, snap };
      return numberControl(spec, get, set, (notice) => session.say(notice));
    };
    const { element, refresh } =
      options && stops
        ? choiceControl(
            { ...dial, options },
            () => stops.findIndex((stop) => isSame(stop, get())),
            (option) => set(stops[option]),
          )
        : number();
    const choice = card.dials.find(({ name }) => name === when?.[0]);
    return {
      element,
      refresh() {
        element.hidden = Boolean(choice && !when?.[1].includes(settingOf(choice, node())));
        refresh();
      },
    };
  }
}
