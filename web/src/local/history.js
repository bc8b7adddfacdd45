// Work that can be undone and redone, and that the browser keeps.

import { recall, recallLatest, remember } from "../memory.js";

/**
 * @template State
 * @typedef {object} Steps
 * @property {{ state: State, time: number }[]} steps All that undo and redo can reach, oldest first.
 * @property {number} at
 * @property {number} rescued How many of the first steps were other tabs' work.
 */

/**
 * How one kind of work is stored.
 * @template State
 * @typedef {object} Format
 * @property {string} key
 * @property {number} length The most steps of its own that a tab keeps.
 * @property {(saved: unknown) => Steps<State> | undefined} read Gives nothing for another shape.
 * @property {(steps: Steps<State>) => unknown} write
 */

const MOST_RESCUED = 20;

/** @template State */
export class History {
  #format;
  #steps;
  #at;
  #rescued;
  /** The states that need no rescue, as JSON: those that this tab has saved or been opened with. */
  #known;
  /** @type {string | undefined} The kind of change that the last step may take more of. */
  #group;

  /**
   * @param {Format<State>} format
   * @param {State} blank
   */
  constructor(format, blank) {
    const saved = format.read(recall(format.key));
    this.#format = format;
    this.#steps = saved?.steps ?? [{ state: blank, time: 0 }];
    this.#at = saved?.at ?? 0;
    this.#rescued = saved?.rescued ?? 0;
    this.#known = new Set(this.#steps.map(({ state }) => JSON.stringify(state)));
  }

  get state() {
    return this.#steps[this.#at].state;
  }

  /**
   * Adds a step. Changes in a row that name the same group, such as keystrokes, make one step.
   * @param {State} state
   * @param {string} [group]
   */
  change(state, group) {
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    const kept = group !== undefined && group === this.#group ? this.#at : this.#at + 1;
    this.#steps = [...this.#steps.slice(0, kept), { state, time: Date.now() }];
    this.#rescued = Math.min(this.#rescued, kept);
    this.#steps.splice(this.#rescued, this.#steps.length - this.#rescued - this.#format.length);
    [this.#at, this.#group] = [this.#steps.length - 1, group];
    this.#save();
  }

  /** The next change is a step of its own, whatever its group. */
  endGroup() {
    this.#group = undefined;
  }

  /**
   * The state that undo (-1) or redo (1) leads to, and when the change between them was made.
   * @param {1 | -1} direction
   */
  peek(direction) {
    const step = this.#steps[this.#at + direction];
    return step && { state: step.state, time: (direction > 0 ? step : this.#steps[this.#at]).time };
  }

  /** @param {1 | -1} direction */
  travel(direction) {
    if (!this.peek(direction)) return;
    this.#at += direction;
    this.endGroup();
    this.#save();
  }

  /** If this replaces another tab's work, which may be closed by now, Undo still reaches it. */
  #save() {
    const { key, read, write } = this.#format;
    const latest = read(recallLatest(key));
    const theirs = latest?.steps.filter((_, at) => at < latest.rescued || at === latest.at) ?? [];
    for (const step of theirs.filter(({ state }) => !this.#known.has(JSON.stringify(state)))) {
      this.#known.add(JSON.stringify(step.state));
      this.#rescue(step);
    }
    this.#known.add(JSON.stringify(this.state));
    remember(key, write({ steps: this.#steps, at: this.#at, rescued: this.#rescued }));
  }

  /** @param {{ state: State, time: number }} step */
  #rescue(step) {
    this.#steps.splice(this.#rescued, 0, step);
    if (this.#at >= this.#rescued) this.#at += 1;
    this.#rescued += 1;
    if (this.#rescued > MOST_RESCUED && this.#at > 0) {
      this.#steps.shift();
      [this.#at, this.#rescued] = [this.#at - 1, this.#rescued - 1];
    }
  }
}
