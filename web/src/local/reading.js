// The choices of how a pasted text is read, which the solver's messages refer to.

import { byId } from "../dom.js";
import { remembered } from "../memory.js";

/** @import { Model } from "../model.js" */

const hasFaceOrder = (/** @type {Model} */ { solid }) => solid?.faces.length === 6;
const hasNotations = (/** @type {Model} */ { name }) => name === "megaminx" || name === "kilominx";

export class Reading {
  #notation = remembered(byId("notation", HTMLSelectElement));
  #faceOrder = remembered(byId("face-order", HTMLInputElement));

  /** @param {() => void} changed */
  constructor(changed) {
    for (const control of [this.#notation, this.#faceOrder]) {
      control.addEventListener("input", changed);
    }
  }

  /**
   * What they add to a request about a puzzle.
   * @param {Model} model
   */
  fields(model) {
    if (hasFaceOrder(model)) return { face_order: this.#faceOrder.value.trim() || undefined };
    const isChosen = hasNotations(model) && this.#notation.selectedIndex > 0;
    return { notation: isChosen ? this.#notation.value : undefined };
  }

  /** @param {Model} model */
  draw(model) {
    byId("notation-choice").hidden = !hasNotations(model);
    byId("face-order-choice").hidden = !hasFaceOrder(model);
  }
}

/**
 * A message of the solver's, with this page's controls in place of the options that it names.
 * @param {string} message
 */
export function withControls(message) {
  const notations = [...byId("notation", HTMLSelectElement).options];
  /** @type {(whole: string, word?: string) => string} */
  const notation = (whole, word) => {
    const label = notations.find(({ value }) => value === word)?.label;
    return label ? `${label} under “Face names”` : whole.replace(/^\S+/, "“Face names”");
  };
  return (
    message
      .replace(/(?:--notation|`notation`)(?: (\w+))?/g, notation)
      .replace(/(?:--face-order|`face_order`) ([A-Z]+)/g, "$1 under “Order of faces”")
      // The page reads no files or tables.
      .replace(/, (?:or|and) [^,;:]*--(?:column|format)[^,;:.]*/g, "")
  );
}
