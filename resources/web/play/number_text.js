/** Numbers as words, written as the studio writes them. */

/**
 * A number rounded as Python does it, with an exact half going to the even side.
 * @param {number} value
 * @param {number} decimals
 */
function rounded(value, decimals) {
  const isHalf = /50{29}$/.test(value.toFixed(decimals + 30));
  const scale = 10 ** decimals;
  return isHalf ? (2 * Math.round((value * scale) / 2)) / scale : Number(value.toFixed(decimals));
}

/**
 * With commas between the thousands.
 * @param {number} value
 */
export function figureText(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return (rounded(value, decimals) + 0).toLocaleString("en-US", digits);
}

/**
 * What a goal has measured.
 * @param {number} value
 */
export function measureText(value) {
  const size = Math.abs(value);
  if (size >= 100 || Number.isInteger(value)) return figureText(value);
  const short = rounded(value, size >= 1 ? 2 : 3) || rounded(value, 4);
  return String(size >= 10 ? rounded(short, 1) : short);
}

/**
 * A signal's value, in four or five letters.
 * @param {number} value
 */
export function signalText(value) {
  const size = Math.abs(value);
  const text = size >= 1e4 ? `${Math.round(size / 1e3)}k` : size.toFixed(size < 10 ? 2 : 0);
  return (value <= -0.005 ? "−" : "") + text;
}

/**
 * A weight or a setting, with no needless digits.
 * @param {number} value
 */
export function settingText(value) {
  return String(Number(value.toPrecision(Math.abs(value) < 1 ? 3 : 4))).replace("-", "−");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figureText(count)} ${noun}${count === 1 ? "" : "s"}`;
}
