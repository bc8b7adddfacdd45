// What a call can be rejected with, beside its signal's reason.

/** @import { Refusal } from "./thread.js" */

export class TwistableError extends Error {
  name = "TwistableError";
}

export class InputError extends TwistableError {
  name = "InputError";

  /** @param {string} message @param {Partial<Refusal>} [details] */
  constructor(message, { place, stickers = [] } = {}) {
    super(message);
    this.line = place?.line;
    this.column = place?.column;
    this.stickers = stickers;
  }
}

export class UnsolvedError extends TwistableError {
  name = "UnsolvedError";

  /** @param {string} message @param {Partial<Refusal>} [details] */
  constructor(message, { impossible = false } = {}) {
    super(message);
    this.impossible = impossible;
  }
}

export class OptionsError extends TwistableError {
  name = "OptionsError";
}

export class TableError extends TwistableError {
  name = "TableError";
}
