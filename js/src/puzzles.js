// The package's calls. Each turns its arguments into a request, whose values the engine checks.

import { OptionsError } from "./errors.js";
import { OPTIONS, split } from "./options.js";
import { accepted, Algorithm, noteOf, Solution } from "./results.js";

/** @import { Client } from "./client.js" */
/** @import * as Package from "./index.js" */
/** @typedef {{ puzzle: string } | { definition: string }} Subject The fields that say which puzzle. */

/**
 * @param {Client} client
 * @returns {Pick<typeof Package, "megaminx" | "cube" | "board" | "puzzle" | "close">}
 */
export function puzzles(client) {
  return {
    megaminx: turning(client, { puzzle: "megaminx" }),
    cube: turning(client, { puzzle: "cube" }),
    board: common(asking(client, { puzzle: "board" }), OPTIONS.board, ""),
    puzzle: (source) => turning(client, subjectOf(source)),
    close: () => client.close(),
  };
}

/**
 * @param {unknown} source
 * @returns {Subject}
 */
function subjectOf(source) {
  if (source === "board") throw new OptionsError("the board has no turns: import `board` for it");
  if (typeof source === "string") {
    // Every definition has several words or is JSON, and a name is neither.
    return /[\s{]/.test(source.trim()) ? { definition: source } : { puzzle: source.trim() };
  }
  if (source instanceof Object && "orbits" in source) return { definition: JSON.stringify(source) };
  throw new OptionsError("`puzzle` takes a name, a definition's text or a KPuzzle definition");
}

/**
 * The calls that the board has too.
 * @param {ReturnType<typeof asking>} ask
 * @param {typeof OPTIONS.board} known
 * @param {string} separator What stands between moves.
 * @returns {Package.Board}
 */
function common(ask, known, separator) {
  return {
    solve: async (position, options) =>
      new Solution(await ask("solve", { position }, options, known.solve), separator),
    scramble: async (options) => (await ask("scramble", {}, options, known.scramble)).scramble,
    async stickers(position, options) {
      const reply = await ask("check", { position }, options, known.stickers);
      return reply.facelets ?? reply.position;
    },
    svg: async (position, options) =>
      (await ask("check", { position, svg: true }, options, known.picture)).svg,
    html: async (position, options) =>
      (await ask("check", { position, html: true }, options, known.picture)).html,
  };
}

/**
 * @param {Client} client
 * @param {Subject} subject
 * @returns {Package.Puzzle}
 */
function turning(client, subject) {
  const [ask, known] = [asking(client, subject), OPTIONS.turning];
  return {
    ...common(ask, known, " "),
    shorten: async (moves, options) =>
      new Solution(await ask("shorten", { moves }, options, known.shorten), " "),
    async scrambleSet(set, options) {
      const reply = await ask("scramble", { set }, options, known.scrambleSet);
      return { case: reply.case, scramble: reply.scramble, ...noteOf(reply) };
    },
    async *find(position, options) {
      for await (const item of client.find(
        ...split({ ...subject, position }, options, known.find),
      )) {
        yield new Algorithm(accepted(item));
      }
    },
    async *findSet(set, options) {
      for await (const item of client.find(...split({ ...subject, set }, options, known.findSet))) {
        const { case: name, position: stickers, algorithms, unsolved: error } = accepted(item);
        const found = algorithms.map((/** @type {object} */ each) => new Algorithm(each));
        yield { name, stickers, algorithms: found, error, ...noteOf(item) };
      }
    },
  };
}

/**
 * @param {Client} client
 * @param {Subject} subject
 */
function asking(client, subject) {
  /** @type {(verb: string, fields: object, options: object | undefined, known: string[]) => ReturnType<Client["ask"]>} */
  return async (verb, fields, options, known) =>
    accepted(await client.ask(verb, ...split({ ...subject, ...fields }, options, known)));
}
