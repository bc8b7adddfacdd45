// Solves each line of standard input with a JavaScript peer, and prints a JSON line for it.

import { readFileSync } from "node:fs";

/** @type {Record<string, () => Promise<(scramble: string) => Promise<string>>>} */
const peers = {
  // csTimer takes no position: it draws a uniform one, solves it, and gives the moves backwards.
  async cstimer() {
    const { default: cstimer } = await import("cstimer_module");
    return async () => cstimer.getScramble("mgmso");
  },
  async cubing() {
    const { puzzles } = await import("cubing/puzzles");
    const { setSearchDebug, solveMegaminx } = await import("cubing/search");
    setSearchDebug({ logPerf: false });
    const solved = (await puzzles.megaminx.kpuzzle()).defaultPattern();
    return async (scramble) => String(await solveMegaminx(solved.applyAlg(scramble)));
  },
};

const solve = await peers[process.argv[2]]();
for (const scramble of readFileSync(0, "utf8").trim().split("\n")) {
  const start = performance.now();
  const solution = (await solve(scramble)).trim().split(/\s+/).join(" ");
  console.log(JSON.stringify({ solution, micros: 1000 * (performance.now() - start) }));
}
process.exit();
