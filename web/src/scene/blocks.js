// What a block of layers is in space: the stickers that it holds, where a step takes them, and the
// shape of the puzzle where a plane cuts it.

import { faceOf } from "../model.js";
import { cross, dot, inSpace, plus, turned, unit } from "./vector.js";

/** @import { Block, Frame, Model, Outline, Picture, Point, Solid, Vector } from "../model.js" */

/**
 * The middle of a sticker.
 * @param {Solid} solid
 * @param {number} spot
 */
export function pointOf(solid, spot) {
  const { centre } = solid.cells[spot % solid.cells.length];
  return inSpace(solid.faces[faceOf(solid, spot)].frame, centre, solid.radius);
}

/**
 * The layer that a sticker is in, counted from 1 at the tip of a block's axis.
 * @param {Solid} solid
 * @param {Pick<Block, "axis" | "cuts">} block
 * @param {number} spot
 */
export function layerOf(solid, { axis, cuts }, spot) {
  const height = dot(pointOf(solid, spot), axis);
  return 1 + cuts.filter((cut) => height < cut).length;
}

/**
 * The spot that each spot is filled from, in one clockwise step of a block.
 * @param {Solid} solid
 * @param {Pick<Block, "axis" | "cuts" | "order" | "layers">} block
 */
export function sourcesOf(solid, block) {
  const count = solid.faces.length * solid.cells.length;
  const points = Array.from({ length: count }, (_, spot) => pointOf(solid, spot));
  return points.map((point, spot) => {
    const layer = layerOf(solid, block, spot);
    if (layer < block.layers[0] || layer > block.layers[1]) return spot;
    const [x, y, z] = turned(point, block.axis, (-2 * Math.PI) / block.order);
    return points.findIndex(
      ([a, b, c]) => Math.abs(a - x) + Math.abs(b - y) + Math.abs(c - z) < 0.01,
    );
  });
}

/**
 * A puzzle's model, with the moves that a picture makes.
 * @param {Model} model
 * @param {Picture} picture
 * @returns {Model}
 */
export function withBlocks(model, { blocks }) {
  const { solid } = model;
  if (!solid || !blocks) return model;
  const sources = [...model.sources];
  for (const [turn, block] of Object.entries(blocks)) sources[+turn] = sourcesOf(solid, block);
  return { ...model, blocks, sources };
}

/**
 * A plane at right angles to an axis.
 * @param {Vector} normal
 * @returns {Frame}
 */
export function frameAcross(normal) {
  const right = unit(cross(normal, Math.abs(normal[1]) > 0.9 ? [0, 0, 1] : [0, 1, 0]));
  return { normal, right, down: cross(right, normal) };
}

/** @type {(points: Point[]) => Outline} */
export const withSharpCorners = (points) => points.map((point) => [point, point, point]);

/**
 * The puzzle's outline in a plane, so far along its normal.
 * @param {Solid} solid
 * @param {Frame} frame
 * @param {number} depth
 */
export function sectionOf({ faces, radius }, frame, depth) {
  /** @type {Point[]} */
  let corners = [
    [-9, -9],
    [9, -9],
    [9, 9],
    [-9, 9],
  ];
  for (const face of faces) {
    const beyond = (/** @type {Point} */ point) =>
      dot(inSpace(frame, point, depth), face.frame.normal) - radius;
    corners = corners.flatMap((corner, at) => {
      const next = corners[(at + 1) % corners.length];
      const [here, there] = [beyond(corner), beyond(next)];
      const [x, y] = plus(
        [...corner, 0],
        [next[0] - corner[0], next[1] - corner[1], 0],
        here / (here - there),
      );
      /** @type {Point[]} */
      const crossing = here * there < 0 ? [[x, y]] : [];
      return here <= 0 ? [corner, ...crossing] : crossing;
    });
  }
  return withSharpCorners(corners);
}
