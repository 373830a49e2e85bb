/** The shapes of the schematic's cards, wires and hull. Each is an element and a way to light it. */

/** @import {Card, NodeData, NoteData, Point} from "../types.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Layout, Route} from "./geometry.js" */
import { CELL, found, turnedDials, settingOf } from "../design/board.js";
import { gainOf } from "../design/wiring.js";
import { Brush, FONT, newCanvas } from "../paint/brush.js";
import { nearness, sector, toward } from "../paint/overlays.js";
import { settingText, signalText } from "../play/number_text.js";
import { html, icon, setText, svg, tinted } from "../views/dom.js";
import { HULL_SCALE, along } from "./geometry.js";
import { wireTitle } from "./level.js";

/** @typedef {{element: SVGElement, light?: (bus: Record<string, Float64Array>) => void}} Shape */

const ruler = new Brush(newCanvas(1, 1)).context;

/**
 * A line of text, in smaller type or cut short if it would not fit.
 * @param {string} text
 * @param {number} room
 * @param {{x: number, y: number, class: string, "font-size": number}} keys
 */
function fitted(text, room, keys) {
  ruler.font = `${keys.class === "title" ? 600 : 400} ${keys["font-size"]}px ${FONT}`;
  const letters = [...text.slice(0, 80)];
  const width = () => ruler.measureText(letters.join("")).width;
  const shrink = Math.max(Math.min(room / width(), 1), 0.8);
  while (width() * shrink > room + 0.5 && letters.length > 2) letters.splice(-2, 2, "…");
  return svg("text", { ...keys, "font-size": keys["font-size"] * shrink }, letters.join(""));
}

/**
 * Set how brightly something is lit, in a few steps, so that most frames change nothing.
 * @param {SVGElement} element
 * @param {number} value
 */
function setLevel(element, value) {
  const level = String(Math.ceil(Math.min(Math.abs(value), 1) * 8) / 8);
  if (element.style.getPropertyValue("--level") !== level)
    element.style.setProperty("--level", level);
}

/**
 * A card's second line: the studio's, or the dials that have been turned.
 * @param {Card} card
 * @param {NodeData} node
 */
function captionOf(card, node) {
  const turned = turnedDials(card, node).map((dial) => {
    const value = settingOf(dial, node);
    const option = dial.options?.[dial.table?.findIndex(([stop]) => `${stop}` === `${value}`) ?? 0];
    const isBare = option && typeof value === "string";
    return isBare ? option : `${dial.title.toLowerCase()} ${option ?? settingText(value)}`;
  });
  return turned.join(" · ") || card.caption;
}

/**
 * @param {Session} session
 * @param {NodeData} node
 * @param {boolean} isLarge Large print drops the caption, so that the rest can be read from afar.
 * @returns {Shape}
 */
