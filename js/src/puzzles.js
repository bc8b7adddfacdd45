// The package's calls. Each turns its arguments into a request, whose options the engine checks.

import { OptionsError } from "./errors.js";
import { accepted, Algorithm, Moves, Solution } from "./results.js";

/** @import { Client, Running } from "./client.js" */
/** @import { Board, Cube, Megaminx } from "./index.js" */

const RUNNING = ["signal", "onProgress", "tables", "tablesInMemory", "tableSize", "threads"];

/**
 * @param {Client} client
 * @returns {{ megaminx: Megaminx, cube: Cube, board: Board, close: () => void }}
 */
export function puzzles(client) {
  return {
    megaminx: turning(client, "megaminx"),
    cube: turning(client, "cube"),
    board: common(client, "board"),
    close: () => client.close(),
  };
}

/**
 * The calls that every puzzle has.
 * @param {Client} client
 * @param {string} puzzle
 * @returns {Board}
 */
function common(client, puzzle) {
  const ask = asking(client, puzzle);
  const separator = puzzle === "board" ? "" : " ";
  return {
    solve: async (position, options) =>
      new Solution(await ask("solve", { position }, options), separator),
    scramble: async (options) => (await ask("scramble", seeded(options), options)).scramble,
    stickers: async (position, options) => (await ask("check", { position }, options)).position,
    svg: async (position, options) => (await ask("check", { position, svg: true }, options)).svg,
    html: async (position, options) => (await ask("check", { position, html: true }, options)).html,
  };
}

/**
 * @param {Client} client
 * @param {string} puzzle
 * @returns {Megaminx & Cube}
 */
function turning(client, puzzle) {
  const ask = asking(client, puzzle);
  return {
    ...common(client, puzzle),
    shorten: async (moves, options) => new Solution(await ask("shorten", { moves }, options), " "),
    async scrambleSet(set, options) {
      const reply = await ask("scramble", { set, ...seeded(options) }, options);
      return { case: reply.case, scramble: reply.scramble };
    },
    async *find(position, options) {
      for await (const item of client.find(...parted({ puzzle, position }, options))) {
        yield new Algorithm(accepted(item));
      }
    },
    async *findSet(set, options) {
      for await (const item of client.find(...parted({ puzzle, set }, options))) {
        const { case: name, position: stickers, algorithms, unsolved: error } = accepted(item);
        const found = algorithms.map((/** @type {object} */ each) => new Algorithm(each));
        yield { name, stickers, algorithms: found, error };
      }
    },
  };
}

/**
 * @param {Client} client
 * @param {string} puzzle
 */
function asking(client, puzzle) {
  /** @type {(verb: string, fields: object, options?: object) => ReturnType<Client["ask"]>} */
  return async (verb, fields, options) =>
    accepted(await client.ask(verb, ...parted({ puzzle, ...fields }, options)));
}

/**
 * The seed of a scramble. The system's randomness stands in for a missing one.
 * @param {{ seed?: number | bigint }} [options]
 */
function seeded(options) {
  return { seed: options?.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0] };
}

/**
 * Parts a call's options into the engine's request and the rest. They may be spelled as in Python.
 * @param {object} fields
 * @param {object} [options]
 * @returns {[object, Running]}
 */
function parted(fields, options) {
  if (typeof (options ?? {}) !== "object") throw new OptionsError("the options must be an object");
  /** @type {Record<string, unknown>[]} */
  const [request, running] = [{}, {}];
  for (const [name, value] of Object.entries({ ...options, ...fields })) {
    const camelCase = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    const snakeCase = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    if (RUNNING.includes(camelCase)) running[camelCase] = value ?? undefined;
    else request[snakeCase] = value instanceof Moves ? value.text : value;
  }
  return [request, running];
}
