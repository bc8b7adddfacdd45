// Painting, one face at a time: the large face, the guide to holding it, and the tools.

import { byId, html, onKeys, svg } from "../dom.js";
import { BLANK, lit, rgbOf } from "../scene/colours.js";
import { drawNet, flatSticker } from "../scene/net.js";
import { drawSwatches, makeSchemeForm, makeSwatches } from "./swatches.js";

/** @import { Outline, Solid } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */
/** @import { Painting } from "./painting.js" */

const flatPath = (/** @type {Outline} */ outline) =>
  `M${outline.map(([a, b, c]) => `${a}Q${b} ${c}`).join("L")}Z`;

/** The faces from the top down and round to the right, so that each is a small turn from the last. */
function tourOf(/** @type {Solid} */ { faces }) {
  const rank = (/** @type {number} */ face) => {
    const [x, y, z] = faces[face].frame.normal;
    return -100 * y + ((Math.atan2(x, z) + 2 * Math.PI + 0.01) % (2 * Math.PI));
  };
  return [...faces.keys()].sort((a, b) => rank(a) - rank(b));
}

export class Easel {
  face = 0;
  #brush = 0;
  #painting;
  #changed;

  /**
   * @param {Painting} painting
   * @param {() => void} changed Called whenever anything should be drawn again.
   */
  constructor(painting, changed) {
    this.#painting = painting;
    this.#changed = changed;
    /** @type {Record<string, () => void>} */
    const tools = {
      "previous-face": () => this.#tour(-1),
      "next-face": () => this.#tour(1),
      undo: () => this.reveal(this.#painting.travel(-1)),
      redo: () => this.reveal(this.#painting.travel(1)),
      fill: () => this.#painting.fill(),
      clear: () => this.#painting.clear(),
    };
    for (const [id, tool] of Object.entries(tools)) byId(id).onclick = () => this.#use(tool);
    byId("map", SVGSVGElement).onclick = ({ target }) => {
      const { spot, face = this.face } = /** @type {SVGElement} */ (target).dataset;
      this.#use(() => (this.face = spot ? this.#painting.faceOf(Number(spot)) : Number(face)));
    };
    onKeys(byId("swatches"), (event) => this.#actionFor(event));
    this.mount(painting);
  }

  /** @param {Painting} painting */
  mount(painting) {
    [this.#painting, this.face, this.#brush] = [painting, 0, 0];
    makeSwatches(painting, (colour) => this.#use(() => (this.#brush = colour)));
    makeSchemeForm(painting, this.#changed);
    // These lie over the drawing and outlast it, so that a redraw loses no focus and no stroke.
    const targets = painting.solid.cells.map(({ piece }, cell) => {
      const target = svg("path", {
        d: flatPath(piece),
        "data-cell": cell,
        role: "button",
        tabindex: 0,
      });
      target.onpointerdown = ({ pointerId, button }) => {
        // A finger may then slide on to other stickers, as a mouse does.
        target.releasePointerCapture(pointerId);
        if (button === 0) this.#paint(cell);
      };
      // With the focus on a sticker, a colour's key would paint it.
      target.onmousedown = (event) => event.preventDefault();
      target.onpointerenter = ({ buttons }) => {
        if (buttons === 1 && cell !== painting.solid.centre) this.#paint(cell);
      };
      return target;
    });
    byId("targets", SVGGElement).replaceChildren(...targets);
  }

  /**
   * Goes to the first of these spots, unless one is on the face in hand.
   * @param {number[]} spots
   */
  reveal(spots) {
    const faces = spots.map((spot) => this.#painting.faceOf(spot));
    if (faces.length > 0 && !faces.includes(this.face)) this.face = faces[0];
  }

  /** @param {() => void} tool */
  #use(tool) {
    tool();
    this.#changed();
  }

  /** @param {number} cell */
  #paint(cell) {
    const spot = this.face * this.#painting.solid.cells.length + cell;
    this.#use(() => this.#painting.paint(spot, this.#brush));
  }

  /** @param {1 | -1} direction */
  #tour(direction) {
    const tour = tourOf(this.#painting.solid);
    this.face = tour[(tour.indexOf(this.face) + direction + tour.length) % tour.length];
  }

  /** @param {KeyboardEvent} event */
  #actionFor({ key, ctrlKey, metaKey, shiftKey, target }) {
    const letter = key.toUpperCase();
    const tool =
      ctrlKey || metaKey
        ? { Z: shiftKey ? "redo" : "undo", Y: "redo" }[letter]
        : { ArrowLeft: "previous-face", ArrowRight: "next-face" }[key];
    if (tool) return () => byId(tool).click();
    if (ctrlKey || metaKey) return undefined;

    const focus = /** @type {SVGElement} */ (target);
    const { cell } = focus.dataset;
    if (cell && (key === " " || key === "Enter")) return () => this.#paint(+cell);
    const colour = this.#painting.palette.findIndex(({ symbol }) => symbol === letter);
    if (colour === BLANK && letter !== "X") return undefined;
    return () => {
      this.#use(() => (this.#brush = colour));
      if (!cell) return;
      this.#paint(+cell);
      /** @type {SVGElement | null} */ (focus.nextElementSibling)?.focus();
    };
  }

  /** @param {Scene} scene */
  draw(scene) {
    const [painting, { look }] = [this.#painting, scene];
    const { cells, faces } = painting.solid;
    const { neighbours } = faces[this.face];
    const first = this.face * cells.length;
    const tint = (/** @type {number} */ face) => lit(rgbOf(look, painting.centre(face)));
    const named = (/** @type {number} */ face) =>
      html("b", { style: `--face: ${tint(face)}` }, look.palette[painting.centre(face)].name);

    const beside = neighbours.map((face, side) =>
      svg(
        "g",
        { transform: `rotate(${(360 * side) / neighbours.length})`, class: "neighbour" },
        svg("rect", { x: -0.36, y: -1.21, width: 0.72, height: 0.1, rx: 0.05, fill: tint(face) }),
      ),
    );
    byId("face", SVGGElement).replaceChildren(
      svg("path", {
        d: cells.map(({ piece }) => `M${piece.map(([, corner]) => corner).join("L")}Z`).join(""),
        class: "plate",
      }),
      ...cells.map(({ sticker, centre }, at) =>
        flatSticker(scene, first + at, flatPath(sticker), centre),
      ),
      ...beside,
    );
    for (const [at, target] of [...byId("targets", SVGGElement).children].entries()) {
      const name = look.palette[painting.colours[first + at]]?.name ?? "blank";
      target.ariaLabel = `${painting.isCentre(first + at) ? "Centre" : `Sticker ${at + 1}`}: ${name}`;
    }

    const number = tourOf(painting.solid).indexOf(this.face) + 1;
    byId("face-number").textContent = `Face ${number} of ${faces.length}`;
    // With six colours two faces share a centre, and only a third colour tells which is meant.
    const [above, right] = neighbours.map(named);
    byId("guide").replaceChildren(
      named(this.face),
      " towards you, ",
      above,
      " above it, ",
      right,
      " to the right",
    );
    byId("undo", HTMLButtonElement).disabled = !painting.canTravel(-1);
    byId("redo", HTMLButtonElement).disabled = !painting.canTravel(1);
    drawSwatches(painting, look, this.#brush);
    drawNet(byId("map", SVGSVGElement), scene, this.face);
  }
}
