// What the Rust side hands over (appearance.rs, grid.rs and picture.rs in src/view). The pages hold
// no geometry of their own for the megaminx and the cube. A spot is a place for a sticker, numbered
// as in a sticker string.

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
 * @property {{ name: string, frame: Frame, neighbours: number[] }[]} faces
 * @property {Cell[]} cells The spots of any one face.
 * @property {number} centre Which of the cells is the centre.
 * @property {number} depth From the puzzle's centre to the plane in which a layer turns.
 * @property {Outline} section The puzzle's outline in that plane.
 *
 * @typedef {object} Grid The pieces of a puzzle from a definition, which has no shape.
 * @property {{ name: string, spots: number[] }[]} orbits Each with the first spot of each place.
 * @property {string[]} pieces For each colour, the piece and twist that show it at a first spot.
 * @property {number[]} solved The colour of each spot when solved.
 * @property {string} key How to read it.
 *
 * @typedef {object} Layers A cube's wide move or slice, which turns the way that a face does.
 * @property {number} face
 * @property {boolean} isSlice
 *
 * @typedef {object} Model
 * @property {string} name
 * @property {Colour[]} palette
 * @property {number[][]} sources For one step of each move: the spot that each spot is filled from.
 * @property {Solid | null} solid The board and a grid have none.
 * @property {Grid} [grid]
 * @property {Record<number, Layers>} [layers] For each move that is not the face of its number.
 * @property {{ size: Point, plates: string[], stickers: string[], centres: Point[] }} net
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
 * @property {Move[] | null} moves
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
 * The face about which a move turns.
 * @param {Model} model
 * @param {Move} move
 */
export function axisOf({ layers }, [, turn]) {
  return layers?.[turn]?.face ?? turn;
}

/**
 * The spot at a face's centre.
 * @param {Solid} solid
 * @param {number} face
 */
export function centreOf(solid, face) {
  return face * solid.cells.length + solid.centre;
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

/**
 * Whether a face's turn takes a spot along.
 * @param {Model} model
 * @param {number} face
 * @param {number} spot
 */
export function isInLayer({ solid, sources }, face, spot) {
  return sources[face][spot] !== spot || (solid !== null && faceOf(solid, spot) === face);
}
