/** What Python has put into this page: its data, and the translated kernels. */

/** @type {import("../types.js").PageData} */
export const data = JSON.parse(document.getElementById("braitenberg-data")?.textContent ?? "");

/** @type {Record<string, (...values: any[]) => number>} Filled in when the page starts. */
export const kernels = {};

/** @type {Record<string, number>} The bit of each kind of thing, by its name. */
export const KIND = Object.fromEntries(
  Object.entries(data.kinds).map(([bit, name]) => [name, Number(bit)]),
);
