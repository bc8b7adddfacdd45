// Someone's own puzzle as far as they have painted it, with its history. It survives a reload.

import { centreOf, faceOf, isCentre } from "../model.js";
import { BLANK } from "../scene/colours.js";
import { History } from "./history.js";
import { readSaved, writeSaved } from "./saved.js";

/** @import { Colour, Model, Solid } from "../model.js" */
/** @import { Canvas } from "./saved.js" */

const HISTORY_LENGTH = 300;

/**
 * The colours once the centres that have two of them have traded.
 * @param {Solid} solid
 * @param {number[]} colours
 * @param {number} one
 * @param {number} other
 */
export function withCentresTraded(solid, colours, one, other) {
  const traded = { [one]: other, [other]: one };
  return colours.map((colour, spot) =>
    isCentre(solid, spot) ? (traded[colour] ?? colour) : colour,
  );
}

export class Painting {
  #usualPalette;
  /** Nothing painted, and the centres in their usual order. */
  #blank;
  /** @type {History<Canvas>} */
  #history;

  /**
   * @param {Model} model
   * @param {number} colourCount
   */
  constructor(model, colourCount) {
    this.model = model;
    this.solid = /** @type {Solid} */ (model.solid);
    this.key = `painting.${model.name}.${colourCount}`;
    const palette = (this.#usualPalette = model.palette.slice(0, colourCount));
    const colours = (this.#blank = model.net.stickers.map((_, spot) =>
      isCentre(this.solid, spot) ? faceOf(this.solid, spot) % colourCount : BLANK,
    ));
    const read = (/** @type {unknown} */ saved) => readSaved(saved, palette, colours);
    const format = { key: this.key, length: HISTORY_LENGTH, read, write: writeSaved };
    this.#history = new History(format, { colours, palette });
  }

  /** For each spot, a number in the palette or `BLANK`. */
  get colours() {
    return this.#history.state.colours;
  }

  /** The shades and the names as they were given, even if two names are the same. */
  get givenPalette() {
    return this.#history.state.palette;
  }

  /** The same, with its letter added to any name that would not tell a colour from another. */
  get palette() {
    return this.givenPalette.map((colour, at) =>
      this.sharesName(at) ? { ...colour, name: `${colour.name} (${colour.symbol})` } : colour,
    );
  }

  /** @param {number} colour */
  sharesName(colour) {
    const names = this.givenPalette.map(({ name }) => name.toLowerCase());
    return names.some((name, other) => other !== colour && name === names[colour]);
  }

  /** How many stickers of each colour a real puzzle has. */
  get quota() {
    return this.colours.length / this.palette.length;
  }

  /** The colours whose centres are not where they usually are. */
  get movedCentres() {
    return this.palette.filter((_, colour) => this.centre(colour) !== colour);
  }

  /** The sticker string, of the painting or of other colours on the same puzzle. */
  text(colours = this.colours) {
    return colours.map((colour) => this.model.palette[colour]?.symbol ?? "?").join("");
  }

  /** @param {number} colour */
  count(colour) {
    return this.colours.filter((other) => other === colour).length;
  }

  /**
   * The colour of a face's centre, or its usual one if no centre is fixed.
   * @param {number} face
   */
  centre(face) {
    if (this.solid.centre === null) return face;
    return this.colours[centreOf(this.solid, face)];
  }

  /**
   * Paints one sticker. A centre trades colours with the centre that had its new one.
   * @param {number} spot
   * @param {number} colour
   */
  paint(spot, colour) {
    if (!isCentre(this.solid, spot)) {
      this.change(this.colours.with(spot, colour));
    } else if (colour !== BLANK) {
      this.change(withCentresTraded(this.solid, this.colours, this.colours[spot], colour));
    }
  }

  /** Removes the stickers. The centres are the puzzle's scheme, and stay. */
  clear() {
    this.change(this.colours.map((colour, spot) => (isCentre(this.solid, spot) ? colour : BLANK)));
  }

  /**
   * Gives each blank sticker its centre's colour, which saves most of the work near the end. With
   * no centre, that is the commonest colour on its face.
   */
  fill() {
    const { cells, centre, faces } = this.solid;
    const fills = faces.map((_, face) => {
      const own = this.colours.slice(face * cells.length, (face + 1) * cells.length);
      const times = (/** @type {number} */ colour) => own.filter((it) => it === colour).length;
      const [commonest] = own.filter((it) => it !== BLANK).sort((a, b) => times(b) - times(a));
      return (centre === null ? commonest : undefined) ?? this.centre(face);
    });
    this.change(
      this.colours.map((it, spot) => (it === BLANK ? fills[faceOf(this.solid, spot)] : it)),
    );
  }

  /**
   * Takes other colours, as one step of the history.
   * @param {number[]} colours
   */
  change(colours) {
    this.#history.change({ colours, palette: this.givenPalette });
  }

  /**
   * When the change was made that undo (-1) or redo (1) would cross, and whether it was one of
   * the scheme: a shade, a name or the order of the centres.
   * @param {1 | -1} direction
   */
  peek(direction) {
    const next = this.#history.peek(direction);
    const scheme = (/** @type {Canvas} */ { colours, palette }) =>
      JSON.stringify([palette, colours.filter((_, spot) => isCentre(this.solid, spot))]);
    return (
      next && { time: next.time, isScheme: scheme(next.state) !== scheme(this.#history.state) }
    );
  }

  /**
   * Undoes or redoes one change.
   * @param {1 | -1} direction
   * @returns {number[]} The spots that changed.
   */
  travel(direction) {
    const before = this.colours;
    this.#history.travel(direction);
    return [...before.keys()].filter((spot) => before[spot] !== this.colours[spot]);
  }

  /**
   * Changes how a colour looks or what it is called.
   * @param {number} colour
   * @param {Partial<Colour>} change
   */
  restyle(colour, change) {
    const palette = this.givenPalette.with(colour, { ...this.givenPalette[colour], ...change });
    this.#history.change({ colours: this.colours, palette }, `${colour} ${Object.keys(change)}`);
  }

  /** The next change of the same shade or name is a step of its own. */
  endRestyling() {
    this.#history.endGroup();
  }

  /** Restores the shades, the names and the order of the centres. */
  useUsualColours() {
    const colours = this.#blank.map((usual, spot) =>
      usual === BLANK ? this.colours[spot] : usual,
    );
    this.#history.change({ colours, palette: this.#usualPalette });
  }
}
