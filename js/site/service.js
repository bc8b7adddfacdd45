// What the static page asks in place of `twistable serve`. It has the calls of
// web/src/local/service.js, and gets the same replies.

import { Client } from "../src/client.js";
import * as platform from "../src/platform/browser.js";

/** @import { Progress } from "../src/index.js" */

const BUILDING = "building tables, which this browser then keeps";

const client = new Client(platform);
/** @type {{ activity: string, fraction: number | null } | null} */
let progress = null;

// Browsers allow this only over HTTPS and on localhost. Elsewhere the page works while online.
navigator.serviceWorker?.register("offline.js").catch(() => {});

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} signal
 */
export async function ask(route, request, signal) {
  try {
    return await client.ask(route, request, { signal, onProgress });
  } catch (error) {
    return { error: /** @type {Error} */ (error).message };
  } finally {
    if (route !== "check") progress = null;
  }
}

export function progressNow() {
  return progress;
}

/** @param {Progress} now */
function onProgress(now) {
  if (now.stage === "building") progress = { activity: BUILDING, fraction: now.fraction };
  else if (now.stage === "searching" && now.depth) {
    progress = { activity: `searching at ${now.depth} turns…`, fraction: null };
  } else progress = null;
}
