// What stands above the Solve button: a message, a note, a remedy, and the progress of a wait.

import { byId } from "../dom.js";
import { asSentence } from "../player/wording.js";
import { withControls } from "./reading.js";
import { progressNow } from "./service.js";

/** @import { Progress, Reply } from "./service.js" */

const POLL_MILLISECONDS = 250;

/**
 * @param {string} words
 * @param {"quiet" | "good" | "bad"} tone
 * @param {{ label: string, apply: () => void }} [remedy]
 */
export function say(words, tone, remedy) {
  Object.assign(byId("status"), { textContent: asSentence(withControls(words)), className: tone });
  const button = byId("remedy");
  if (!remedy) withdraw(button);
  Object.assign(button, { hidden: !remedy, textContent: remedy?.label, onclick: remedy?.apply });
}

/** @param {string} words */
export function sayAside(words) {
  byId("note").textContent = asSentence(withControls(words));
}

/**
 * Solve stays where it is meanwhile, so it keeps the focus, and a second click finds no Cancel.
 * @param {boolean} busy
 */
export function showBusy(busy) {
  if (!busy) withdraw(byId("cancel"));
  byId("waiting").hidden = !busy;
  for (const id of ["solve", "random", "to-finder"]) byId(id).ariaDisabled = String(busy);
}

/**
 * @param {Progress | null} progress Of the tables that a call waits for.
 * @param {string} doing What the call itself does.
 */
export function showProgress(progress, doing) {
  say(progress?.activity ?? doing, "quiet");
  fillBar(byId("progress", HTMLProgressElement), progress);
}

/**
 * @param {HTMLProgressElement} bar
 * @param {Progress | null} progress
 */
export function fillBar(bar, progress) {
  if (typeof progress?.fraction === "number") bar.value = progress.fraction;
  else bar.removeAttribute("value");
}

/**
 * Waits for a reply, and meanwhile reports on the tables that it may be waiting for.
 * @param {Promise<Reply>} reply
 * @param {(progress: Progress | null) => void} report
 */
export async function watching(reply, report) {
  let waiting = true;
  const timer = setInterval(async () => {
    const progress = await progressNow();
    if (waiting) report(progress);
  }, POLL_MILLISECONDS);
  await reply;
  waiting = false;
  clearInterval(timer);
  return reply;
}

/**
 * Takes the focus from a button that is about to go.
 * @param {HTMLElement} button
 */
function withdraw(button) {
  if (document.activeElement === button) byId("solve").focus();
}
