// What the Rust side hands over (appearance.rs, grid.rs and picture.rs in src/view). The pages hold
// no shape of their own for any puzzle. A spot is a place for a sticker, numbered as in a sticker
// string.

import { byId } from "./dom.js";

/**
 * @typedef {[number, number]} Point In a face's drawing, with y downwards.
 * @typedef {[number, number, number]} Vector With x right, y up and z towards the viewer.
 * @typedef {[Point, Point, Point][]} Outline Rounded corners, each a quadratic curve.
 * @typedef {{ normal: Vector, right: Vector, down: Vector }} Frame
 * @typedef {{ name: string, symbol: string, rgb: number[] }} Colour
 * @typedef {{ centre: Point, piece: Outline, sticker: Outline }} Cell
 *
 * @typedef {object} Solid
 * @property {number} radius From the puzzle's centre to a face.
 * @property {{ name: string, place: string, frame: Frame, neighbours: number[] }[]} faces
 * @property {number[]} bearings The direction of each of a face's neighbours, clockwise from the top.
 * @property {Cell[]} cells The spots of any one face.
 * @property {number | null} centre Which of the cells stays in its place, if any does.
 * @property {number} fineness The share of their usual size that marks and lettering have.
 * @property {boolean} turnsFaces Whether its moves are named after faces, and not after corners.
 * @property {number[][]} pieces The spots of each, clockwise.
 * @property {{ spots: number[], words: string, facing: string }} anchor The corner to hold it by.
 *
 * @typedef {object} Grid The pieces of a puzzle from a file, which has no shape.
 * @property {{ name: string, spots: number[] }[]} orbits Each with the first spot of each place.
 * @property {string[]} pieces For each colour, the piece and twist that show it at a first spot.
 * @property {number[]} solved The colour of each spot when solved.
 * @property {string} key How to read it.
 *
 * @typedef {object} Block Layers that turn together, clockwise as seen from the tip of the axis.
 * @property {Vector} axis
 * @property {number} order How many steps make a whole turn.
 * @property {number[]} cuts How far along the axis each plane between two layers lies, from the tip down.
 * @property {[first: number, last: number]} layers Counted from 1 at the tip.
 * @property {number | null} face The one at the tip, if that is no corner or edge.
 * @property {string} place Where the tip lies, as in "upper front right".
 * @property {"face" | "edge" | "corner"} noun
 *
 * @typedef {object} Model
 * @property {string} name
 * @property {Colour[]} palette
 * @property {number[][]} sources For one step of each move: the spot that each spot is filled from.
 * @property {Solid | null} solid The board and a grid have none.
 * @property {Grid} [grid]
 * @property {Record<number, Block>} [blocks] What each move of the picture on show turns.
 * @property {{ size: Point, plates: string[], middles: Point[], stickers: string[], centres: Point[] }} net
 *
 * @typedef {[name: string, turn: number, steps: number, undoing: string]} Move Anticlockwise steps
 *   are negative, and `undoing` is the name of its inverse.
 *
 * @typedef {object} Picture
 * @property {string} puzzle
 * @property {Model} [model] In place of its puzzle's, as for a grid.
 * @property {string} title
 * @property {number[]} colours For each spot, a number in the palette.
 * @property {boolean} trueToLife Whether the real puzzle's centres are known to have these colours.
 * @property {boolean} scrambled Whether the colours are those that a scramble makes.
 * @property {string[]} faceNames
 * @property {Colour[] | null} [palette] In place of its puzzle's.
 * @property {Move[] | null} moves
 * @property {Record<number, Block> | null} [blocks]
 * @property {string} separator What stands between moves on one line.
 * @property {string[]} key Sentences that explain the moves' names.
 * @property {string | null} note Sentences on how the position was read.
 * @property {string | null} link
 */

/** @type {{ models: Record<string, Model>, pictures: Picture[] }} */
export const data = JSON.parse(byId("data").textContent ?? "");

/**
 * The colours after a move.
 * @param {Model} model
 * @param {number[]} colours
 * @param {Move} move
 */
export function afterMove(model, colours, [, turn, steps]) {
  for (let left = Math.abs(steps); left > 0; left--) {
    const before = colours;
    colours = [...before];
    for (const [spot, source] of model.sources[turn].entries()) {
      if (steps > 0) colours[spot] = before[source];
      else colours[source] = before[spot];
    }
  }
  return colours;
}

/**
 * The spot at a face's centre, or its first if it has none.
 * @param {Solid} solid
 * @param {number} face
 */
export function centreOf(solid, face) {
  return face * solid.cells.length + (solid.centre ?? 0);
}

/**
 * The face that a spot lies on.
 * @param {Solid} solid
 * @param {number} spot
 */
export function faceOf(solid, spot) {
  return Math.floor(spot / solid.cells.length);
}

/**
 * @param {Solid} solid
 * @param {number} spot
 */
export function isCentre(solid, spot) {
  return spot % solid.cells.length === solid.centre;
}
