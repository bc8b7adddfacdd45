// What the static page asks in place of `twistable serve`. It has the calls of
// web/src/local/service.js, and gets the same replies.

import { Client } from "../src/client.js";
import * as platform from "../src/platform/browser.js";

/** @import { Progress } from "../src/index.js" */

const BUILDING = "building tables, which this browser then keeps";

const DOWNLOADING = "downloading the solver…";
const STALLED = "still downloading the solver. If this goes on, check your connection and reload.";
const FAILED = "the solver could not be downloaded. Check your connection, and try again.";
/** After this many milliseconds, a download is said to be slow. */
const PATIENCE = 10_000;

const client = new Client({ ...platform, readModule });
/** @type {number | undefined} When the download under way began. */
let downloadStart;
/** Whether the last attempt to get the module came to nothing. */
let hasFailed = false;
/** @type {{ activity: string, fraction: number | null } | null} */
let progress = null;

keepOffline();

/** Browsers allow this only over HTTPS and on localhost. Elsewhere the page works while online. */
function keepOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @type {typeof platform.readModule} */
async function readModule() {
  downloadStart = performance.now();
  try {
    // The browser's own cache may hold the answer that failed.
    if (hasFailed)
      await fetch(new URL("../src/twistable.wasm", import.meta.url), { cache: "reload" }).then(
        (again) => again.blob(),
      );
    const bytes = await platform.readModule();
    // A host may answer with a page of its own.
    if (!WebAssembly.validate(bytes)) throw new Error("this is no module");
    hasFailed = false;
    return bytes;
  } catch (error) {
    hasFailed = true;
    throw error;
  } finally {
    downloadStart = undefined;
  }
}

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} signal
 */
export async function ask(route, request, signal) {
  try {
    return await client.ask(route, request, { signal, onProgress });
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    return { error: hasFailed || message.includes("cannot be loaded") ? FAILED : message };
  } finally {
    if (route !== "check") {
      progress = null;
      // The first attempt may have met a bad download.
      keepOffline();
    }
  }
}

export function progressNow() {
  if (downloadStart === undefined) return progress;
  const isSlow = performance.now() - downloadStart > PATIENCE;
  return { activity: isSlow ? STALLED : DOWNLOADING, fraction: null };
}

/** @param {Progress} now */
function onProgress(now) {
  if (now.stage === "building") progress = { activity: BUILDING, fraction: now.fraction };
  else if (now.stage === "searching" && now.depth) {
    progress = { activity: `searching at ${now.depth} turns…`, fraction: null };
  } else progress = null;
}
