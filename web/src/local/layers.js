// Algorithms with the cube's wide and slice moves, which the solver's pictures do not hold.

import { data } from "../model.js";

/** @import { Block, Move, Picture, Solid } from "../model.js" */

const WORD = /^(?:([URFDLB])(w?)|([urfdlb])|([MES]))(2?)('?)$/;
/** The face that each slice turns like. */
const SLICES = { M: "L", E: "D", S: "F" };

/** @param {string} algorithm */
export const isCubeAlgorithm = (algorithm) => algorithm.split(" ").every((word) => WORD.test(word));

/**
 * A cube's picture, with an algorithm to play on it.
 * @param {Picture} picture
 * @param {string} algorithm
 * @returns {Picture}
 */
export function withAlgorithm(picture, algorithm) {
  const { faces, radius } = /** @type {Solid} */ (data.models[picture.puzzle].solid);
  /** @type {Block[]} */
  const blocks = [];
  /** @type {(word: string) => Move} */
  const move = (word) => {
    const [, capital, w, small, slice, two, prime] = WORD.exec(word) ?? [];
    const name = capital ?? small?.toUpperCase() ?? SLICES[/** @type {keyof SLICES} */ (slice)];
    const face = faces.findIndex((each) => each.name === name);
    const steps = (two ? 2 : 1) * (prime ? -1 : 1);
    const undoing = two ? word : prime ? word.slice(0, -1) : `${word}'`;
    const [{ frame, place }, cuts] = [faces[face], [radius / 3, -radius / 3]];
    /** @type {Block["layers"]} */
    const layers = [slice ? 2 : 1, capital && !w ? 1 : 2];
    blocks.push({ axis: frame.normal, order: 4, cuts, layers, face, place, noun: "face" });
    return [word, blocks.length - 1, steps, undoing];
  };
  const moves = algorithm.split(" ").map(move);
  const key = [
    ...picture.key,
    "A small letter, or a w, takes the layer behind the face along.",
    "M, E and S turn only a middle layer, the way that L, D and F turn.",
  ];
  // The link of a picture with no moves ends where they would begin.
  const link = picture.link && picture.link + encodeURIComponent(algorithm);
  return { ...picture, blocks, moves, key, link };
}
