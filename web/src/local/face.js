// Draws the face that is being painted, and the guide to holding it.

import { byId, html, svg, updateChildren } from "../dom.js";
import { faceOf } from "../model.js";
import { lit, rgbOf } from "../scene/colours.js";
import { flatSticker } from "../scene/net.js";

/** @import { Outline, Solid } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */
/** @import { Painting } from "./painting.js" */

export const flatPath = (/** @type {Outline} */ outline) =>
  `M${outline.map(([a, b, c]) => `${a}Q${b} ${c}`).join("L")}Z`;

/**
 * The neighbour by which a face is held the right way up, and where that lies. A triangle stands on a side.
 * @param {Solid} solid
 * @param {number} face
 * @returns {[neighbour: number, words: string]}
 */
export function landmarkOf({ faces }, face) {
  const { neighbours } = faces[face];
  return neighbours.length === 3 ? [neighbours[1], "below it"] : [neighbours[0], "above it"];
}

/**
 * @param {Painting} painting
 * @param {Scene} scene
 * @param {number} face
 */
export function drawFace(painting, scene, face) {
  const { cells, bearings, fineness } = painting.solid;
  const box = bearings.length === 3 ? "-2 -2.25 4 3.6" : "-1.33 -1.27 2.66 2.62";
  const surface = byId("surface", SVGSVGElement);
  surface.setAttribute("viewBox", box);
  surface.dataset.sides = String(bearings.length);
  surface.style.setProperty("--fineness", String(fineness));
  const beside = bearings.map((bearing, side) =>
    svg(
      "g",
      { transform: `rotate(${(bearing * 180) / Math.PI})`, class: "neighbour" },
      ...barsAlong(painting, face, side).map(({ left, right, colour }) => {
        const fill = lit(rgbOf(scene.look, colour));
        return svg("rect", { x: left, y: -1.21, width: right - left, height: 0.1, rx: 0.05, fill });
      }),
    ),
  );
  updateChildren(byId("face", SVGGElement), [
    svg("path", {
      d: cells.map(({ piece }) => `M${piece.map(([, corner]) => corner).join("L")}Z`).join(""),
      class: "plate",
    }),
    ...cells.map(({ sticker, centre }, at) =>
      flatSticker(scene, face * cells.length + at, flatPath(sticker), centre),
    ),
    ...beside,
  ]);
  byId("guide").replaceChildren(...guide(painting, scene, face));
}

/**
 * What shows of the neighbour on one side: its centre, or else its stickers along that side.
 * @param {Painting} painting
 * @param {number} face
 * @param {number} side
 */
function barsAlong(painting, face, side) {
  const { solid, colours } = painting;
  const neighbour = solid.faces[face].neighbours[side];
  if (solid.centre !== null)
    return [{ left: -0.36, right: 0.36, colour: painting.centre(neighbour) }];
  const [sin, cos] = [Math.sin(solid.bearings[side]), Math.cos(solid.bearings[side])];
  return solid.cells.flatMap((cell, at) => {
    const onRim = cell.piece.filter(([, [x, y]]) => x * sin - y * cos > 0.999);
    const along = onRim.map(([, [x, y]]) => x * cos + y * sin);
    const piece = solid.pieces.find((spots) => spots.includes(face * solid.cells.length + at));
    const spot = piece?.find((each) => faceOf(solid, each) === neighbour);
    if (along.length < 2 || spot === undefined) return [];
    return [
      { left: Math.min(...along) + 0.04, right: Math.max(...along) - 0.04, colour: colours[spot] },
    ];
  });
}

/**
 * @param {Painting} painting
 * @param {Scene} scene
 * @param {number} face
 */
function guide(painting, scene, face) {
  const { solid } = painting;
  if (solid.centre === null) {
    const [neighbour, where] = landmarkOf(solid, face);
    const [own, other] = [face, neighbour].map((each) =>
      html("strong", {}, solid.faces[each].place),
    );
    return ["The ", own, " face towards you, the ", other, ` face ${where}`];
  }
  const named = (/** @type {number} */ each) => {
    const colour = painting.centre(each);
    const style = `--face: ${lit(rgbOf(scene.look, colour))}`;
    return html("b", { style }, painting.palette[colour].name);
  };
  // With six colours two faces share a centre, and only a third colour tells which is meant.
  const [above, right] = solid.faces[face].neighbours.map(named);
  return [named(face), " towards you, ", above, " above it, ", right, " to the right"];
}
