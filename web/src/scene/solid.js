// Draws a puzzle whose shape is known, with a move part of the way round.
//
// Parallel planes divide the turning layers from the rest, and all parts are convex. So the part
// furthest from the eye is drawn first, each without the faces that look away, and nothing else
// needs sorting.

import { drawArrows } from "./arrows.js";
import { frameAcross, layerOf, sectionOf, withSharpCorners } from "./blocks.js";
import { MARK_SIZE, inkOn, lit, markOf, rgbOf, stickerClass } from "./colours.js";
import { PLASTIC } from "./sketch.js";
import { dot, moved, turned } from "./vector.js";

/** @import { Block, Solid, Vector } from "../model.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Scene } from "./stage.js" */

/** How far a sticker stands out from its piece. */
const RELIEF = 0.028;
/** The radius of the disc that bears a face's name where no centre does. */
export const BADGE = 0.2;
/** @type {Vector} */
const SCREEN_UP = [0, 1, 0];

/** @param {number} radius */
const discOf = (radius) =>
  withSharpCorners(
    Array.from({ length: 24 }, (_, at) => [
      radius * Math.sin((at * Math.PI) / 12),
      radius * Math.cos((at * Math.PI) / 12),
    ]),
  );

/**
 * @param {Sketch} sketch
 * @param {(v: Vector) => Vector} see
 * @param {Solid} solid
 * @param {Scene} scene
 */
export function drawSolid(sketch, see, solid, scene) {
  const { model, move, arrow, progress = 0 } = scene;
  const [turning, asked] = [move, arrow].map((each) => each && model.blocks?.[each[1]]);
  if (move && turning && progress > 0) {
    const angle = (2 * Math.PI * move[2] * progress) / turning.order;
    drawTurning(sketch, see, solid, scene, turning, angle);
  } else {
    drawPart(sketch, see, solid, scene, () => true, see(SCREEN_UP));
  }
  if (arrow && asked) {
    const frames = solid.faces.map((face) => moved(face.frame, see));
    drawArrows(sketch, solid, frames, asked, arrow[2]);
  }
}

/**
 * @param {Sketch} sketch
 * @param {(v: Vector) => Vector} see
 * @param {Solid} solid
 * @param {Scene} scene
 * @param {Block} block
 * @param {number} angle
 */
function drawTurning(sketch, see, solid, scene, block, angle) {
  const [{ axis, cuts, layers }, plane] = [block, frameAcross(block.axis)];
  const spin = (/** @type {Vector} */ v) => see(turned(v, axis, angle));
  const parts = [
    { first: 1, last: layers[0] - 1, place: see },
    { first: layers[0], last: layers[1], place: spin },
    { first: layers[1] + 1, last: cuts.length + 1, place: see },
  ].filter(({ first, last }) => first <= last);
  const eyeLayer = 1 + cuts.filter((cut) => !sketch.faces(moved(plane, see), cut)).length;
  const distance = (/** @type {{ first: number, last: number }} */ { first, last }) =>
    Math.max(first - eyeLayer, eyeLayer - last);

  // A kilominx's corners reach past their planes, and leave holes through which its core shows.
  const core = sketch.path(frameAcross([0, 0, 1]), discOf(0.97 * solid.radius), 0);
  sketch.add("path", { d: core, fill: lit(PLASTIC) });
  for (const { first, last, place } of parts.sort((a, b) => distance(b) - distance(a))) {
    if (eyeLayer < first || eyeLayer > last) {
      const cut = eyeLayer < first ? cuts[first - 2] : cuts[last - 1];
      const d = sketch.path(moved(plane, place), sectionOf(solid, plane, cut), cut);
      sketch.add("path", { d, fill: lit(PLASTIC, 2.4), class: "plastic" });
    }
    const includes = (/** @type {number} */ spot) => {
      const layer = layerOf(solid, block, spot);
      return first <= layer && layer <= last;
    };
    drawPart(sketch, place, solid, scene, includes, see(SCREEN_UP));
  }
}

/**
 * @param {Sketch} sketch
 * @param {(v: Vector) => Vector} place
 * @param {Solid} solid
 * @param {Scene} scene
 * @param {(spot: number) => boolean} includes
 * @param {Vector} zenith Where the top of the puzzle looks.
 */
function drawPart(sketch, place, solid, { colours, look }, includes, zenith) {
  const { cells, centre, radius, fineness } = solid;
  const faces = solid.faces
    .map(({ frame }, face) => ({
      frame: moved(frame, place),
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
  const top = radius + RELIEF * fineness;
  for (const { frame, face, spots } of faces) {
    // A name stands square on an upright face, and turns to the reader on any other.
    const up = Math.abs(dot(frame.normal, zenith)) < 0.1 ? zenith : SCREEN_UP;
    const name = { text: look.faceNames[face], up, scale: fineness };
    for (const { cell, at, spot } of spots) {
      const rgb = rgbOf(look, colours[spot]);
      const flag = stickerClass(look, spot, colours[spot]);
      sketch.tile(frame, cell, [radius, top], rgb, { "data-spot": spot, class: flag });
      const mark = markOf(look, colours[spot]);
      if (at === centre) {
        sketch.label(frame, cell.centre, top, { ...name, size: 0.34, on: rgb, mark });
      } else if (mark) {
        const transform = sketch.onto(frame, cell.centre, top, MARK_SIZE * fineness);
        sketch.add("path", { d: mark, fill: inkOn(rgb), transform });
      }
    }
    if (centre === null && solid.turnsFaces && spots.length === cells.length) {
      sketch.add("path", {
        d: sketch.path(frame, discOf(BADGE * fineness), top),
        fill: lit(PLASTIC),
      });
      sketch.label(frame, [0, 0], top, { ...name, size: 0.22, on: PLASTIC });
    }
  }
}
