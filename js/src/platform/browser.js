// What the calling thread needs of a browser. Bundlers find the module and the worker by the exact
// form of the two expressions with `import.meta.url`.

/** @import { Platform } from "../thread.js" */

/**
 * Compiling a stream instead would need the host to send the right content type.
 * @type {Platform["readModule"]}
 */
export async function readModule() {
  const response = await fetch(new URL("../twistable.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response.arrayBuffer();
}

/** @type {Platform["spawn"]} */
export function spawn(hear) {
  const worker = new Worker(new URL("../worker/browser.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ failure: message ?? "its worker cannot be loaded" });
  return worker;
}

/** @type {Platform["placeOf"]} */
export function placeOf(tables) {
  return tables ?? "twistable";
}
