// Runs the JavaScript package beside csTimer in one Node process, and prints a Markdown table.
//
//     node js/build.js && (cd benches/peers && npm install) && node benches/peers/javascript.js

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import cstimer from "cstimer_module";

import { cube, megaminx } from "../../js/src/node.js";
import { race, timeOfFirst } from "./figures.js";

const tables = mkdtempSync(join(tmpdir(), "twistable-"));
const fast = { effort: "fast", tables };

// csTimer takes no position: it draws a uniform one and solves it. So ours does the same.
const solveMegaminx = async () =>
  megaminx.solve(await megaminx.scramble({ effort: "instant", tables }), fast);

const results = await race([
  [solveMegaminx, 60],
  [() => cstimer.getScramble("mgmso"), 4],
  [() => cube.scramble(fast), 400],
  [() => cstimer.getScramble("333"), 400],
]);

const OURS = JSON.stringify(import.meta.resolve("../../js/src/node.js"));
/** @type {(folder: string) => string} */
const drawing = (folder) =>
  `await (await import(${OURS})).megaminx.scramble(${JSON.stringify({ ...fast, tables: folder })})`;
const first = timeOfFirst((start) => drawing(join(tables, `${start}`)));
const stored = timeOfFirst(() => drawing(tables));
rmSync(tables, { recursive: true });

const names = ["megaminx | `fast`", " | csTimer", "cube | `fast`", " | csTimer"];
console.log("| puzzle | solver | positions | turns | ms a solve |\n|---|---|--:|--:|--:|");
for (const [at, { count, turns, time }] of results.entries()) {
  console.log(`| ${names[at]} | ${count} | ${turns} | ${time} |`);
}
const module = readFileSync(new URL("../../js/src/twistable.wasm", import.meta.url));
console.log(`\nA first megaminx takes ${first} ms, or ${stored} ms with stored tables.`);
console.log(`The module takes ${(gzipSync(module).length / 1e6).toFixed(2)} MB in gzip.`);