export function cardShape({ board }, node, isLarge) {
  const card = board.card(node.id);
  const [[width, height], [x, y]] = [card.size, node.position];
  const named = card.jacks.filter((jack) => jack.name && !card.bead);
  const [left, top] = [-width / 2, -height / 2 + (named.some((jack) => !jack.isOutput) ? 14 : 0)];
  const hasPorts = named.some((jack) => jack.isOutput);
  const radius = card.bead ? width / 2 : 8;
  const element = svg(
    "g",
    { class: `card${card.idle ? " idle" : ""}`, transform: `translate(${x} ${y})` },
    svg("rect", { class: "face", x: left, y: -height / 2, width, height, rx: radius }),
  );
  const [badgeX, badgeY] = card.bead
    ? [-11, -11]
    : [left + 8, top + (isLarge && !hasPorts ? 27 : 8)];
  const side = isLarge && !card.bead ? 19 : 22;
  element.append(
    svg("rect", { class: "badge", x: badgeX, y: badgeY, width: side, height: side, rx: 6 }),
    icon(card.icon, {
      x: badgeX + 3,
      y: badgeY + 3,
      width: side - 6,
      height: side - 6,
      class: "glyph",
    }),
  );
  if (!card.bead) {
    const indent = isLarge && !hasPorts ? 8 : 36;
    const room = width - indent - (isLarge || hasPorts ? 6 : 42);
    const title = { class: "title", x: left + indent, y: top + (isLarge ? 22 : 19) };
    element.append(fitted(card.title, room, { ...title, "font-size": isLarge ? 20 : 13 }));
    const caption = { class: "small", x: left + 36, y: top + 33, "font-size": 11 };
    if (!isLarge) element.append(fitted(captionOf(card, node), width - 42, caption));
  }
  for (const { name, isOutput, offset } of named) {
    const place = { x: offset[0], y: isOutput ? height / 2 - 29 : 17 - height / 2 };
    element.append(
      fitted(name, 52, { class: "small port", ...place, "font-size": isLarge ? 14 : 11 }),
    );
  }
  const meters = hasPorts
    ? named
        .filter((jack) => jack.isOutput)
        .map(({ signal, offset: [at] }) =>
          meter(signal, [at - 20, height / 2 - 11], 40, [at, height / 2 - 15], isLarge ? 13 : 11),
        )
    : card.bead || !(node.id in board.baked.channels)
      ? []
      : [
          isLarge
            ? meter(
                board.baked.channels[node.id],
                [left + 33, height / 2 - 17],
                58,
                [-left - 32, height / 2 - 9],
                18,
              )
            : meter(
                board.baked.channels[node.id],
                [left + 9, height / 2 - 11],
                width - 18,
                [-left - 22, top + 19],
                12,
              ),
        ];
  const learnt = board.baked.channels[`${node.id}:${card.part.learns}`];
  if (card.bead && learnt !== undefined) {
    meters.push(meter(learnt, [26, 31], 36, [44, 27], isLarge ? 18 : 12));
  }
  element.append(...meters.map((each) => each.element));
  for (const { isOutput, offset } of card.jacks) {
    const keys = { class: isOutput ? "jack output" : "jack", cx: offset[0], cy: offset[1] };
    element.append(svg("circle", { ...keys, r: isLarge ? 7 : 5.5 }));
  }
  return {
    element: selectable(tinted(element, card.role), node.id, card.title),
    light: (bus) => meters.forEach((each) => each.light?.(bus)),
  };
}

/**
 * A signal's value, as a bar and a number.
 * @param {number} signal
 * @param {Point} corner Of the bar.
 * @param {number} width
 * @param {Point} middle Of the number's baseline.
 * @param {number} size
 * @returns {Shape}
 */
function meter(signal, [x, y], width, middle, size) {
  const bar = svg("rect", { class: "bar", x, y, width: 0, height: 3 });
  const number = svg("text", { class: "value", x: middle[0], y: middle[1], "font-size": size });
  const track = svg("rect", { class: "track", x, y, width, height: 3 });
  return {
    element: svg("g", {}, track, bar, number),
    light({ signals }) {
      const text = signalText(signals[signal]);
      if (number.textContent === text) return;
      setText(number, text);
      bar.setAttribute("width", String(width * Math.min(Math.abs(signals[signal]), 1)));
    },
  };
}

/**
 * @param {SVGElement} element
 * @param {string} id
 * @param {string} label
 */
function selectable(element, id, label) {
  const keys = { "data-id": id, tabindex: "0", role: "button", "aria-label": label };
  for (const [name, value] of Object.entries(keys)) element.setAttribute(name, value);
  return element;
}

/**
 * A wire, which is brighter and thicker the more that it carries. One that inhibits has a bar.
 * @param {Session} session
 * @param {Route} route
 * @returns {Shape}
 */
export function wireShape({ board }, route) {
  const { wire, from, line } = route;
  const [[x, y], [dx, dy]] = along(line, -20);
  const bar = { class: "inhibits", x1: x - 7 * dy, y1: y + 7 * dx, x2: x + 7 * dy, y2: y - 7 * dx };
  const element = svg(
    "g",
    { class: wire.muted ? "wire muted" : "wire" },
    svg("polyline", { points: line.join(" ") }),
    wire.weight < 0 && svg("line", bar),
  );
  selectable(
    tinted(element, board.card(from.card).role),
    wire.id,
    `Wire ${wireTitle(board, route)}`,
  );
  return {
    element,
    light: ({ signals }) => setLevel(element, signals[from.signal] * gainOf(wire)),
  };
}

