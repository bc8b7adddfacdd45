// How a colour is lit, written on, and told apart without seeing it.

/** @import { Colour } from "../model.js" */

/**
 * How to show a puzzle's stickers. A spot that is not painted yet has the colour `BLANK`.
 * @typedef {object} Look
 * @property {Colour[]} palette
 * @property {string[]} faceNames
 * @property {boolean} marks Whether each colour also has a shape.
 * @property {boolean} [trueToLife] Whether a real puzzle's face can be named by its colour here.
 * @property {number[]} [flagged] Spots to draw attention to.
 */

export const BLANK = -1;

/**
 * @param {Look} look
 * @param {number} colour
 */
export function rgbOf(look, colour) {
  return look.palette[colour]?.rgb ?? [58, 63, 76];
}

/**
 * A CSS colour, dimmed to `light` and then washed with white by `gleam`.
 * @param {number[]} rgb
 */
export function lit(rgb, light = 1, gleam = 0) {
  const channel = (/** @type {number} */ c) => Math.min(255, c * light * (1 - gleam) + 255 * gleam);
  return `#${rgb.map((c) => Math.round(channel(c)).toString(16).padStart(2, "0")).join("")}`;
}

/**
 * The lettering that reads best on a colour.
 * @param {number[]} rgb
 */
export function inkOn([red, green, blue]) {
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140 ? "#16181d" : "#ffffff";
}

/**
 * The classes of a sticker. One that is nearly as dark as the plastic is given a light rim.
 * @param {Look} look
 * @param {number} spot
 * @param {number} colour
 */
export function stickerClass(look, spot, colour) {
  if (look.flagged?.includes(spot)) return "flagged";
  return colour !== BLANK && Math.max(...rgbOf(look, colour)) < 90 ? "dark" : "";
}

/** Paths within one unit of the origin. The first six are solid, and differ however they are turned. */
const MARKS = [
  "M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0",
  "M0-1 .95 .65H-.95Z",
  "M-.72-.72H.72V.72H-.72Z",
  "M0-1.1 .28-.38 1.05-.34 .45 .15 .65 .89 0 .47-.65 .89-.45 .15-1.05-.34-.28-.38Z",
  "M-.27-.95h.54v.68h.68v.54h-.68v.68h-.54v-.68h-.68v-.54h.68Z",
  "M-1-.28H1V.28H-1Z",
  "M-.95 0a.95 .95 0 1 0 1.9 0a.95 .95 0 1 0-1.9 0M-.58 0a.58 .58 0 1 1 1.16 0a.58 .58 0 1 1-1.16 0",
  "M0-1.2 1.1 .72H-1.1ZM0-.52-.52 .38H.52Z",
  "M-.85-.85H.85V.85H-.85ZM-.5-.5V.5H.5V-.5Z",
  "M-1 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0M.2 0a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0",
  "M-.9-.65H.9V-.2H-.9ZM-.9 .2H.9V.65H-.9Z",
  "M0 .95C-1.7-.2-.6-1.4 0-.45 .6-1.4 1.7-.2 0 .95Z",
];

/** The size of a mark on a face. */
export const MARK_SIZE = 0.115;

/**
 * The path of the shape that stands for a colour, or an empty one.
 * @param {Look} look
 * @param {number} colour
 */
export function markOf(look, colour) {
  return (look.marks && MARKS[colour]) || "";
}
