/** Python's operators, where JavaScript's differ. The translated kernels call these. */

const WORD = 4294967296;
const bits = new DataView(new ArrayBuffer(8));
const LEAST_POWER = -1074;
const POWERS = new Float64Array(1024 - LEAST_POWER);
POWERS[0] = Number.MIN_VALUE;
for (let at = 1; at < POWERS.length; at++) POWERS[at] = 2 * POWERS[at - 1];

/** @typedef {(a: number, b: number) => number} Operator */

// biome-ignore-start lint/complexity/useMathMinMax: those differ from Python's for NaN and −0.
/** @type {Operator} */
export const py_min = (a, b) => (b < a ? b : a);

/** @type {Operator} */
export const py_max = (a, b) => (b > a ? b : a);
// biome-ignore-end lint/complexity/useMathMinMax: as above.

/** @type {Operator} */
export const py_copysign = (a, b) => (b < 0 || Object.is(b, -0) ? -Math.abs(a) : Math.abs(a));

/** @type {Operator} The remainder, which has the sign of `b`. */
export const py_mod = (a, b) => {
  if ((a | 0) === a && (b | 0) === b && a >= 0 && b > 0) return (a | 0) % (b | 0);
  const rest = a % b;
  if (rest === 0) return py_copysign(0, b);
  return rest < 0 === b < 0 ? rest : rest + b;
};

/** @type {Operator} */
export const py_floordiv = (a, b) => Math.round((a - py_mod(a, b)) / b) + 0;

/** @type {Operator} `a` times 2 to the power of `b`, which is also a shift to the left. */
export const py_ldexp = (a, b) => a * POWERS[py_max(LEAST_POWER, py_min(b, 1023)) - LEAST_POWER];

/** @type {Operator} */
export const py_rshift = (a, b) => Math.floor(py_ldexp(a, -b));

/** @type {Operator} JavaScript's own has 32 bits, so a larger number goes in two halves. */
export const py_and = (a, b) =>
  (a | 0) === a && (b | 0) === b ? a & b : (high(a) & high(b)) * WORD + ((a & b) >>> 0);

/** @type {Operator} */
export const py_or = (a, b) =>
  (a | 0) === a && (b | 0) === b ? a | b : (high(a) | high(b)) * WORD + ((a | b) >>> 0);

/** @type {Operator} */
export const py_xor = (a, b) => (high(a) ^ high(b)) * WORD + ((a ^ b) >>> 0);

/** @param {number} value */
function high(value) {
  return Math.floor(value / WORD);
}

/**
 * A number's mantissa, from ½ up to 1, and its power of two.
 * @param {number} value
 * @returns {[number, number]}
 */
export function py_frexp(value) {
  if (value === 0 || !Number.isFinite(value)) return [value, 0];
  const lift = Math.abs(value) < 1e-300 ? 64 : 0;
  bits.setFloat64(0, py_ldexp(value, lift));
  const power = ((bits.getUint32(0) >>> 20) & 0x7ff) - 1022;
  return [py_ldexp(bits.getFloat64(0), -power), power - lift];
}

/**
 * Part of an array, which shares its numbers or its records.
 * @param {Float64Array | unknown[]} array
 * @param {number} start
 * @param {number} stop
 */
export function py_slice(array, start, stop) {
  return Array.isArray(array) ? array.slice(start, stop) : array.subarray(start, stop);
}
