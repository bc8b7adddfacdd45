// A puzzle from a definition, as a grid of its orbits.

import { html } from "../dom.js";

/** @import { Grid } from "../model.js" */

/**
 * Whether every place holds its own piece.
 * @param {Grid} grid
 * @param {number[]} colours
 */
export function isGridSolved({ solved }, colours) {
  return colours.every((colour, spot) => colour === solved[spot]);
}

/**
 * @param {HTMLElement} element
 * @param {Grid} grid
 * @param {number[]} colours
 */
export function drawGrid(element, { orbits, pieces, solved }, colours) {
  /** @type {(spot: number, place: number) => HTMLElement} */
  const cell = (spot, place) => {
    const isSolved = colours[spot] === solved[spot];
    const piece = html("b", {}, pieces[colours[spot]] + (isSolved ? "" : "*"));
    return html("li", { class: isSolved ? "" : "unsolved" }, html("small", {}, `${place}`), piece);
  };
  element.replaceChildren(
    ...orbits.flatMap(({ name, spots }) => [
      html("h2", {}, name),
      html("ol", {}, ...spots.map(cell)),
    ]),
  );
}
