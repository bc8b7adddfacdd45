// Draws the magic board: eight tiles that slide on a tray, and hop over those in their way.

import { lit, rgbOf } from "./colours.js";
import { PLASTIC } from "./sketch.js";
import { moved, scaled } from "./vector.js";

/** @import { Outline, Point, Vector } from "../model.js" */
/** @import { Sketch } from "./sketch.js" */
/** @import { Scene } from "./stage.js" */

const THICKNESS = 0.2;
const HOP = 0.62;

/**
 * A rounded rectangle.
 * @param {Point} centre
 * @param {Point} reach Half its width and height.
 * @param {number} turn Clockwise.
 * @returns {Outline}
 */
function slab([x, y], [wide, high], turn = 0) {
  const [sin, cos, round] = [Math.sin(turn), Math.cos(turn), 0.22 * Math.sqrt(high)];
  /** @type {(a: number, b: number) => Point} */
  const at = (a, b) => [x + a * cos - b * sin, y + a * sin + b * cos];
  return [
    [at(wide - round, -high), at(wide, -high), at(wide, round - high)],
    [at(wide, high - round), at(wide, high), at(wide - round, high)],
    [at(round - wide, high), at(-wide, high), at(-wide, high - round)],
    [at(-wide, round - high), at(-wide, -high), at(round - wide, -high)],
  ];
}

/**
 * Where the tile that starts at `spot` is, part of the way through an operation.
 * @param {Scene} scene
 * @param {number} spot
 * @returns {{ centre: Point, lift: number, turn: number }}
 */
function tilePose({ model, move, progress = 0 }, spot) {
  const { centres, size } = model.net;
  /** @type {(spot: number) => Point} */
  const place = (at) => [centres[at][0] - size[0] / 2, centres[at][1] - size[1] / 2];
  const sources = move ? model.sources[move[1]] : centres.map((_, at) => at);
  const [[x, y], [endX, endY]] = [place(spot), place(sources.indexOf(spot))];
  const [across, down] = [endX - x, endY - y];
  const lift = HOP * Math.sqrt(Math.sin(Math.PI * progress));
  // An operation that leaves some tiles alone turns the others as one block.
  if ((across || down) && sources.some((source, at) => source === at)) {
    const turn = (progress * Math.PI) / 2;
    const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
    return { centre: [x * cos - y * sin, x * sin + y * cos], lift, turn };
  }
  const hops = down > 0 || Math.abs(across) > 1;
  return { centre: [x + across * progress, y + down * progress], lift: hops ? lift : 0, turn: 0 };
}

/**
 * @param {Sketch} sketch
 * @param {(v: Vector) => Vector} see
 * @param {Scene} scene
 */
export function drawBoard(sketch, see, scene) {
  const frame = moved({ normal: [0, 0, 1], right: [1, 0, 0], down: [0, -1, 0] }, see);
  const [wide, high] = scene.model.net.size.map((length) => length / 2 + 0.14);
  const tray = slab([0, 0], [wide, high]);
  sketch.tile(
    frame,
    { centre: [0, 0], sticker: tray },
    [-0.26, 0],
    PLASTIC.map((c) => c * 3),
    {},
  );
  const well = slab([0, 0], [wide - 0.11, high - 0.11]);
  sketch.add("path", { d: sketch.path(frame, well, 0), fill: lit(PLASTIC, 0.7) });

  const tiles = scene.colours.map((tile, spot) => ({ tile, spot, ...tilePose(scene, spot) }));
  const nearness = (/** @type {Point} */ [x, y]) => x * frame.right[2] + y * frame.down[2];
  tiles.sort((a, b) => a.lift - b.lift || nearness(a.centre) - nearness(b.centre));
  const shapeOf = (/** @type {{ centre: Point, turn: number }} */ { centre, turn }) =>
    slab(centre, [0.455, 0.455], turn);
  const lifted = tiles.filter(({ lift }) => lift > 0);
  for (const pose of tiles) {
    if (pose === lifted[0]) {
      const d = lifted.map((tile) => sketch.path(frame, shapeOf(tile), THICKNESS)).join("");
      sketch.add("path", { d, class: "shadow", opacity: pose.lift / HOP });
    }
    const { tile, spot, centre, lift } = pose;
    const [rgb, top] = [rgbOf(scene.look, tile), lift + THICKNESS];
    sketch.tile(frame, { centre, sticker: shapeOf(pose) }, [lift, top], rgb, { "data-spot": spot });
    sketch.label(frame, centre, top, {
      text: String(tile + 1),
      size: 0.5,
      on: rgb,
      up: scaled(frame.down, -1),
    });
  }
}
