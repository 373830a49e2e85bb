/** Making elements. Text is only ever added as text, so a user's words cannot become markup. */

import { data } from "../engine/page_data.js";

/** @typedef {Record<string, string | number | boolean | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} T
 * @param {T} made
 * @param {Attributes} attributes A function listens to the event of its name.
 * @param {Child[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  return refill(made, children);
}

/**
 * @template {Element} T
 * @param {T} parent
 * @param {Child[]} children
 */
export function refill(parent, children) {
  parent.replaceChildren();
  for (const child of children) if (child) parent.append(child);
  return parent;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} path
 * @param {Attributes} attributes
 */
export function icon(path, attributes = {}) {
  const keys = { class: "icon", viewBox: "0 -448 512 512", "aria-hidden": "true", ...attributes };
  return svg("svg", keys, svg("path", { d: path }));
}

/**
 * A button that shows only an icon.
 * @param {string} name Of the icon.
 * @param {string} label
 * @param {() => void} click
 */
export function iconButton(name, label, click) {
  const keys = { type: "button", class: "flat", title: label, "aria-label": label, click };
  return html("button", keys, icon(data.icons[name]));
}

/**
 * @param {string} words
 * @param {() => void} click
 * @param {Attributes} attributes
 */
export function button(words, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, words);
}

/**
 * Give an element a role's colour, which its style knows as `--role`.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {string} role
 */
export function tinted(element, role) {
  element.style.setProperty("--role", `var(--${role})`);
  return element;
}

/**
 * Set an element's text, unless it has it already.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Keep the page from scrolling under a finger that comes down on something to drag.
 * @param {Element} element
 * @param {(touch: Touch) => unknown} isOnSomething
 */
export function claimTouches(element, isOnSomething) {
  const claim = (/** @type {any} */ event) => {
    if (event.touches.length > 1 || isOnSomething(event.touches[0])) event.preventDefault();
  };
  element.addEventListener("touchstart", claim, { passive: false });
}
