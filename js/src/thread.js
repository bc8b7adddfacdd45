// One worker with the engine in it, as the calling thread sees it.

import { TwistableError } from "./errors.js";

/** @import { Progress } from "./index.js" */

/**
 * @typedef {Record<string, any>} Reply As docs/http-api.md describes it.
 * @typedef {{ place: { line: number, column: number }, stickers: number[], impossible: boolean }} Refusal
 * @typedef {{ reply?: Reply | null, progress?: Progress, failure?: string }} Report From a worker.
 * @typedef {{ signal?: AbortSignal, onProgress?: (progress: Progress) => void }} Listening
 * @typedef {string | null} Place Where tables are kept: a folder, a database, or nowhere.
 *
 * @typedef {object} Port
 * @property {(message: unknown) => void} postMessage
 * @property {() => unknown} terminate
 * @property {() => void} [ref] In Node, keeps the process alive.
 * @property {() => void} [unref]
 *
 * @typedef {object} Platform
 * @property {() => Promise<BufferSource>} readModule
 * @property {(hear: (report: Report) => void) => Port} spawn
 * @property {(tables?: string) => string} placeOf
 */

export class Thread {
  isEnded = false;
  #port;
  #module;
  /** @type {Listening & { resolve: (reply: any) => void, reject: (reason: unknown) => void } | null} */
  #call = null;

  /**
   * @param {Platform} platform
   * @param {Promise<WebAssembly.Module>} module It is compiled while the worker starts.
   * @param {Place} place
   */
  constructor(platform, module, place) {
    this.place = place;
    this.#port = platform.spawn((report) => this.#hear(report));
    this.#module = module;
  }

  /**
   * Has one order carried out. A busy worker hears nothing unless it shares memory with this thread,
   * which browsers allow only under special headers. So the signal ends the whole worker.
   * @param {string} order In JSON, as engine/src/lib.rs reads it.
   * @param {Listening} listening
   * @returns {Promise<Reply>}
   */
  async obey(order, { signal, onProgress }) {
    signal?.throwIfAborted();
    if (this.isEnded) throw new TwistableError("the engine was closed");
    const abort = () => this.end(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.#port.ref?.();
    try {
      return await new Promise((resolve, reject) => {
        this.#call = { resolve, reject, onProgress };
        this.#module
          .then((module) => this.#port.postMessage({ module, place: this.place, order }))
          .catch((cause) => this.end(new TwistableError(`the engine cannot start: ${cause}`)));
      });
    } finally {
      this.#call = null;
      this.#port.unref?.();
      signal?.removeEventListener("abort", abort);
    }
  }

  /** @param {unknown} [reason] For the call under way to be rejected with. */
  end(reason) {
    this.isEnded = true;
    this.#port.terminate();
    this.#call?.reject(reason);
  }

  /** @param {Report} report */
  #hear({ reply, progress, failure }) {
    if (failure !== undefined) return this.end(new TwistableError(`the engine failed: ${failure}`));
    if (!progress) return this.#call?.resolve(reply);
    try {
      this.#call?.onProgress?.(progress);
    } catch (error) {
      this.end(error);
    }
  }
}
