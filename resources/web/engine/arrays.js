/** Unpacking the pool's arrays. A record is an object, and each further axis an array of arrays. */

/** @import {Arrays, Baked, Pooled, Program, Row} from "../types.js" */
import { data } from "./page_data.js";

/** @type {Record<string, new (length: number) => any>} */
const TYPES = { uint16: Uint16Array, uint32: Uint32Array, int64: Int32Array };
const CODE = ["nodes", "wires", "motors", "remembering", "params", "held"];
/** @type {Map<Pooled, any>} */
const constants = new Map();

/**
 * A new copy of an array.
 * @param {Pooled} number
 */
export function unpack(number) {
  const { shape, fields, type, runs } = data.pool[number];
  const [rows, ...others] = /** @type {number[]} */ (shape);
  const names = fields === undefined ? null : Object.keys(data.pool[fields]);
  const columns = names ? names.length : others.reduce((a, b) => a * b, 1);
  const flat = new (TYPES[type] ?? Float64Array)(rows * columns);
  let at = 0;
  for (const run of /** @type {(Baked | [Baked, number, number?])[]} */ (runs)) {
    const [value, count, step] = Array.isArray(run) ? run : [run, 1, 0];
    for (let nth = 0; nth < count; nth++, at++) {
      flat[(at % rows) * columns + Math.floor(at / rows)] = step ? nth : Number(value);
    }
  }
  if (!names) return nested(flat, shape);
  return blankRows(number, rows).map((record, row) => {
    names.forEach((name, column) => (record[name] = flat[row * columns + column]));
    return record;
  });
}

/**
 * Records with the fields of an array's. Those that `JSON.parse` makes are the quickest to use.
 * @param {Pooled} number
 * @param {number} count
 * @returns {Row[]}
 */
export function blankRows(number, count) {
  const text = JSON.stringify(data.pool[data.pool[number].fields]);
  return JSON.parse(`[${Array(count).fill(text).join()}]`);
}

/**
 * @param {Float64Array} flat
 * @param {number[]} shape
 * @returns {any}
 */
function nested(flat, [rows, ...others]) {
  if (!others.length) return flat;
  const size = flat.length / rows;
  return Array.from({ length: rows }, (_, row) =>
    nested(flat.subarray(row * size, (row + 1) * size), others),
  );
}

/**
 * A new copy of a world's state. The floor is large and never changes, so all games share it.
 * @param {Pooled} number
 * @returns {Arrays}
 */
export function unpackState(number) {
  const arrays = Object.entries(/** @type {Record<string, Pooled>} */ (data.pool[number]));
  return Object.fromEntries(
    arrays.map(([name, each]) => [name, name === "floor" ? once(each, unpack) : unpack(each)]),
  );
}

/**
 * The program of a vehicle other than the page's own.
 * @param {Pooled} number
 * @returns {Program}
 */
export function unpackProgram(number) {
  return once(number, () => {
    const { code, sizes, reach } = data.pool[number];
    const arrays = CODE.map((name, at) => [name, unpack(code[at])]);
    return { code: Object.fromEntries(arrays), sizes, reach };
  });
}

/**
 * @param {Pooled} number
 * @param {(number: Pooled) => any} make
 */
function once(number, make) {
  if (!constants.has(number)) constants.set(number, make(number));
  return constants.get(number);
}
