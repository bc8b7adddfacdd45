// Painting, one face at a time, by pointer or by keyboard.

import { byId, svg } from "../dom.js";
import { onKeys } from "../keys.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { faceOf } from "../model.js";
import { BLANK } from "../scene/colours.js";
import { drawNet } from "../scene/net.js";
import { drawFace, flatPath } from "./face.js";
import { onStrokes } from "./strokes.js";
import { drawSwatches, makeSchemeForm, makeSwatches } from "./swatches.js";

/** @import { Solid } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */
/** @import { Painting } from "./painting.js" */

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
  #paintsCentres = byId("paint-centres", HTMLInputElement);
  /** @type {SVGPathElement[]} These lie over the drawing, so that a redraw loses no focus. */
  #targets = [];
  /** Whether typing has gone past the face's last sticker, on which the focus then stays. */
  #isPastEnd = false;
  /** @type {Element | null} The button, ‹ or ›, that has just changed the face and has the focus. */
  #faceButton = null;
  #painting;
  #changed;

  /**
   * @param {Painting} painting
   * @param {(remark?: string) => void} changed Called whenever anything should be drawn again.
   */
  constructor(painting, changed) {
    this.#painting = painting;
    this.#changed = changed;
    /** @type {Record<string, () => void>} */
    const tools = {
      "previous-face": () => this.#tour(-1),
      "next-face": () => this.#tour(1),
      fill: () => this.#painting.fill(),
      clear: () => this.#painting.clear(),
    };
    for (const [id, tool] of Object.entries(tools)) byId(id).onclick = () => this.#use(tool);
    this.#paintsCentres.onchange = () => changed();
    const [map, surface] = [byId("map", SVGSVGElement), byId("surface", SVGSVGElement)];
    map.onclick = ({ target }) => {
      const { spot, face = this.face } = /** @type {SVGElement} */ (target).dataset;
      this.#use(() => this.#turnTo(spot ? faceOf(this.#painting.solid, +spot) : +face));
    };
    onStrokes(surface, (cell, isFirst) => {
      this.#focused()?.blur();
      if (isFirst || cell !== this.#painting.solid.centre) this.#paint(cell);
    });
    // The focus is on a sticker only for someone who types, and a click to another face keeps it.
    for (const part of [map, surface, byId("previous-face"), byId("next-face")]) {
      part.onmousedown = (event) => event.preventDefault();
    }
    document.addEventListener("focusout", () => {
      [this.#isPastEnd, this.#faceButton] = [false, null];
    });
    onKeys(byId("swatches"), (event) => this.#actionFor(event));
    this.mount(painting);
  }

  /** @param {Painting} painting */
  mount(painting) {
    const face = Number(recallInTab(`face.${painting.key}`));
    [this.#painting, this.#brush] = [painting, 0];
    this.face = face in painting.solid.faces ? face : 0;
    this.#paintsCentres.checked = false;
    makeSwatches(painting, (colour) => this.#use(() => (this.#brush = colour)));
    makeSchemeForm(painting, this.#changed);
    this.#targets = painting.solid.cells.map(({ piece }, cell) =>
      svg("path", { d: flatPath(piece), "data-cell": cell, role: "button" }),
    );
    byId("targets", SVGGElement).replaceChildren(...this.#targets);
  }

  /**
   * Goes to the first of these spots, unless one is on the face in hand.
   * @param {number[]} spots
   */
  reveal(spots) {
    const faces = spots.map((spot) => faceOf(this.#painting.solid, spot));
    if (faces.length > 0 && !faces.includes(this.face)) this.#turnTo(faces[0]);
  }

  /**
   * Undoes or redoes a change, and shows where it was. Typing goes on from there.
   * @param {1 | -1} direction
   */
  travel(direction) {
    const spots = this.#painting.travel(direction);
    this.reveal(spots);
    makeSchemeForm(this.#painting, this.#changed);
    if (spots.length !== 1 || !this.#focused()) return;
    this.#targets[spots[0] % this.#targets.length].focus();
    this.#isPastEnd = false;
    if (direction > 0) this.#advance();
  }

  /** @param {() => void} tool */
  #use(tool) {
    tool();
    this.#changed();
  }

  /** @param {number} cell */
  #paint(cell) {
    const painting = this.#painting;
    const { cells, centre } = painting.solid;
    const old = painting.centre(this.face);
    const trades = cell === centre && this.#brush !== old && this.#brush !== BLANK;
    if (trades && !this.#paintsCentres.checked) {
      this.#changed("Centres stay as they are. To move one, see “My puzzle has other colours”.");
      return;
    }
    painting.paint(this.face * cells.length + cell, this.#brush);
    const names = [old, this.#brush].map((colour) => painting.palette[colour]?.name);
    this.#changed(trades ? `The ${names.join(" and ")} centres have traded places.` : undefined);
  }

  /** @param {1 | -1} direction */
  #tour(direction) {
    const tour = tourOf(this.#painting.solid);
    this.#turnTo(tour[(tour.indexOf(this.face) + direction + tour.length) % tour.length]);
  }

  /** @param {number} face */
  #turnTo(face) {
    [this.face, this.#isPastEnd] = [face, false];
    rememberInTab(`face.${this.#painting.key}`, face);
    // A button keeps the focus, so that Enter presses it again and paints nothing.
    if (this.#focused()) this.#typingOrder()[0].focus();
    else this.#faceButton = document.querySelector(".canvas button:focus");
  }

  #focused() {
    return this.#targets.find((target) => target === document.activeElement);
  }

  #typingOrder() {
    return this.#targets.filter((_, cell) => cell !== this.#painting.solid.centre);
  }

  /**
   * The sticker that is typed so many after the one with the focus.
   * @param {1 | -1} offset
   * @returns {SVGPathElement | undefined}
   */
  #neighbour(offset) {
    const order = this.#typingOrder();
    return order[order.findIndex((target) => target === document.activeElement) + offset];
  }

  #advance() {
    const next = this.#neighbour(1);
    next?.focus();
    this.#isPastEnd = !next;
  }

  #retreat() {
    if (!this.#isPastEnd) this.#neighbour(-1)?.focus();
    this.#isPastEnd = false;
  }

  /** @param {KeyboardEvent} event */
  #actionFor({ key, ctrlKey, metaKey }) {
    if (ctrlKey || metaKey) return undefined;
    const button = { ArrowLeft: "previous-face", ArrowRight: "next-face" }[key];
    if (button) return () => byId(button).click();

    const cell = this.#focused()?.dataset.cell;
    if (cell && (key === " " || key === "Enter")) return () => this.#paint(+cell);
    if (cell && key === "Backspace") return () => this.#retreat();
    const letter = key.toUpperCase();
    const colour = this.#painting.palette.findIndex(({ symbol }) => symbol === letter);
    if (colour === BLANK && letter !== "X") return undefined;
    const target = this.#faceButton ? this.#typingOrder()[0] : this.#focused();
    return () => {
      this.#brush = colour;
      if (!target) return this.#changed();
      target.focus();
      this.#paint(Number(target.dataset.cell));
      this.#advance();
    };
  }

  /** @param {Scene} scene */
  draw(scene) {
    const painting = this.#painting;
    const [{ cells, centre, faces }, order] = [painting.solid, this.#typingOrder()];
    for (const [cell, target] of this.#targets.entries()) {
      const colour = painting.palette[painting.colours[this.face * cells.length + cell]];
      const place = order.indexOf(target) + 1;
      target.ariaLabel = `${place ? `Sticker ${place}` : "Centre"}: ${colour?.name ?? "blank"}`;
      target.tabIndex = cell !== centre || this.#paintsCentres.checked ? 0 : -1;
    }
    const number = tourOf(painting.solid).indexOf(this.face) + 1;
    const anyHold =
      centre === null && number === 1
        ? ". Take any hold: the faces are named as they lie in it."
        : "";
    byId("face-number").textContent = `Face ${number} of ${faces.length}${anyHold}`;
    byId("centres-choice").hidden = centre === null;
    drawFace(painting, scene, this.face);
    drawSwatches(painting, scene.look, this.#brush);
    drawNet(byId("map", SVGSVGElement), scene, this.face);
  }
}
