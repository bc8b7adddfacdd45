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
  throw new (ERRORS[reply.kind] ?? TwistableError)(respelled(reply.error), reply);
}

/** @param {string} name */
export function camelCase(name) {
  return name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * The engine's messages name options as a request's fields, and the tables' size as a server's flag.
 * @param {string} message
 */
function respelled(message) {
  const named = message.replaceAll("--table-size", "`tableSize`");
  return named.replace(/`(any_orientation|face_order|max_length)`/g, camelCase);
}

/**
 * @param {Reply} reply
 * @returns {{ note?: string }}
 */
export function noteOf({ note }) {
  return note === undefined ? {} : { note: respelled(note) };
}

/** What prints as its moves, and iterates over them. */
export class Sequence {
  /**
   * @param {string} text
   * @param {string} separator What stands between moves in it.
   */
  constructor(text, separator) {
    this.text = text;
    this.moves = text === "" ? [] : text.split(separator);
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

export class Moves extends Sequence {
  /**
   * @param {Reply} reply
   * @param {string} separator What stands between moves in the text.
   */
  constructor(reply, separator) {
    const { solution, turns, steps } = reply;
    super(solution, separator);
    /** @type {number} */
    this.turns = turns;
    /** @type {number} */
    this.steps = steps;
    this.note = noteOf(reply).note;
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
    /** @type {string | undefined} */
    this.goal = reply.goal;
    /** @type {string | undefined} */
    this.reached = reply.reached;
    /** @type {string | undefined} */
    this.hold = reply.hold;
    /** @type {string | undefined} */
    this.held = reply.held;
    /** @type {import("./index.js").Stage[]} */
    this.stages = reply.stages ?? [];
  }
}
