// Runs the WebAssembly module in a worker. engine/src/host.rs is the other side.

/** @import { Place, Report } from "../thread.js" */

/**
 * Where tables are kept. The engine calls the first three in the middle of its work, so they cannot
 * wait for anything, and it checks all that it reads, so they need not report a failure.
 * @typedef {object} Storage
 * @property {(name: string) => number | undefined} size
 * @property {(name: string, file: Uint8Array) => void} read
 * @property {(name: string, file: Uint8Array<ArrayBuffer>) => void} write
 * @property {() => Promise<void>} [settle] Ends once all that was written is kept.
 */

/** @type {Storage} */
const NOWHERE = { size: () => undefined, read() {}, write() {} };

/**
 * Makes the listener for a worker's messages, which come one after each reply.
 * @param {(report: Report) => void} report
 * @param {(place: string) => Storage} storageAt
 * @returns {(message: { module: WebAssembly.Module, place: Place, order: string }) => Promise<void>}
 */
export function listener(report, storageAt) {
  /** @type {Awaited<ReturnType<typeof started>> | undefined} */
  let obey;
  return async ({ module, place, order }) => {
    try {
      obey ??= await started(module, place === null ? NOWHERE : storageAt(place), report);
      report({ reply: await obey(order) });
    } catch (error) {
      report({ failure: `${error}. It may have run out of memory` });
    }
  };
}

/**
 * @param {WebAssembly.Module} module
 * @param {Storage} storage
 * @param {(report: Report) => void} report
 */
async function started(module, storage, report) {
  let incoming = new Uint8Array();
  /** @type {Report["reply"]} */
  let reply;
  const decoder = new TextDecoder();
  // Memory's buffer is replaced whenever it grows, and addresses arrive as signed numbers.
  const bytes = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(exports.memory.buffer, at >>> 0, length >>> 0);
  const text = (/** @type {number} */ at, /** @type {number} */ length) =>
    decoder.decode(bytes(at, length));

  /** @type {Record<string, (...numbers: number[]) => number | void>} */
  const host = {
    now: () => performance.now(),
    receive: (at, length) => bytes(at, length).set(incoming),
    send(at, length) {
      const message = JSON.parse(text(at, length));
      if ("reply" in message) reply = message.reply;
      else report(message);
    },
    fill_random: (at, length) => void crypto.getRandomValues(bytes(at, length)),
    table_size: (name, letters) => storage.size(text(name, letters)) ?? -1,
    read_table: (name, letters, at, length) => storage.read(text(name, letters), bytes(at, length)),
    write_table: (name, letters, at, length) =>
      storage.write(text(name, letters), bytes(at, length)),
  };
  const instance = await WebAssembly.instantiate(module, { host });
  const exports =
    /** @type {{ memory: WebAssembly.Memory, start: () => void, obey: (length: number) => void }} */ (
      instance.exports
    );
  exports.start();
  await storage.settle?.();

  return async (/** @type {string} */ order) => {
    incoming = new TextEncoder().encode(order);
    exports.obey(incoming.length);
    await storage.settle?.();
    return reply;
  };
}
