// Draws the events' scrambles beside csTimer in Node, and prints a Markdown table. Each time is the
// process's processor time, in milliseconds.
//
//     node js/build.js && (cd benches/peers && npm install) && node benches/peers/scrambles.js

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { fromNothing, race, timeOfFirst } from "./figures.js";

/** Each event with csTimer's name for it, and how many scrambles a round has. */
const EVENTS = [
  ["222", "222so", 400],
  ["333", "333", 200],
  ["pyram", "pyrso", 400],
  ["skewb", "skbso", 400],
  ["kilominx", "klmso", 20],
  ["fto", "ftoso", 20],
  ["444", "444wca", 20],
];

const OURS = JSON.stringify(import.meta.resolve("../../js/src/node.js"));
const THEIRS = JSON.stringify(import.meta.resolve("cstimer_module"));
const tables = mkdtempSync(join(tmpdir(), "twistable-"));

/** @type {(event: string, folder: string) => string} */
const drawing = (event, folder) =>
  `await (await import(${OURS})).scramble("${event}", ${JSON.stringify({ tables: folder })})`;

const all = EVENTS.map(([event]) => drawing(event, tables)).join(";");
const peaks = [fromNothing(all), fromNothing(all)].map(({ megabytes }) => megabytes.toFixed(0));

const { scramble } = await import("../../js/src/node.js");
const { default: cstimer } = await import("cstimer_module");
console.log(`| event | scrambles | turns | csTimer's | ms each | csTimer's | ms to the first | with stored tables | csTimer's |
|---|--:|--:|--:|--:|--:|--:|--:|--:|`);
for (const [event, type, count] of EVENTS) {
  const firsts = [
    timeOfFirst((start) => drawing(event, join(tables, `${event}-${start}`))),
    timeOfFirst(() => drawing(event, tables)),
    timeOfFirst(() => `(await import(${THEIRS})).default.getScramble("${type}")`),
  ];
  const [ours, theirs] = await race([
    [() => scramble(event, { tables }), count],
    [() => cstimer.getScramble(type), count],
  ]);
  const cells = [ours.count, ours.turns, theirs.turns, ours.time, theirs.time, ...firsts];
  console.log(`| \`${event}\` | ${cells.join(" | ")} |`);
}
console.log(
  `\nPeak memory with all of them open: ${peaks[0]} MB, or ${peaks[1]} with stored tables.`,
);
rmSync(tables, { recursive: true });
