/** The inspector's controls. Each has a `refresh`, which shows the value that there now is. */

import { settingText } from "../play/number_text.js";
import { html } from "./dom.js";

/**
 * @typedef {{element: HTMLElement, refresh: () => void}} Control
 *
 * @typedef {object} NumberSpec
 * @property {string} title
 * @property {string} help
 * @property {string} unit
 * @property {number[]} usual What the slider covers.
 * @property {number} low
 * @property {number} high
 * @property {number} step
 * @property {(value: number) => number} snap Gives the nearest value that is allowed.
 */

const SLOP = 10;

/**
 * A slider with a field to type in.
 * @param {NumberSpec} spec
 * @param {() => number} get
 * @param {(value: number, isDone: boolean) => void} set
 * @param {(notice: string) => void} complain
 * @returns {Control}
 */
export function numberControl(
  { title, help, unit, usual, low, high, step, snap },
  get,
  set,
  complain,
) {
  const refresh = () => {
    slider.min = String(Math.min(Number(slider.min), step * Math.floor(get() / step)));
    slider.max = String(Math.max(Number(slider.max), step * Math.ceil(get() / step)));
    slider.value = String(get());
    field.value = settingText(get());
  };
  /** @type {number | null} Where a finger came down, until it proves not to be scrolling. */
  let doubt = null;
  const slide = (/** @type {Event} */ event) => {
    if (doubt === null) set(snap(slider.valueAsNumber), event.type !== "input");
    else if (event.type === "change") refresh();
  };
  /** @type {import("./dom.js").Attributes} */
  const sliding = {
    input: slide,
    change: slide,
    pointerdown: (event) => (doubt = event.pointerType === "touch" ? event.clientX : null),
    pointermove: (event) => {
      if (doubt !== null && Math.abs(event.clientX - doubt) > SLOP) doubt = null;
    },
    pointerup: (event) => {
      doubt = null;
      slide(event);
    },
    pointercancel: refresh,
    keydown: () => (doubt = null),
  };
  const type = () => {
    const text = field.value.trim().replace("−", "-");
    const value = text ? Number(/,\d{3}$/.test(text) ? NaN : text.replace(",", ".")) : NaN;
    if (low <= value && value <= high) set(snap(value), true);
    else complain(`${title} must be a number from ${settingText(low)} to ${settingText(high)}.`);
    refresh();
  };
  const range = { type: "range", min: usual[0], max: usual[1], step };
  const slider = html("input", {
    ...range,
    "aria-label": `${title} slider`,
    ...sliding,
  });
  const field = html("input", { "aria-label": title, change: type, focus: () => field.select() });
  const name = html("span", {}, title, unit && html("small", {}, unit === "degrees" ? "°" : unit));
  return { element: html("div", { class: "control", title: help }, name, field, slider), refresh };
}

/**
 * A list to choose from, by number.
 * @param {{title: string, help: string, options: string[]}} spec
 * @param {() => number} get
 * @param {(option: number) => void} set
 * @returns {Control}
 */
export function choiceControl({ title, help, options }, get, set) {
  const list = html(
    "select",
    { "aria-label": title, change: () => set(list.selectedIndex) },
    ...options.map((option) => html("option", {}, option)),
  );
  const element = html("div", { class: "control", title: help }, html("span", {}, title), list);
  return { element, refresh: () => (list.selectedIndex = get()) };
}
