/** A design as a `.vehicle.json` file. */

/** @import {Design} from "../types.js" */
/** @import {Board} from "./board.js" */

/**
 * The file's text, with a line for each node and wire. Any change to the nodes may need the newest
 * version of the format.
 * @param {Board} board
 * @param {Design} design
 */
export function vehicleText({ baked }, design) {
  const parts = (/** @type {Design} */ { nodes }) =>
    JSON.stringify(nodes.map(({ id, params }) => [id, params]));
  const version = parts(design) === parts(baked.file) ? baked.file.version : baked.newest;
  const lines = Object.entries({ ...design, version })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      const items = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
      const text = items.length ? `[\n${items.join(",\n")}\n  ]` : JSON.stringify(value);
      return `  ${JSON.stringify(key)}: ${text}`;
    });
  return `{\n${lines.join(",\n")}\n}\n`;
}

/**
 * Hand a vehicle's file to the browser, under a name made from some words.
 * @param {string} words
 * @param {string} text
 */
export function download(words, text) {
  const link = document.createElement("a");
  const stem = (words.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["vehicle"]).join("-");
  link.download = `${[...stem].slice(0, 60).join("")}.vehicle.json`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
