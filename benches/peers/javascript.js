// Runs the JavaScript package beside csTimer in one Node process, and prints a Markdown table.
// Times are the whole process's processor time, so work that the compilers do meanwhile counts.
//
//     node js/build.js && (cd benches/peers && npm install) && node benches/peers/javascript.js

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { close, cube, megaminx } from "../../js/src/node.js";

/** The two take turns this often, so that a machine whose speed drifts treats them alike. */
const ROUNDS = 5;

const tables = mkdtempSync(join(tmpdir(), "twistable-"));
const fast = { effort: "fast", tables };

/** @type {(values: number[]) => number} */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * @typedef {() => Promise<unknown> | string} Solve Gives moves.
 * @param {Solve} solve
 */
async function timed(solve) {
  const before = process.cpuUsage();
  const moves = String(await solve());
  const { user, system } = process.cpuUsage(before);
  return { turns: moves.trim().split(/\s+/).length, ms: (user + system) / 1000 };
}

/**
 * Each solver's mean turns and milliseconds. A first round warms it up, and is left out.
 * @param {[solve: Solve, eachRound: number][]} solvers
 */
async function race(solvers) {
  /** @type {Awaited<ReturnType<typeof timed>>[][]} */
  const results = solvers.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [at, [solve, count]] of solvers.entries()) {
      for (let done = 0; done < count; done++) {
        const result = await timed(solve);
        if (round > 0) results[at].push(result);
      }
    }
  }
  return results.map((all) => ({
    turns: mean(all.map(({ turns }) => turns)),
    ms: mean(all.map(({ ms }) => ms)),
  }));
}

let seed = 0;
// csTimer takes no position: it draws a uniform one and solves it. So ours does the same.
const solveMegaminx = async () =>
  megaminx.solve(await megaminx.scramble({ effort: "instant", seed: ++seed, tables }), fast);
const scrambleCube = () => cube.scramble({ ...fast, seed: ++seed });

const peakMegabytes = () => ((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(0);

// Memory is read before csTimer is loaded, whose tables would count too.
const peaks = [peakMegabytes()];
const first = await timed(solveMegaminx);
peaks.push(peakMegabytes());
const firstCube = await timed(scrambleCube);
peaks.push(peakMegabytes());
close();
const again = await timed(solveMegaminx);

const { default: cstimer } = await import("cstimer_module");
const [ours, theirs] = await race([
  [solveMegaminx, 30],
  [() => cstimer.getScramble("mgmso"), 4],
]);
const [ourCube, theirCube] = await race([
  [scrambleCube, 400],
  [() => cstimer.getScramble("333"), 400],
]);
rmSync(tables, { recursive: true });

const module = readFileSync(new URL("../../js/src/twistable.wasm", import.meta.url));
/** @type {(result: { turns: number, ms: number }) => string} */
const both = ({ turns, ms }) => `${turns.toFixed(1)} turns in ${ms.toPrecision(3)} ms`;
/** @type {(ratio: number) => string} */
const times = (ratio) => ratio.toFixed(1);
console.log(`| | twistable | csTimer | ratio |
|---|--:|--:|--:|
| megaminx at \`fast\` | ${both(ours)} | ${both(theirs)} | ${times(theirs.ms / ours.ms)} times as fast |
| from nothing to its first answer | ${first.ms.toFixed(0)} ms | | ${times(first.ms / theirs.ms)} csTimer solves |
| the same, with stored tables | ${again.ms.toFixed(0)} ms | | |
| cube at \`fast\` | ${both(ourCube)} | ${both(theirCube)} | ${times(theirCube.ms / ourCube.ms)} times as fast |
| from nothing to its first answer | ${firstCube.ms.toFixed(0)} ms | | |
| the process's peak memory: idle, with the megaminx, with both | ${peaks.join(", ")} MB | | |
| the module, in gzip | ${(gzipSync(module).length / 1e6).toFixed(2)} MB | | |`);
