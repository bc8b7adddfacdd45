// The puzzle unfolded, so that every sticker shows at once.

import { svg, updateChildren } from "../dom.js";
import { MARK_SIZE, inkOn, lit, markOf, rgbOf, stickerClass } from "./colours.js";
import { PLASTIC } from "./sketch.js";
import { BADGE } from "./solid.js";

/** @import { Point } from "../model.js" */
/** @import { Scene } from "./stage.js" */

/**
 * One sticker seen flat, with its label or its mark.
 * @param {Scene} scene
 * @param {number} spot
 * @param {string} d Its outline.
 * @param {Point} centre
 */
export function flatSticker({ model: { solid }, look, colours }, spot, d, [x, y]) {
  const [rgb, count] = [rgbOf(look, colours[spot]), solid?.cells.length ?? 1];
  const name = spot % count === solid?.centre ? look.faceNames[Math.floor(spot / count)] : "";
  const [label, mark] = solid ? [name, markOf(look, colours[spot])] : [`${colours[spot] + 1}`, ""];
  const flag = stickerClass(look, spot, colours[spot]);
  const shapes = svg("g", {}, svg("path", { d, fill: lit(rgb), "data-spot": spot, class: flag }));
  const scale = solid?.fineness ?? 1;
  /** @type {(down: number, size: number) => import("../dom.js").Attributes} */
  const inked = (down, size) => ({
    transform: `translate(${x} ${y + (label && mark ? down * scale : 0)}) scale(${size * scale})`,
    fill: inkOn(rgb),
  });
  if (label) shapes.append(svg("text", { y: 7, ...inked(0.13, mark ? 0.013 : 0.019) }, label));
  if (mark) shapes.append(svg("path", { d: mark, ...inked(-0.15, MARK_SIZE) }));
  return shapes;
}

/**
 * @param {SVGSVGElement} element
 * @param {Scene} scene
 * @param {number} [face] The one to point out.
 */
export function drawNet(element, scene, face) {
  const { size, plates, stickers, centres } = scene.model.net;
  element.setAttribute("viewBox", `-0.15 -0.15 ${size[0] + 0.3} ${size[1] + 0.3}`);
  updateChildren(element, [
    ...plates.map((d, at) =>
      svg("path", { d, fill: lit(PLASTIC), "data-face": at, class: at === face ? "chosen" : "" }),
    ),
    ...stickers.map((d, spot) => flatSticker(scene, spot, d, centres[spot])),
    ...badges(scene),
  ]);
}

/**
 * The faces' names, where no centre bears them.
 * @param {Scene} scene
 */
function badges({ model: { solid, net }, look }) {
  if (solid?.centre !== null || !solid.turnsFaces) return [];
  return net.middles.map(([x, y], face) =>
    svg(
      "g",
      { class: "badge", transform: `translate(${x} ${y}) scale(${solid.fineness})` },
      svg("circle", { r: BADGE, fill: lit(PLASTIC) }),
      svg("text", { y: 7, transform: "scale(0.012)", fill: inkOn(PLASTIC) }, look.faceNames[face]),
    ),
  );
}
