// How a painting is saved, by this version of the page and by earlier ones.

import { BLANK } from "../scene/colours.js";

/** @import { Colour } from "../model.js" */
/** @import { Steps } from "./history.js" */

/**
 * @typedef {object} Canvas One state of a painting.
 * @property {number[]} colours For each spot, a number in the palette or `BLANK`.
 * @property {Colour[]} palette
 */

/** @type {(list: any, length: number, fits: (item: any, at: number) => boolean) => boolean} */
const isList = (list, length, fits) =>
  Array.isArray(list) && list.length === length && list.every(fits);

/**
 * Few steps change the palette, so each of the others has `null` for it.
 * @param {Steps<Canvas>} history
 */
export function writeSaved({ steps, at, rescued }) {
  const palettes = steps.map(({ state }) => state.palette);
  return {
    history: steps.map(({ state }) => state.colours),
    at,
    rescued,
    times: steps.map(({ time }) => time),
    palettes: palettes.map((palette, step) => (palette === palettes[step - 1] ? null : palette)),
  };
}

/**
 * The painting, with its colours numbered as they are in `usual`. Earlier versions saved one palette
 * for all steps, and the first numbered the megaminx's orange and pink the other way round. So a
 * colour is known by its letter: every sticker and centre keeps the colour that it was given.
 * @param {any} saved
 * @param {Colour[]} usual
 * @param {number[]} blank An unpainted state.
 * @returns {Steps<Canvas> | undefined} Nothing, if it has another shape.
 */
export function readSaved(saved, usual, blank) {
  const isColour = (/** @type {any} */ colour) =>
    typeof colour?.name === "string" && isList(colour.rgb, 3, Number.isInteger);
  const isState = (/** @type {unknown} */ state) =>
    isList(state, blank.length, (c, at) => c in usual || (c === BLANK && blank[at] === BLANK));
  if (!saved?.history?.[saved.at] || !isList(saved.history, saved.history.length, isState)) return;

  /** @type {Steps<Canvas>["steps"]} */
  const steps = [];
  /** @type {number[]} */
  let oldNumbers = [];
  let palette = usual;
  for (const [at, state] of /** @type {number[][]} */ (saved.history).entries()) {
    /** @type {Colour[]} */
    const given = (saved.palettes ?? [saved.palette])[at];
    if (given || at === 0) {
      if (!isList(given, usual.length, isColour)) return;
      oldNumbers = usual.map(({ symbol }) => given.findIndex((old) => old.symbol === symbol));
      if (oldNumbers.includes(-1)) return;
      palette = oldNumbers.map((old) => given[old]);
    }
    const colours = state.map((old) => (old === BLANK ? old : oldNumbers.indexOf(old)));
    steps.push({ state: { colours, palette }, time: Number(saved.times?.[at]) || 0 });
  }
  return { steps, at: Number(saved.at), rescued: Number(saved.rescued) || 0 };
}
