// Draws a megaminx or a cube, with a move part of the way round.
//
// Parallel planes divide the turning layers from the rest, and all parts are convex. So a part beyond
// such a plane is drawn first, each without the faces that look away, and nothing needs sorting.

import { axisOf, isInLayer } from "../model.js";
import { MARK_SIZE, inkOn, lit, markOf, rgbOf, stickerClass } from "./colours.js";
import { PLASTIC } from "./sketch.js";
import { dot, moved, turned } from "./vector.js";

/** @import { Frame, Move, Outline, Point, Solid, Vector } from "../model.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Scene } from "./stage.js" */

/** How far a sticker stands out from its piece. */
const RELIEF = 0.028;
/** @type {Vector} */
const SCREEN_UP = [0, 1, 0];

/**
 * @param {Sketch} sketch
 * @param {(v: Vector) => Vector} see
 * @param {Solid} solid
 * @param {Scene} scene
 */
export function drawSolid(sketch, see, solid, scene) {
  const { model, move, arrow, progress = 0 } = scene;
  const frames = solid.faces.map((face) => moved(face.frame, see));
  /** @type {(part: Frame[], includes: (spot: number) => boolean) => void} */
  const draw = (part, includes) => drawPart(sketch, solid, scene, part, includes, frames[0].normal);
  if (move && progress > 0) {
    const [face, layers] = [axisOf(model, move), model.layers?.[move[1]]];
    const angle = (2 * Math.PI * move[2] * progress) / solid.faces[face].neighbours.length;
    const spun = frames.map((frame) => moved(frame, (v) => turned(v, frames[face].normal, angle)));
    // The outer layers that part from the middle, each as its face and its frames.
    const outer = [{ face, frames: layers?.isSlice ? frames : spun }];
    const opposite = frames.findIndex(({ normal }) => dot(normal, frames[face].normal) < -0.99);
    if (layers) outer.push({ face: opposite, frames });
    const middle = layers ? spun : frames;
    const isNear = (/** @type {{ face: number }} */ layer) =>
      sketch.faces(frames[layer.face], solid.depth);
    const drawSection = (/** @type {Frame} */ frame) => {
      const d = sketch.path(frame, solid.section, solid.depth);
      sketch.add("path", { d, fill: lit(PLASTIC, 2.4), class: "plastic" });
    };
    for (const layer of outer.filter((each) => !isNear(each))) {
      draw(layer.frames, (spot) => isInLayer(model, layer.face, spot));
      drawSection(layer.frames[layer.face]);
    }
    draw(middle, (spot) => outer.every((layer) => !isInLayer(model, layer.face, spot)));
    for (const layer of outer.filter(isNear)) {
      drawSection(middle[layer.face]);
      draw(layer.frames, (spot) => isInLayer(model, layer.face, spot));
    }
  } else {
    draw(frames, () => true);
  }
  // An arrow on the face would ask for the wrong layer.
  if (arrow && !model.layers?.[arrow[1]]?.isSlice) {
    drawArrow(sketch, solid, frames[axisOf(model, arrow)], arrow);
  }
}

/**
 * @param {Sketch} sketch
 * @param {Solid} solid
 * @param {Scene} scene
 * @param {Frame[]} frames
 * @param {(spot: number) => boolean} includes
 * @param {Vector} zenith Where the top face looks.
 */
function drawPart(sketch, { cells, centre, radius }, { colours, look }, frames, includes, zenith) {
  const faces = frames
    .map((frame, face) => ({
      frame,
      face,
      spots: cells
        .map((cell, at) => ({ cell, at, spot: face * cells.length + at }))
        .filter(({ spot }) => includes(spot)),
    }))
    .filter(({ frame, spots }) => spots.length > 0 && sketch.faces(frame, radius));
  for (const { frame, spots } of faces) {
    const d = spots.map(({ cell }) => sketch.path(frame, cell.piece, radius)).join("");
    sketch.add("path", { d, fill: lit(PLASTIC), class: "plastic" });
  }
  const top = radius + RELIEF;
  for (const { frame, face, spots } of faces) {
    for (const { cell, at, spot } of spots) {
      const rgb = rgbOf(look, colours[spot]);
      const flag = stickerClass(look, spot, colours[spot]);
      sketch.tile(frame, cell, [radius, top], rgb, { "data-spot": spot, class: flag });
      const mark = markOf(look, colours[spot]);
      if (at === centre) {
        // A name stands square on an upright face, and turns to the reader on any other.
        const up = Math.abs(dot(frame.normal, zenith)) < 0.1 ? zenith : SCREEN_UP;
        sketch.label(frame, cell.centre, top, {
          text: look.faceNames[face],
          size: 0.34,
          on: rgb,
          up,
          mark,
        });
      } else if (mark) {
        const transform = sketch.onto(frame, cell.centre, top, MARK_SIZE);
        sketch.add("path", { d: mark, fill: inkOn(rgb), transform });
      }
    }
  }
}

/**
 * An arrow that floats over a face, as long as the turn to make.
 * @param {Sketch} sketch
 * @param {Solid} solid
 * @param {Frame} frame
 * @param {Move} move
 */
function drawArrow(sketch, solid, frame, [, , steps]) {
  if (!sketch.faces(frame, solid.radius)) return;
  const sweep = (2 * Math.PI * steps) / solid.faces[0].neighbours.length + Math.sign(steps) * 0.4;
  // Centred on the side of the face that is highest on the screen.
  const tip = Math.atan2(frame.right[1], -frame.down[1]) + sweep / 2;
  const neck = tip - Math.sign(steps) * 0.42;
  const shaft = Array.from({ length: 25 }, (_, i) => tip - sweep + ((neck - tip + sweep) * i) / 24);
  const polar = [
    ...shaft.map((angle) => [angle, 0.8]),
    ...[
      [neck, 0.92],
      [tip, 0.72],
      [neck, 0.54],
    ],
    ...shaft.reverse().map((angle) => [angle, 0.66]),
  ];
  /** @type {Outline} */
  const outline = polar.map(([angle, distance]) => {
    /** @type {Point} */
    const point = [Math.sin(angle) * distance, -Math.cos(angle) * distance];
    return [point, point, point];
  });
  sketch.add("path", {
    d: sketch.path(frame, outline, solid.radius + 0.05),
    class: "shadow",
  });
  sketch.add("path", { d: sketch.path(frame, outline, solid.radius + 0.16), class: "arrow" });
}
