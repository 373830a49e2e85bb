/** What Python has put into this page: its data, and the translated kernels. */

/** @type {import("../types.js").PageData} */
export const data = JSON.parse(document.getElementById("braitenberg-data")?.textContent ?? "");

/** @type {Record<string, (...values: any[]) => number>} Filled in when the page starts. */
export const kernels = {};

/** @type {Record<string, number>} The bit of each kind of thing, by its name. */
export const KIND = Object.fromEntries(
  Object.entries(data.kinds).map(([bit, name]) => [name, Number(bit)]),
);

/**
 * Take in the kernels, and inflate the pool.
 * @param {typeof kernels} engine
 */
export async function prepare(engine) {
  Object.assign(kernels, engine);
  const { readable, writable } = new DecompressionStream("deflate");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  writer.write(fromBase64(data.deflated));
  writer.close();
  let text = "";
  // A `Response` would be shorter, but would finish only after the page's load event.
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += new TextDecoder().decode(part.value);
  }
  data.pool = JSON.parse(text);
}

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}
