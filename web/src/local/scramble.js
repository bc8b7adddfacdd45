// The box for a scramble. A copy of its text lies behind it, and carries the mark on a bad move.

import { byId, html } from "../dom.js";
import { History } from "./history.js";

/** @import { Steps } from "./history.js" */

/** A longer run of characters is no single move, so only the character at fault is marked. */
const LONGEST_MOVE = 8;

/**
 * Earlier versions saved the text alone.
 * @param {any} saved
 * @returns {Steps<string> | undefined}
 */
function readScrambles(saved) {
  if (typeof saved === "string") return { steps: [{ state: saved, time: 0 }], at: 0, rescued: 0 };
  const isStep = (/** @type {any} */ step) => typeof step?.state === "string";
  const fits = Array.isArray(saved?.steps) && saved.steps.every(isStep) && saved.steps[saved.at];
  return fits ? saved : undefined;
}

export class ScrambleBox {
  /** @type {History<string>} The browser's own forgets all when a script sets the text. */
  #history = new History(
    { key: "scramble", length: 50, read: readScrambles, write: (steps) => steps },
    "",
  );
  #field = byId("scramble", HTMLTextAreaElement);
  #backdrop = byId("backdrop");
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    const field = this.#field;
    this.#changed = changed;
    Object.assign(field, { autocomplete: "off", value: this.text });
    field.onbeforeinput = ({ inputType }) => {
      const replaces = field.selectionStart !== field.selectionEnd;
      if (replaces || inputType === "insertFromPaste") this.#history.endGroup();
    };
    field.oninput = (event) => {
      this.#history.change(field.value, /** @type {InputEvent} */ (event).inputType);
      changed();
    };
    field.onscroll = () => (this.#backdrop.scrollTop = field.scrollTop);
  }

  get text() {
    return this.#history.state;
  }

  set text(text) {
    this.#history.change(text);
    this.#field.value = text;
    this.#changed();
  }

  /** @param {1 | -1} direction */
  peek(direction) {
    return this.#history.peek(direction);
  }

  /** @param {1 | -1} direction */
  travel(direction) {
    this.#history.travel(direction);
    this.#field.value = this.text;
  }

  /** @param {{ line: number, column: number }} [place] Counted from 1. None takes the mark away. */
  mark(place) {
    this.#field.ariaInvalid = String(place !== undefined);
    this.#backdrop.replaceChildren();
    if (!place) return;
    const { text } = this;
    const lines = text.split("\n");
    // The solver counts characters, of which some take two places in a string.
    const inLine = [...(lines[place.line - 1] ?? "")].slice(0, place.column - 1).join("");
    const at = [...lines.slice(0, place.line - 1), inLine].join("\n").length;
    const word = [...text.matchAll(/\S+/g)].find((found) => found.index + found[0].length > at);
    const isMove = word && word.index <= at && word[0].length <= LONGEST_MOVE;
    const [start, [bad = ""]] = isMove ? [word.index, word] : [at, text.slice(at)];
    const mark = html("mark", {}, bad);
    this.#backdrop.append(text.slice(0, start), mark, `${text.slice(start + bad.length)}\n`);

    const { scrollTop, clientHeight } = this.#field;
    const depth = mark.offsetTop - scrollTop;
    if (depth < 0 || depth + mark.offsetHeight > clientHeight) {
      this.#field.scrollTop = mark.offsetTop - clientHeight / 2;
    }
    this.#backdrop.scrollTop = this.#field.scrollTop;
  }
}
