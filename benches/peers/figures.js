// What the scripts that measure have in common.

import { execFileSync } from "node:child_process";

/** How many new processes time a first answer. */
const STARTS = 5;
/** The two solvers take turns this often, so that a machine whose speed drifts treats them alike. */
const ROUNDS = 5;

/**
 * The mean and its standard error, to the error's first digit.
 * @param {number[]} values
 */
function meanAndError(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const error = Math.sqrt(squares / (values.length - 1) / values.length);
  const decimals = error > 0 ? Math.max(0, -Math.floor(Math.log10(error))) : 0;
  return `${mean.toFixed(decimals)} ± ${error.toFixed(decimals)}`;
}

/**
 * Runs some solvers in turns, after a round that warms them up. A time is the whole process's
 * processor time, in milliseconds, so work that the compilers do meanwhile counts.
 * @param {[solve: () => unknown, eachRound: number][]} solvers Each gives moves.
 */
export async function race(solvers) {
  /** @type {{ turns: number[], times: number[] }[]} */
  const results = solvers.map(() => ({ turns: [], times: [] }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [at, [solve, count]] of solvers.entries()) {
      const [before, turns] = [process.cpuUsage(), []];
      while (turns.length < count) {
        const moves = String(await solve());
        turns.push(moves.trim().split(/\s+/).length);
      }
      const { user, system } = process.cpuUsage(before);
      if (round === 0) continue;
      results[at].turns.push(...turns);
      results[at].times.push((user + system) / 1000 / count);
    }
  }
  return results.map(({ turns, times }) => ({
    count: turns.length,
    turns: meanAndError(turns),
    time: meanAndError(times),
  }));
}

/**
 * Runs some code in a new process. It gives the time from before its imports, and the peak memory.
 * @param {string} code
 * @returns {{ time: number, megabytes: number }}
 */
export function fromNothing(code) {
  const script = `const before = process.cpuUsage();
    ${code};
    const { user, system } = process.cpuUsage(before);
    const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
    console.log(JSON.stringify({ time: (user + system) / 1000, megabytes }));`;
  const words = ["--input-type=module", "--eval", script];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: "utf8" }));
}

/**
 * The time that some code takes in a new process, with its error.
 * @param {(start: number) => string} code It is given the number of the process.
 */
export function timeOfFirst(code) {
  return meanAndError(Array.from({ length: STARTS }, (_, start) => fromNothing(code(start)).time));
}