/**
 * @param {Session} session
 * @param {Route} route
 * @returns {Shape[]}
 */
export function tagShapes({ board }, { wire, from, tag }) {
  if (!tag) return [];
  const { x, y, across, down, text } = tag;
  const pill = svg("rect", {
    x: x - across,
    y: y - down,
    width: 2 * across,
    height: 2 * down,
    rx: down,
  });
  const element = svg("g", { class: "tag" }, pill, svg("text", { x, y: y + 4.5 }, text));
  return [{ element: tinted(element, wire.weight < 0 ? "negative" : board.card(from.card).role) }];
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
const onHull = (x, y) => [x * HULL_SCALE, -y * HULL_SCALE];

/**
 * @param {Session} session
 * @returns {Shape}
 */
export function hullShape({ show: { board } }) {
  const wheels = board.wheels.map(([left, top, wide, long]) => {
    const [x, y] = onHull(left, top);
    return svg("rect", { x, y, width: wide * HULL_SCALE, height: long * HULL_SCALE, rx: 8 });
  });
  const outline = svg("polygon", { points: board.hull.map((point) => onHull(...point)).join(" ") });
  return { element: svg("g", { class: "hull" }, outline, ...wheels) };
}

/**
 * What ties a card to the hull: a stalk to a pin and, for a sensor, its field. A field's length
 * grows with the logarithm of its range, so that any range fits.
 * @param {Session} session
 * @param {NodeData} node
 * @returns {Shape[]}
 */
export function mountShapes(session, { id, position }) {
  const { area, part, role } = session.board.card(id);
  const [x, y, heading, reach, spread] = found(session.program.numbers?.get(id)).slice(CELL.x);
  const mount = area ? onHull(x, y) : part.socket && onHull(...part.socket);
  if (!mount) return [];
  const length = 18 + 34 * Math.log1p(reach / 12);
  const outlines = area?.rays.map((turn) => [[0, 0], toward(heading + turn, length)]) ?? [];
  if (area && !outlines.length) outlines.push(sector(heading, spread, length));
  const fields = outlines.map((points) =>
    svg("polygon", { points: points.map(([dx, dy]) => [mount[0] + dx, mount[1] - dy]).join(" ") }),
  );
  const element = svg(
    "g",
    { class: "mount" },
    ...fields,
    svg("polyline", { points: [mount, position].join(" ") }),
    svg("circle", { cx: mount[0], cy: mount[1], r: area ? 6 : 4.5 }),
  );
  /** @type {Shape["light"]} */
  const light = (bus) =>
    nearness(session, bus, id).forEach((near, ray) =>
      setLevel(fields[ray], near < 0 ? 0 : 0.5 + near / 2),
    );
  return [{ element: tinted(element, role), light: area ? light : undefined }];
}

/**
 * A note, or a titled frame round some cards.
 * @param {Layout} layout
 * @param {NoteData} note
 * @returns {Shape}
 */
export function noteShape(layout, { text, position: [x, y], around = [] }) {
  const boxes = around.flatMap((id) => layout.boxes.get(id) ?? []);
  if (!boxes.length) {
    const box = { x: x - 110, y, width: 220, height: 120 };
    return { element: svg("foreignObject", box, html("p", { class: "note" }, text)) };
  }
  const left = Math.min(...boxes.map((box) => box.x - box.across)) - 14;
  const top = Math.min(...boxes.map((box) => box.y - box.down)) - 34;
  const width = Math.max(...boxes.map((box) => box.x + box.across)) + 14 - left;
  const height = Math.max(...boxes.map((box) => box.y + box.down)) + 14 - top;
  const title = fitted(text, width - 20, {
    class: "small",
    x: left + 12,
    y: top + 21,
    "font-size": 14,
  });
  const frame = svg("rect", { x: left, y: top, width, height, rx: 12 });
  return { element: svg("g", { class: "frame" }, frame, title) };
}
