// A worker in Node, which keeps its tables as the program does: a file each, in a folder.

import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { parentPort } from "node:worker_threads";

import { listener } from "./engine.js";

/** @import { Storage } from "./engine.js" */

/**
 * @param {string} folder
 * @returns {Storage}
 */
function folderAt(folder) {
  const pathOf = (/** @type {string} */ name) => join(folder, `${name}.table`);
  let hasWarned = false;
  return {
    size(name) {
      return attempt(() => fs.statSync(pathOf(name)).size);
    },
    read(name, file) {
      const descriptor = attempt(() => fs.openSync(pathOf(name), "r"));
      if (descriptor === undefined) return;
      attempt(() => fs.readSync(descriptor, file));
      // `tables clean --unused` goes by the time of access, which not every disk keeps by itself.
      attempt(() => fs.futimesSync(descriptor, new Date(), fs.fstatSync(descriptor).mtime));
      fs.closeSync(descriptor);
    },
    // Other processes may have the old file mapped, so it is replaced whole, and never written to.
    write(name, file) {
      const partial = join(folder, `twistable.${name}.${randomBytes(8).toString("hex")}.partial`);
      try {
        fs.mkdirSync(folder, { recursive: true });
        fs.writeFileSync(partial, file);
        fs.renameSync(partial, pathOf(name));
      } catch (error) {
        attempt(() => fs.rmSync(partial));
        if (!hasWarned) process.emitWarning(`twistable cannot keep its tables: ${error}`);
        hasWarned = true;
      }
    },
  };
}

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} Nothing, if the system refuses.
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

parentPort?.on(
  "message",
  listener((report) => parentPort?.postMessage(report), folderAt),
);
