// Sends requests to the engine, each to a worker of the right kind, and brings back its replies.

import { OptionsError, TwistableError } from "./errors.js";
import { Pool } from "./pool.js";
import { Thread } from "./thread.js";

/** @import { Listening, Place, Platform, Reply } from "./thread.js" */

/** The smallest tables, which a phone builds in seconds. */
const USUAL_TABLE_SIZE = "32M";

/**
 * The options that the engine does not see in the request.
 * @typedef {Listening & {
 *   tables?: string, tablesInMemory?: boolean, tableSize?: string | number, threads?: number
 * }} Running
 */

export class Client {
  #platform;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  #solving = new Pool((place) => this.#start(place), Infinity);
  /** A picture does not wait for a search. */
  #drawing = new Pool((place) => this.#start(place), 1);
  /** A finder keeps its worker between items, while its caller may well make other calls. */
  #finding = new Pool((place) => this.#start(place), 1);

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
  }

  /**
   * @param {string} verb
   * @param {object} request
   * @param {Running} running
   */
  async ask(verb, request, running) {
    const { size, place, threads } = this.#read(running);
    const order = inJson({ answer: { verb, request, size } });
    const { signal } = running;
    if (verb !== "check") return once(this.#solving, { place, threads, signal }, order, running);
    // It is over sooner than another worker would start.
    const reply = await once(this.#drawing, { place: null, threads: 1, signal }, order, {});
    signal?.throwIfAborted();
    return reply;
  }

  /**
   * The finder's items, or its refusal. It searches only while the next one is awaited.
   * @param {object} request
   * @param {Running} running
   * @returns {AsyncGenerator<Reply, void>}
   */
  async *find(request, running) {
    const { size, place } = this.#read(running);
    const thread = await this.#finding.borrow({ place, threads: Infinity, signal: running.signal });
    try {
      const refusal = await thread.obey(inJson({ find: { request, size } }), running);
      if (refusal) return yield refusal;
      for (let item; (item = await thread.obey(inJson("next"), running));) yield item;
    } finally {
      this.#finding.giveBack(thread);
    }
  }

  /** The page that runs on this package. */
  async page() {
    return String(await once(this.#drawing, { place: null, threads: 1 }, inJson("page"), {}));
  }

  close() {
    const reason = new TwistableError("the engine was closed");
    for (const pool of [this.#solving, this.#drawing, this.#finding]) pool.close(reason);
  }

  /** @param {Running} running */
  #read(running) {
    const { tables, tablesInMemory = false, tableSize = USUAL_TABLE_SIZE, threads = 1 } = running;
    const { signal, onProgress } = running;
    const refuse = (/** @type {string} */ reason) => {
      throw new OptionsError(reason);
    };
    if (signal !== undefined && !signal.throwIfAborted) refuse("`signal` must be an AbortSignal");
    if (!["function", "undefined"].includes(typeof onProgress))
      refuse("`onProgress` must be a function");
    if (!Number.isInteger(threads) || threads < 1) refuse("`threads` must be a count from 1");
    if (!["string", "undefined"].includes(typeof tables)) refuse("`tables` must be a string");
    if (typeof tablesInMemory !== "boolean") refuse("`tablesInMemory` must be true or false");
    if (tablesInMemory && tables !== undefined) refuse("choose tables or tablesInMemory, not both");
    const place = tablesInMemory ? null : this.#platform.placeOf(tables);
    return { size: String(tableSize), place, threads };
  }

  /** @param {Place} place */
  #start(place) {
    if (!this.#module) {
      this.#module = this.#platform.readModule().then((bytes) => WebAssembly.compile(bytes));
      // The network may be back for the next call.
      this.#module.catch(() => (this.#module = undefined));
    }
    return new Thread(this.#platform, this.#module, place);
  }
}

/**
 * @param {Pool} pool
 * @param {Parameters<Pool["borrow"]>[0]} needs
 * @param {string} order
 * @param {Listening} listening
 */
async function once(pool, needs, order, listening) {
  const thread = await pool.borrow(needs);
  try {
    return await thread.obey(order, listening);
  } finally {
    pool.giveBack(thread);
  }
}

/**
 * JSON has no big integers, and would turn `NaN` into `null`, which means an option's default.
 * @param {unknown} order
 */
function inJson(order) {
  return JSON.stringify(order, (_, value) => {
    const isOdd = typeof value === "number" && !Number.isFinite(value);
    return isOdd || typeof value === "bigint" ? String(value) : value;
  });
}
