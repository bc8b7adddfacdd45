// Someone's own puzzle as far as they have painted it, with its history. It survives a reload.

import { recall, remember } from "../dom.js";
import { centreOf } from "../model.js";
import { BLANK } from "../scene/colours.js";

/** @import { Colour, Model, Solid } from "../model.js" */

const HISTORY_LENGTH = 300;

export class Painting {
  #key;
  /** @type {number[][]} Every state that undo and redo can reach, oldest first. */
  #history;
  #at;

  /**
   * @param {Model} model
   * @param {number} colourCount
   */
  constructor(model, colourCount) {
    this.model = model;
    this.solid = /** @type {Solid} */ (model.solid);
    /** @type {Colour[]} */
    this.palette = model.palette.slice(0, colourCount);
    this.#key = `painting.${model.name}.${colourCount}`;
    this.#history = [
      model.net.stickers.map((_, spot) =>
        this.isCentre(spot) ? this.faceOf(spot) % colourCount : BLANK,
      ),
    ];
    this.#at = 0;
    this.#restore(recall(this.#key));
  }

  /**
   * Takes what was saved, unless another version of the page left it in another shape.
   * @param {any} saved
   */
  #restore(saved) {
    /** @type {(list: any, length: number, fits: (item: any, at: number) => boolean) => boolean} */
    const isList = (list, length, fits) =>
      Array.isArray(list) && list.length === length && list.every(fits);
    const isState = (/** @type {unknown} */ state) =>
      isList(
        state,
        this.colours.length,
        (c, at) => c in this.palette || (c === BLANK && !this.isCentre(at)),
      );
    const isColour = (/** @type {any} */ colour) =>
      typeof colour?.name === "string" && isList(colour.rgb, 3, Number.isInteger);
    if (saved?.history?.[saved.at] && isList(saved.history, saved.history.length, isState)) {
      [this.#history, this.#at] = [saved.history, saved.at];
    }
    if (isList(saved?.palette, this.palette.length, isColour)) this.palette = saved.palette;
  }

  #save() {
    remember(this.#key, { history: this.#history, at: this.#at, palette: this.palette });
  }

  /** For each spot, a number in the palette or `BLANK`. */
  get colours() {
    return this.#history[this.#at];
  }

  /** How many stickers of each colour a real puzzle has. */
  get quota() {
    return this.colours.length / this.palette.length;
  }

  /** The sticker string. */
  get text() {
    return this.colours.map((colour) => this.model.palette[colour]?.symbol ?? "?").join("");
  }

  /**
   * A refusal quotes the letters of the sticker string, which mean less to a painter than names.
   * @param {string} refusal
   */
  withColourNames(refusal) {
    const names = new Map(this.palette.map(({ symbol, name }) => [symbol, name]));
    return refusal.replace(/`([A-Z](?: [A-Z])*)`/g, (_, /** @type {string} */ letters) =>
      letters
        .split(" ")
        .map((letter) => names.get(letter))
        .join("–"),
    );
  }

  /** @param {number} colour */
  count(colour) {
    return this.colours.filter((other) => other === colour).length;
  }

  /** @param {number} spot */
  faceOf(spot) {
    return Math.floor(spot / this.solid.cells.length);
  }

  /** @param {number} spot */
  isCentre(spot) {
    return spot === centreOf(this.solid, this.faceOf(spot));
  }

  /** @param {number} face */
  centre(face) {
    return this.colours[centreOf(this.solid, face)];
  }

  /**
   * Paints one sticker. A centre trades colours with the centre that had its new one.
   * @param {number} spot
   * @param {number} colour
   */
  paint(spot, colour) {
    const old = this.colours[spot];
    if (!this.isCentre(spot)) {
      this.#change((other, at) => (at === spot ? colour : other));
    } else if (colour !== BLANK) {
      const traded = { [old]: colour, [colour]: old };
      this.#change((other, at) => (this.isCentre(at) ? (traded[other] ?? other) : other));
    }
  }

  /** Wipes all but the centres. */
  clear() {
    this.#change((colour, spot) => (this.isCentre(spot) ? colour : BLANK));
  }

  /** Gives each blank sticker its centre's colour, which saves most of the work near the end. */
  fill() {
    this.#change((colour, spot) => (colour === BLANK ? this.centre(this.faceOf(spot)) : colour));
  }

  /** @param {(colour: number, spot: number) => number} recolour */
  #change(recolour) {
    const next = this.colours.map(recolour);
    if (next.every((colour, spot) => colour === this.colours[spot])) return;
    this.#history = [...this.#history.slice(0, this.#at + 1), next].slice(-HISTORY_LENGTH);
    this.#at = this.#history.length - 1;
    this.#save();
  }

  /** @param {1 | -1} direction */
  canTravel(direction) {
    return this.#at + direction in this.#history;
  }

  /**
   * Undoes or redoes one change.
   * @param {1 | -1} direction
   * @returns {number[]} The spots that changed.
   */
  travel(direction) {
    const before = this.colours;
    if (this.canTravel(direction)) this.#at += direction;
    this.#save();
    return [...before.keys()].filter((spot) => before[spot] !== this.colours[spot]);
  }

  /**
   * Changes how a colour looks or what it is called.
   * @param {number} colour
   * @param {Partial<Colour>} change
   */
  restyle(colour, change) {
    this.palette = this.palette.with(colour, { ...this.palette[colour], ...change });
    this.#save();
  }
}
