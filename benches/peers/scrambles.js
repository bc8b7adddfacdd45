// Draws the events' scrambles beside csTimer in Node, and prints a Markdown table. Each time is the
// process's processor time, with the time on the clock in brackets. An argument scales the counts.
//
//     node js/build.js && (cd benches/peers && npm install) && node benches/peers/scrambles.js

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The two take turns this often, so that a machine whose speed drifts treats them alike. */
const ROUNDS = 5;
/** Each event with csTimer's name for it, and how many scrambles a round has. */
const EVENTS = [
  ["222", "222so", 400],
  ["333", "333", 200],
  ["pyram", "pyrso", 400],
  ["skewb", "skbso", 400],
  ["kilominx", "klmso", 20],
  ["fto", "ftoso", 12],
  ["444", "444wca", 12],
];

const OURS = JSON.stringify(import.meta.resolve("../../js/src/node.js"));
const THEIRS = JSON.stringify(import.meta.resolve("cstimer_module"));
const scale = Number(process.argv[2] ?? 1);
const tables = mkdtempSync(join(tmpdir(), "twistable-"));

/** @param {() => unknown} work */
async function timed(work) {
  const [before, start] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, busy: (user + system) / 1000, clock: performance.now() - start };
}

/**
 * Times some code in a new process, from before its imports. Its result is that process's peak memory.
 * @param {string} code
 */
function fromNothing(code) {
  const work = `async () => { ${code}; return process.resourceUsage().maxRSS * 1024; }`;
  const script = `console.log(JSON.stringify(await (${timed})(${work})))`;
  const words = ["--input-type=module", "--eval", script];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
}

/** @type {(event: string, folder: string) => string} */
const drawing = (event, folder) =>
  `await (await import(${OURS})).scramble("${event}", ${JSON.stringify({ tables: folder })})`;
/** @type {(time: { busy: number, clock: number }, count?: number) => string} */
const ms = ({ busy, clock }, count = 1) =>
  `${Number((busy / count).toPrecision(3))} (${Number((clock / count).toPrecision(3))})`;

/** @param {string[]} scrambles */
function meanTurns(scrambles) {
  const turns = scrambles.map((scramble) => scramble.trim().split(/\s+/).length);
  const mean = turns.reduce((sum, count) => sum + count) / turns.length;
  const squares = turns.reduce((sum, count) => sum + (count - mean) ** 2, 0);
  return `${mean.toFixed(1)} ± ${(Math.sqrt(squares) / turns.length).toFixed(1)}`;
}

const all = EVENTS.map(([event]) => drawing(event, tables)).join(";");
const peaks = [fromNothing(all), fromNothing(all)].map(({ result }) => (result / 1e6).toFixed(0));

const { scramble } = await import("../../js/src/node.js");
const { default: cstimer } = await import("cstimer_module");
console.log(`| event | scrambles | turns | csTimer's | ms each | csTimer's | ms to the first | with stored tables | csTimer's |
|---|--:|--:|--:|--:|--:|--:|--:|--:|`);
for (const [event, type, usual] of EVENTS) {
  const own = drawing(event, join(tables, event));
  const peer = `(await import(${THEIRS})).default.getScramble("${type}")`;
  const firsts = [own, own, peer].map((code) => ms(fromNothing(code)));

  const count = Math.ceil(scale * usual);
  const sides = [() => scramble(event, { tables }), () => cstimer.getScramble(type)].map(
    (draw) => ({ draw, scrambles: [], busy: 0, clock: 0 }),
  );
  // A first round warms each up, and is left out.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const side of sides) {
      const drawn = [];
      const { busy, clock } = await timed(async () => {
        while (drawn.length < count) drawn.push(String(await side.draw()));
      });
      if (round === 0) continue;
      side.scrambles.push(...drawn);
      side.busy += busy;
      side.clock += clock;
    }
  }
  const turns = sides.map((side) => meanTurns(side.scrambles));
  const times = sides.map((side) => ms(side, ROUNDS * count));
  console.log(`| \`${event}\` | ${[ROUNDS * count, ...turns, ...times, ...firsts].join(" | ")} |`);
}
console.log(
  `\nPeak memory with all of them open: ${peaks[0]} MB, or ${peaks[1]} with stored tables.`,
);
rmSync(tables, { recursive: true });
