/** The brush: a canvas with the theme's colours, and the shapes that every painter needs. */

export const FONT = "Inter, system-ui, sans-serif";
/** @type {Map<string, number[]>} */
const known = new Map();

/** Forget the colours, since the theme has changed. */
export function forgetColours() {
  known.clear();
}

/**
 * The red, green and blue of a role of the theme, or of a code such as "#ff0000".
 * @param {string} role
 */
export function rgbOf(role) {
  let rgb = known.get(role);
  if (!rgb) {
    const own = getComputedStyle(document.documentElement).getPropertyValue(`--${role}`);
    const code = own.trim() || role;
    rgb = [1, 3, 5].map((at) => parseInt(code.slice(at, at + 2), 16));
    known.set(role, rgb);
  }
  return rgb;
}

/** @param {string} role */
export function colour(role, opacity = 1) {
  return `rgba(${rgbOf(role)},${opacity})`;
}

/** @type {Map<string, HTMLCanvasElement>} */
const glows = new Map();

/** @param {string} role */
function glowOf(role) {
  let canvas = glows.get(colour(role));
  if (!canvas) {
    canvas = newCanvas(96, 96);
    const { context } = new Brush(canvas);
    const fade = context.createRadialGradient(48, 48, 0, 48, 48, 48);
    [1, 0.5, 0.14, 0].forEach((level, at) => fade.addColorStop(at / 3, colour(role, level)));
    context.fillStyle = fade;
    context.fillRect(0, 0, 96, 96);
    glows.set(colour(role), canvas);
  }
  return canvas;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function newCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

export class Brush {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** Screen pixels for each unit that is painted in. */
    this.scale = 1;
  }

  /** Clear the canvas, fit it to its element, and paint in screen pixels. Returns its size. */
  begin() {
    const { canvas, context } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const ratio = Math.min(devicePixelRatio, 2);
    const size = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width, height);
    [context.lineJoin, this.scale] = ["round", 1];
    return [width, height];
  }

  /**
   * Paint in the frame of a thing, in which ahead is up.
   * @param {Record<string, number>} thing It has `x`, `y`, `cos` and `sin`.
   * @param {number} size
   * @param {() => void} paint
   */
  placed({ x, y, cos, sin }, size, paint) {
    this.context.save();
    this.context.transform(size * cos, size * sin, -size * sin, size * cos, x, y);
    this.scale *= size;
    paint();
    this.scale /= size;
    this.context.restore();
  }

  /** @param {ArrayLike<number>[]} points */
  line(points, closed = false) {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(point[0], point[1]);
    if (closed) this.context.closePath();
    return this;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   */
  disc(x, y, radius) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    return this;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  box(x, y, width, height) {
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    return this;
  }

  /** @param {string} role */
  fill(role, opacity = 1) {
    this.context.fillStyle = colour(role, opacity);
    this.context.fill();
    return this;
  }

  /**
   * @param {string} role
   * @param {number[]} dashes These and the width are in screen pixels.
   */
  stroke(role, width = 1, opacity = 1, dashes = []) {
    this.context.strokeStyle = colour(role, opacity);
    this.context.lineWidth = width / this.scale;
    this.context.setLineDash(dashes.map((length) => length / this.scale));
    this.context.stroke();
    return this;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {string} role
   * @param {number} opacity
   */
  glow(x, y, radius, role, opacity) {
    this.context.globalAlpha = Math.min(opacity, 1);
    this.context.drawImage(glowOf(role), x - radius, y - radius, 2 * radius, 2 * radius);
    this.context.globalAlpha = 1;
  }
}
