// What the engine's replies become: results that print as their moves, or errors.

import { InputError, OptionsError, TableError, TwistableError, UnsolvedError } from "./errors.js";

/** @import { Reply } from "./thread.js" */

/** @type {Record<string, new (message: string, details: Reply) => Error>} */
const ERRORS = {
  input: InputError,
  unsolved: UnsolvedError,
  options: OptionsError,
  table: TableError,
};

/**
 * Passes a reply on, unless it is a refusal.
 * @param {Reply} reply
 */
export function accepted(reply) {
  if (reply.error === undefined) return reply;
  throw new (ERRORS[reply.kind] ?? TwistableError)(reply.error, reply);
}

export class Moves {
  /**
   * @param {Reply} reply
   * @param {string} separator What stands between moves in the text.
   */
  constructor({ solution, turns, steps }, separator) {
    /** @type {string} */
    this.text = solution;
    this.moves = this.text === "" ? [] : this.text.split(separator);
    /** @type {number} */
    this.turns = turns;
    /** @type {number} */
    this.steps = steps;
  }

  toString() {
    return this.text;
  }

  [Symbol.iterator]() {
    return this.moves.values();
  }

  /** What `console.log` prints in Node. */
  [Symbol.for("nodejs.util.inspect.custom")]() {
    return this.text;
  }
}

export class Solution extends Moves {
  /**
   * @param {Reply} reply
   * @param {string} separator
   */
  constructor(reply, separator) {
    super(reply, separator);
    /** @type {boolean} */
    this.optimal = reply.optimal;
    /** @type {boolean} */
    this.cutShort = reply.cut_short ?? false;
    /** @type {number | undefined} */
    this.lowerBound = reply.lower_bound;
    /** @type {string[][] | undefined} */
    this.groups = reply.groups;
    /** @type {string | undefined} */
    this.note = reply.note;
    /** @type {Reply[]} */
    const others = reply.alternatives ?? [];
    /** @type {Solution[]} */
    this.alternatives = others.map((other) => new Solution(other, separator));
  }
}

export class Algorithm extends Moves {
  /** @param {Reply} reply */
  constructor(reply) {
    super(reply, " ");
    /** @type {number} */
    this.cost = reply.cost;
    /** @type {number} */
    this.effort = reply.effort;
  }
}
