// Which painted pieces no real puzzle has.

import { centreOf, faceOf, isCentre } from "../model.js";

/** @import { Solid } from "../model.js" */

/**
 * A name for a piece's colours that is the same however it is twisted, but not if it is mirrored.
 * @param {number[]} colours
 */
function identityOf(colours) {
  const twists = colours.map((_, at) => String([...colours.slice(at), ...colours.slice(0, at)]));
  return twists.sort()[0];
}

/**
 * Compares the painted pieces with those of a solved puzzle that has the same centres.
 * @param {Solid} solid
 * @param {number[]} colours
 * @param {number[]} scheme Each face's colour, where there are no centres to tell it.
 * @returns {{ missing: number, suspects: number[] }} How many real pieces are nowhere to be seen,
 *   and the spots of the painted ones that do not exist or are there too often.
 */
export function misfits(solid, colours, scheme) {
  const own = (/** @type {number} */ spot) => {
    const face = faceOf(solid, spot);
    return solid.centre === null ? scheme[face] : colours[centreOf(solid, face)];
  };
  const pieces = solid.pieces.filter(([spot]) => !isCentre(solid, spot));
  const painted = pieces.map((piece) => identityOf(piece.map((spot) => colours[spot])));
  /** @type {Map<string, number>} */
  const surplus = new Map();
  for (const [at, piece] of pieces.entries()) {
    const real = identityOf(piece.map(own));
    surplus.set(real, (surplus.get(real) ?? 0) - 1);
    surplus.set(painted[at], (surplus.get(painted[at]) ?? 0) + 1);
  }
  return {
    missing: [...surplus.values()].reduce((sum, count) => sum + Math.max(0, -count), 0),
    suspects: pieces.filter((_, at) => (surplus.get(painted[at]) ?? 0) > 0).flat(),
  };
}

/**
 * Each face's colour, for a puzzle with no centres: the usual ones, or those with two traded if
 * more pieces fit that. Makers seldom stray further.
 * @param {Solid} solid
 * @param {number[]} colours
 */
export function likeliestScheme(solid, colours) {
  const usual = [...solid.faces.keys()];
  if (solid.centre !== null) return usual;
  const traded = usual.flatMap((one) =>
    usual.slice(0, one).map((other) => usual.with(one, other).with(other, one)),
  );
  const missing = [usual, ...traded].map((scheme) => misfits(solid, colours, scheme).missing);
  return [usual, ...traded][missing.indexOf(Math.min(...missing))];
}
