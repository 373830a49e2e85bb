/** The schematic's camera. It keeps all in view until the reader zooms. */

/** @import {Point} from "../types.js" */

const [MARGIN, MOST_FITTED, MOST_SCALE] = [12, 1.15, 3];
/** The screen pixels that are left free for the buttons at the bottom. */
const FOOT = 20;

export class Camera {
  /**
   * @param {SVGSVGElement} view
   * @param {() => void} moved
   */
  constructor(view, moved) {
    this.view = view;
    this.moved = moved;
    /** @type {Point} */
    this.centre = [0, 0];
    this.scale = 1;
    this.isFitted = true;
    /** The left, top, right and bottom of all that there is. */
    this.extent = [-1, -1, 1, 1];
  }

  get fittedScale() {
    const [[left, top, right, bottom], { clientWidth, clientHeight }] = [this.extent, this.view];
    const across = (clientWidth - 2 * MARGIN) / (right - left);
    return Math.max(
      Math.min(across, (clientHeight - 2 * MARGIN - FOOT) / (bottom - top), MOST_FITTED),
      0.01,
    );
  }

  fit() {
    const [left, top, right, bottom] = this.extent;
    this.isFitted = true;
    this.look([(left + right) / 2, (top + bottom + FOOT / this.fittedScale) / 2], this.fittedScale);
  }

  /**
   * @param {number} factor
   * @param {Point} about The point that stays where it is.
   */
  zoom(factor, about = this.centre) {
    const scale = Math.min(this.scale * factor, MOST_SCALE);
    if (scale <= this.fittedScale) return this.fit();
    const [x, y] = about.map((at, axis) => at + ((this.centre[axis] - at) * this.scale) / scale);
    this.isFitted = false;
    this.look([x, y], scale);
  }

  /**
   * Move the drawing by so many of its own units, unless all is in view anyway.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    if (!this.isFitted) this.look([this.centre[0] - dx, this.centre[1] - dy], this.scale);
  }

  /**
   * @param {Point} centre
   * @param {number} scale
   */
  look([toX, toY], scale) {
    const [left, top, right, bottom] = this.extent;
    const [x, y] = [Math.min(Math.max(toX, left), right), Math.min(Math.max(toY, top), bottom)];
    const [width, height] = [this.view.clientWidth / scale, this.view.clientHeight / scale];
    [this.centre, this.scale] = [[x, y], scale];
    this.view.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.moved();
  }

  /**
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.view.getBoundingClientRect();
    const [dx, dy] = [clientX - left - width / 2, clientY - top - height / 2];
    return [this.centre[0] + dx / this.scale, this.centre[1] + dy / this.scale];
  }
}
