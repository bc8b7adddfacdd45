// Arrows that show the turn to make: one round a face that turns, and one along each layer of any
// other block.

import { layerOf, withSharpCorners } from "./blocks.js";
import { cross, dot, unit } from "./vector.js";

/** @import { Block, Frame, Point, Solid } from "../model.js" */
/** @import { Sketch } from "./sketch.js" */

/**
 * @param {Sketch} sketch
 * @param {Solid} solid
 * @param {Frame[]} frames The faces as they are seen.
 * @param {Block} block
 * @param {number} steps
 */
export function drawArrows(sketch, solid, frames, block, steps) {
  const [first, last] = block.layers;
  /** @type {(face: number, points: Point[], lift: number) => void} */
  const draw = (face, points, lift) => {
    if (!sketch.faces(frames[face], solid.radius)) return;
    const at = (/** @type {number} */ height) =>
      sketch.path(frames[face], withSharpCorners(points), solid.radius + height);
    sketch.add("path", { d: at(0.05), class: "shadow" });
    sketch.add("path", { d: at(lift), class: "arrow" });
  };
  const turnsOneFace = block.face !== null && last === 1 && block.cuts.length > 0;
  for (let layer = first; layer <= last && !turnsOneFace; layer++) {
    for (const face of frames.keys()) {
      const points = straightArrow(solid, face, block, layer, Math.sign(steps));
      if (points) draw(face, points, 0.07);
    }
  }
  if (block.face !== null && first === 1) {
    draw(block.face, roundArrow(frames[block.face], block.order, steps), 0.16);
  }
}

/**
 * As long as the turn, and centred on the side of the face that is highest on the screen.
 * @param {Frame} frame
 * @param {number} order
 * @param {number} steps
 * @returns {Point[]}
 */
function roundArrow(frame, order, steps) {
  const sweep = (2 * Math.PI * steps) / order + Math.sign(steps) * 0.4;
  const tip = Math.atan2(frame.right[1], -frame.down[1]) + sweep / 2;
  const neck = tip - Math.sign(steps) * 0.42;
  const shaft = Array.from({ length: 25 }, (_, i) => tip - sweep + ((neck - tip + sweep) * i) / 24);
  const polar = [
    ...shaft.map((angle) => [angle, 0.8]),
    [neck, 0.92],
    [tip, 0.72],
    [neck, 0.54],
    ...shaft.reverse().map((angle) => [angle, 0.66]),
  ];
  return polar.map(([angle, distance]) => [
    Math.sin(angle) * distance,
    -Math.cos(angle) * distance,
  ]);
}

/**
 * Along a layer's stickers on one face, if it crosses that face.
 * @param {Solid} solid
 * @param {number} face
 * @param {Block} block
 * @param {number} layer
 * @param {number} way 1 for clockwise, or -1.
 * @returns {Point[] | undefined}
 */
function straightArrow(solid, face, block, layer, way) {
  const { normal, right, down } = solid.faces[face].frame;
  const first = face * solid.cells.length;
  const cells = solid.cells.filter((_, at) => layerOf(solid, block, first + at) === layer);
  if (cells.length === 0 || Math.abs(dot(normal, block.axis)) > 0.99) return undefined;
  const travel = unit(cross(normal, block.axis));
  const [x, y] = [right, down].map((axis) => way * dot(travel, axis));
  const [along, across] = [
    cells.map(({ centre: [a, b] }) => a * x + b * y),
    cells.map(({ centre: [a, b] }) => b * x - a * y),
  ];
  const [size, middle] = [solid.fineness, across.reduce((sum, each) => sum + each) / cells.length];
  const spare = (cells.length === 1 ? 0.26 : 0.1) * size;
  const [tail, tip] = [Math.min(...along) - spare, Math.max(...along) + spare];
  const [neck, shaft, barb] = [tip - 0.28 * size, 0.055 * size, 0.17 * size];
  const half = [
    [tail, shaft],
    [neck, shaft],
    [neck, barb],
  ];
  const whole = [...half, [tip, 0], ...half.map(([a, b]) => [a, -b]).reverse()];
  return whole.map(([a, b]) => [a * x - (middle + b) * y, a * y + (middle + b) * x]);
}
