// The list of moves. It is one line of text too, so it can be selected and copied.

import { byId, html } from "../dom.js";
import { centreOf } from "../model.js";
import { lit, rgbOf } from "../scene/colours.js";

/** @import { Move, Picture } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */

/** For how many milliseconds the button tells what it did. */
const TELLING = 2500;

export class MoveList {
  #list = byId("moves");
  #button = byId("copy");
  #jump;

  /** @param {(at: number) => void} jump Called when a move is chosen. */
  constructor(jump) {
    this.#jump = jump;
    this.#button.textContent = "Copy";
    this.#button.onclick = () => this.#copy();
    this.#list.onkeydown = (event) => {
      const item = /** @type {HTMLElement} */ (event.target).closest("li");
      const other = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling };
      if (event.key === "Enter") item?.click();
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      if (!event.shiftKey) other[event.key]?.querySelector("span")?.focus();
    };
  }

  /**
   * @param {Picture} picture
   * @param {Scene} scene
   * @param {number[][]} states The colours before each move.
   */
  fill({ moves, separator }, scene, states) {
    const chips = (moves ?? []).map((move, at) =>
      this.#chip(move, at, { ...scene, colours: states[at] }),
    );
    this.#list.replaceChildren(...chips.flatMap((chip) => [separator, chip]).slice(1));
    this.#button.hidden = chips.length === 0;
  }

  /**
   * Dims the moves that are done, and keeps the next one in sight.
   * @param {number} done
   * @param {boolean} isAsked Whether the next one is the turn to make now.
   */
  mark(done, isAsked) {
    const list = this.#list;
    const items = [...list.querySelectorAll("li")];
    const next = items[done] ?? items.at(-1);
    for (const [at, item] of items.entries()) {
      // The list is one stop for Tab.
      item.firstElementChild?.setAttribute("tabindex", item === next ? "0" : "-1");
      item.classList.toggle("played", at < done);
      item.ariaCurrent = at === done && isAsked ? "step" : null;
    }
    if (list.contains(document.activeElement)) {
      next?.querySelector("span")?.focus({ preventScroll: true });
    }
    if (next) list.scrollTop = next.offsetTop - (list.clientHeight - next.offsetHeight) / 2;
  }

  /**
   * @param {Move} move
   * @param {number} at
   * @param {Scene} scene
   */
  #chip(move, at, { model, look, colours }) {
    // No selection can begin in a real button.
    const chip = html("li", {}, html("span", { role: "button" }, move[0]));
    const face = model.blocks?.[move[1]].face ?? null;
    if (model.solid && model.solid.centre !== null && face !== null) {
      const centre = colours[centreOf(model.solid, face)];
      chip.style.setProperty("--face", lit(rgbOf(look, centre)));
    }
    chip.onclick = () => this.#jump(at);
    return chip;
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#list.textContent ?? "");
      this.#button.textContent = "Copied";
    } catch {
      // A notebook's frame may not use the clipboard, but its reader may.
      getSelection()?.selectAllChildren(this.#list);
      this.#button.textContent = "Press Ctrl+C";
    }
    setTimeout(() => (this.#button.textContent = "Copy"), TELLING);
  }
}
