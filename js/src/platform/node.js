// What the calling thread needs of Node.

import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Worker } from "node:worker_threads";

/** @import { Platform } from "../thread.js" */

/** @type {Platform["readModule"]} */
export function readModule() {
  return readFile(new URL("../twistable.wasm", import.meta.url));
}

/** @type {Platform["spawn"]} */
export function spawn(hear) {
  // The process's own flags, such as --input-type, may not suit a worker.
  const worker = new Worker(new URL("../worker/node.js", import.meta.url), { execArgv: [] });
  worker.on("message", hear);
  worker.on("error", (error) => hear({ failure: String(error) }));
  return worker;
}

/**
 * The same folder as the program's, so the two share their tables.
 * @type {Platform["placeOf"]}
 */
export function placeOf(tables) {
  const { TWISTABLE_TABLES, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const cache = process.platform === "win32" ? LOCALAPPDATA : XDG_CACHE_HOME;
  const usual = () => TWISTABLE_TABLES || join(cache || join(homedir(), ".cache"), "twistable");
  return resolve(tables ?? usual());
}
