// Which options each call has, and how the engine spells them.

import { OptionsError } from "./errors.js";
import { camelCase, Sequence } from "./results.js";

/** @import { Running } from "./client.js" */

/** Every call takes these, and the engine does not see them in its request. */
const RUNNING = ["signal", "onProgress", "tables", "tablesInMemory", "tableSize", "threads"];

const READING = ["notation", "colors", "faceOrder", "anyOrientation"];
const SCRAMBLING = [...READING, "effort", "metric", "faces", "moves", "seed"];
const SHORTENING = [...READING, "effort", "metric", "faces", "maxLength", "time", "memory"];
const RULES = ["faces", "moves", "goal", "auf", "metric", "cost", "ease"];
const FINDING = [...READING, ...RULES, "slack", "maxLength", "solutions", "time"];

/**
 * A request has more fields than these. Given as options, they would change the question or its
 * reply without a word, as `puzzle` or `svg` would.
 */
export const OPTIONS = {
  turning: {
    solve: [...SHORTENING, "moves", "to", "solutions", "improve", "optimal", "plan"],
    shorten: SHORTENING,
    scramble: SCRAMBLING,
    scrambleSet: [...SCRAMBLING, "case"],
    find: [...FINDING, "then"],
    findSet: [...FINDING, "case"],
    stickers: READING,
    picture: [...READING, "solution", "title"],
  },
  board: {
    solve: ["start", "effort", "metric"],
    scramble: ["seed", "effort", "metric"],
    stickers: ["start"],
    picture: ["start", "solution", "title"],
  },
};

/**
 * Splits a call's options into the engine's request and the rest. They may be spelled as in Python.
 * @param {object} fields The request's own.
 * @param {object | undefined} options
 * @param {string[]} known
 * @returns {[object, Running]}
 */
export function split(fields, options, known) {
  const isList = Symbol.iterator in Object(options);
  if (typeof (options ?? {}) !== "object" || isList || options instanceof AbortSignal) {
    throw new OptionsError("the options must be an object, such as { signal }");
  }
  /** @type {Record<string, unknown>[]} */
  const [request, running] = [{}, {}];
  for (const [given, value] of Object.entries(options ?? {})) {
    const name = camelCase(given);
    if (value === undefined || value === null) continue;
    if (RUNNING.includes(name)) running[name] = value;
    else if (known.includes(name)) request[snakeCase(name)] = value;
    else {
      const choices = [...known, ...RUNNING].sort().join(", ");
      throw new OptionsError(`there is no option \`${given}\` here: choose from ${choices}`);
    }
  }
  for (const [name, value] of Object.entries({ ...request, ...fields })) {
    request[name] = value instanceof Sequence ? value.text : value;
  }
  return [request, running];
}

/** @param {string} name */
function snakeCase(name) {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
