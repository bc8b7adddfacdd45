// Algorithms with the cube's wide and slice moves, which the solver's pictures do not hold.

import { data, faceOf } from "../model.js";
import { dot, inSpace, turned } from "../scene/vector.js";

/** @import { Layers, Move, Picture, Solid } from "../model.js" */

const WORD = /^(?:([URFDLB])(w?)|([urfdlb])|([MES]))(2?)('?)$/;
/** The face that each slice turns like. */
const SLICES = { M: "L", E: "D", S: "F" };

/** @param {string} algorithm */
export const isCubeAlgorithm = (algorithm) => algorithm.split(" ").every((word) => WORD.test(word));

/**
 * The spot that each spot is filled from, in one clockwise step of some layers.
 * @param {Solid} solid
 * @param {Layers} layers
 */
function layerSources(solid, { face, isSlice }) {
  const { faces, cells, radius, depth } = solid;
  const axis = faces[face].frame.normal;
  const places = Array.from({ length: faces.length * cells.length }, (_, spot) =>
    inSpace(faces[faceOf(solid, spot)].frame, cells[spot % cells.length].centre, radius),
  );
  return places.map((place, spot) => {
    const height = dot(place, axis);
    if (height < -depth || (isSlice && height > depth)) return spot;
    const from = turned(place, axis, -Math.PI / 2);
    return places.findIndex((other) => Math.hypot(...other.map((c, at) => c - from[at])) < 0.01);
  });
}

/**
 * A cube's picture, with an algorithm to play on it.
 * @param {Picture} picture
 * @param {string} algorithm
 * @returns {Picture}
 */
export function withAlgorithm(picture, algorithm) {
  const usual = data.models[picture.puzzle];
  const solid = /** @type {Solid} */ (usual.solid);
  const sources = [...usual.sources];
  /** @type {Record<number, Layers>} */
  const layers = {};
  /** @type {(word: string) => Move} */
  const move = (word) => {
    const [, capital, w, small, slice, two, prime] = WORD.exec(word) ?? [];
    const name = capital ?? small?.toUpperCase() ?? SLICES[/** @type {keyof SLICES} */ (slice)];
    const face = solid.faces.findIndex((each) => each.name === name);
    const steps = (two ? 2 : 1) * (prime ? -1 : 1);
    const undoing = two ? word : prime ? word.slice(0, -1) : `${word}'`;
    if (capital && !w) return [word, face, steps, undoing];
    const turn = sources.length;
    layers[turn] = { face, isSlice: slice !== undefined };
    sources.push(layerSources(solid, layers[turn]));
    return [word, turn, steps, undoing];
  };
  const moves = algorithm.split(" ").map(move);
  const key = [
    ...picture.key,
    "A small letter, or a w, takes the layer behind the face along.",
    "M, E and S turn only a middle layer, the way that L, D and F turn.",
  ];
  // The link of a picture with no moves ends where they would begin.
  const link = picture.link && picture.link + encodeURIComponent(algorithm);
  return { ...picture, model: { ...usual, sources, layers }, moves, key, link };
}
