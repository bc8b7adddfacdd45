// Workers that are kept from call to call, since each has its tables open, and the calls that wait.

/** @import { Place, Thread } from "./thread.js" */

/** @typedef {{ threads: number, admit: () => void, refuse: (reason: unknown) => void }} Waiter */

export class Pool {
  /** @type {Thread[]} */
  #idle = [];
  /** @type {Set<Thread>} */
  #lent = new Set();
  /** @type {Set<Waiter>} In the order of their arrival. */
  #waiting = new Set();
  #start;
  #spares;

  /**
   * @param {(place: Place) => Thread} start
   * @param {number} spares How many idle workers to keep.
   */
  constructor(start, spares) {
    this.#start = start;
    this.#spares = spares;
  }

  /**
   * A worker to give back, as soon as fewer than `threads` are lent.
   * @param {{ place: Place, threads: number, signal?: AbortSignal }} needs
   * @returns {Promise<Thread>}
   */
  borrow({ place, threads, signal }) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = () => {
        this.#waiting.delete(waiter);
        signal?.removeEventListener("abort", abort);
      };
      const abort = () => {
        waiter.refuse(signal?.reason);
        this.#admit();
      };
      /** @type {Waiter} */
      const waiter = {
        threads,
        admit: () => {
          resolve(this.#lend(place));
          leave();
        },
        refuse: (reason) => {
          reject(reason);
          leave();
        },
      };
      signal?.addEventListener("abort", abort);
      this.#waiting.add(waiter);
      this.#admit();
    });
  }

  /** @param {Thread} thread */
  giveBack(thread) {
    this.#lent.delete(thread);
    if (!thread.isEnded) this.#idle.push(thread);
    this.#admit();
    if (this.#idle.length > this.#spares) this.#idle.shift()?.end();
  }

  /** @param {unknown} reason For the calls that wait or are under way to be rejected with. */
  close(reason) {
    for (const waiter of this.#waiting) waiter.refuse(reason);
    for (const thread of [...this.#idle.splice(0), ...this.#lent]) thread.end(reason);
    this.#lent.clear();
  }

  #admit() {
    for (const waiter of this.#waiting) {
      if (this.#lent.size >= waiter.threads) return;
      try {
        waiter.admit();
      } catch (error) {
        waiter.refuse(error);
      }
    }
  }

  /** @param {Place} place */
  #lend(place) {
    let thread = this.#idle.pop();
    if (thread?.place !== place || thread.isEnded) {
      thread?.end();
      thread = this.#start(place);
    }
    this.#lent.add(thread);
    return thread;
  }
}
