// The calls to `twistable serve`, which docs/http-api.md describes. The static page has
// standalone.js in place of this.

/** @import { Picture } from "../model.js" */

/**
 * @typedef {object} Reply
 * @property {string} [error]
 * @property {number[]} [stickers] The spots that the error is about. Every refusal of a position has it.
 * @property {{ line: number, column: number }} [place] Where in the text the error is.
 * @property {Picture} [picture]
 * @property {string} [scramble]
 * @property {Algorithm[]} [found]
 * @property {boolean} [cut_short]
 *
 * @typedef {{ solution: string, turns: number, reached?: string, held?: string }} Stage
 * @typedef {Stage & { hold?: string, stages?: Stage[] }} Algorithm
 * @typedef {{ activity: string, fraction: number | null }} Progress
 */

/**
 * Never fails: a lost server or a cancelled call is an error in the reply.
 * @param {"solve" | "check" | "scramble" | "find"} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function ask(route, request, signal) {
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify(request);
  try {
    return await (await fetch(`/api/${route}`, { method: "POST", headers, body, signal })).json();
  } catch {
    return { error: "The solver does not answer. Is `twistable serve` still running?" };
  }
}

/**
 * What is being done about tables, if anything.
 * @returns {Promise<Progress | null>}
 */
export function progressNow() {
  const answer = fetch("/api/progress").then((response) => response.json());
  return answer.catch(() => null);
}
