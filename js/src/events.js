// Scrambles for the WCA's events.

import { split } from "./options.js";
import { accepted, Sequence } from "./results.js";

/** @import { Client } from "./client.js" */
/** @import * as Package from "./index.js" */
/** @import { Reply } from "./thread.js" */

const OPTIONS = ["seed", "randomState", "effort", "scheme"];

class Scramble extends Sequence {
  /** @param {Reply} reply */
  constructor(reply) {
    super(reply.scramble, " ");
    /** @type {Package.EventName} */
    this.event = reply.event;
    /** @type {string[]} */
    this.rows = reply.rows;
    /** @type {number} */
    this.turns = reply.turns;
    /** @type {string} */
    this.seed = reply.seed;
    /** @type {string} */
    this.svg = reply.svg;
  }
}

/**
 * @param {Client} client
 * @returns {typeof Package.scramble}
 */
export function scrambling(client) {
  return async (event, options) => {
    const [request, running] = split({ event: String(event) }, options, OPTIONS);
    if ("scheme" in request && request.scheme instanceof Object) {
      const pairs = Object.entries(request.scheme).map((pair) => pair.join("="));
      request.scheme = (Array.isArray(request.scheme) ? request.scheme : pairs).join();
    }
    return new Scramble(accepted(await client.ask("scramble", request, running)));
  };
}
