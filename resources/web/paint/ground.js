/** The table's floor and its fields, as pictures made from what the sensors read. */

/** @import {Row} from "../types.js" */
/** @import {Game} from "../engine/game.js" */
import { data, kernels } from "../engine/page_data.js";
import { Brush, newCanvas, rgbOf } from "./brush.js";

/** Cells times sources: for a picture that changes with each frame, and for one that stays. */
const WORK = [50_000, 1_200_000];
const MOST_SOURCES = 100;
const STRONGEST_TINT = 0.62;

/**
 * @param {number} columns
 * @param {number} rows
 * @param {(column: number, row: number, pixels: Uint8ClampedArray, at: number) => void} paint
 */
function picture(columns, rows, paint) {
  const brush = new Brush(newCanvas(columns, rows));
  const image = brush.context.createImageData(columns, rows);
  for (let at = 0; at < columns * rows; at++) {
    paint(at % columns, Math.floor(at / columns), image.data, 4 * at);
  }
  brush.context.putImageData(image, 0, 0);
  return brush.canvas;
}

export class Ground {
  constructor() {
    /** @type {{key?: string, image?: HTMLCanvasElement}} */
    this.floor = {};
    /** @type {{key?: string, image?: HTMLCanvasElement, frames: number}} */
    this.fields = { frames: 0 };
  }

  /**
   * @param {Brush} brush
   * @param {Game} game
   */
  paint(brush, game) {
    const { arena, state } = game;
    const { width, height, floor_cell: cell } = arena;
    const [black, white] = [rgbOf("floor_black"), rgbOf("floor_white")];
    brush.box(-width / 2, -height / 2, width, height).fill("floor_black");
    brush.fill("floor_white", arena.bare);
    if (state.floor.length) {
      const [rows, columns, key] = [state.floor.length, state.floor[0].length, `${white}`];
      const shade = () =>
        picture(columns, rows, (column, row, pixels, at) => {
          const share = state.floor[row][column] / data.white;
          for (let ink = 0; ink < 3; ink++) {
            pixels[at + ink] = black[ink] + share * (white[ink] - black[ink]);
          }
          pixels[at + 3] = 255;
        });
      const image = (this.floor.key === key && this.floor.image) || shade();
      this.floor = { key, image };
      brush.context.drawImage(
        image,
        arena.floor_left,
        arena.floor_bottom,
        columns * cell,
        rows * cell,
      );
    }
    const lit = /** @type {Row[]} */ (state.emitters).slice(0, arena.emitters);
    const key = `${white} ${lit.map((each) => Object.values(each))}`;
    const frames = key === this.fields.key ? this.fields.frames + 1 : 0;
    const isDue = lit.length && (frames === 0 || frames === 8);
    const image = isDue ? heatMap(game, lit, WORK[Math.sign(frames)]) : this.fields.image;
    this.fields = { key, frames, image };
    if (image && lit.length) brush.context.drawImage(image, -width / 2, -height / 2, width, height);
  }
}

/**
 * All that shines, each quality in its colour, against a strength of 1 or its peak if that is more.
 * @param {Game} game
 * @param {Row[]} lit
 * @param {number} work
 */
function heatMap({ arena, state }, lit, work) {
  const every = Math.ceil(lit.length / MOST_SOURCES);
  const sample = lit.filter((_, at) => at % every === 0);
  const isShaded = state.shades.length > 0 && state.shades.length * sample.length < 1000;
  const cost = (4 + sample.length) * (1 + (isShaded ? state.shades.length : 0));
  const cells = Math.max(500, Math.min(work / cost, isShaded ? 90_000 : 16_000));
  const side = Math.sqrt((arena.width * arena.height) / cells);
  const [columns, rows] = [arena.width, arena.height].map((span) => Math.ceil(span / side));
  const percept = { arena, shades: state.shades, objects: state.things, outlines: state.outlines };
  const layers = [...new Set(sample.map(({ quality }) => quality))].map((quality) => {
    const [field, casts] = [new Float32Array(columns * rows), isShaded && quality === 0];
    for (const source of sample.filter((each) => each.quality === quality)) {
      const brightest = 2 * Math.abs(source.intensity);
      for (let at = 0; at < field.length; at++) {
        const x = (((at % columns) + 0.5) / columns - 0.5) * arena.width;
        const y = ((Math.floor(at / columns) + 0.5) / rows - 0.5) * arena.height;
        const dx = source.x - x;
        const dy = source.y - y;
        if (casts && kernels.is_in_shadow(percept, x, y, dx, dy, 0)) continue;
        const strength = kernels.strength_at(source, Math.sqrt(dx * dx + dy * dy));
        field[at] += every * Math.min(strength, brightest);
      }
    }
    const peak = field.reduce((a, b) => Math.max(a, b), 1);
    return { field, peak, rgb: rgbOf(data.qualities[quality]) };
  });
  return picture(columns, rows, (_column, _row, pixels, at) => {
    let [red, green, blue, total] = [0, 0, 0, 1e-9];
    for (const { field, peak, rgb } of layers) {
      const share = Math.max(field[at / 4] / peak, 0) ** 0.7;
      red += share * rgb[0];
      green += share * rgb[1];
      blue += share * rgb[2];
      total += share;
    }
    pixels[at] = red / total;
    pixels[at + 1] = green / total;
    pixels[at + 2] = blue / total;
    pixels[at + 3] = 255 * STRONGEST_TINT * Math.min(total, 1);
  });
}
