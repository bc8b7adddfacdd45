// The packed package in Node, beside the program.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { native, program, project, run, tarball, write } from "./packed.js";

const entry = pathToFileURL(write("entry.js", 'export * from "twistable";'));
const { board, close, cube, megaminx, ...errors } = await import(entry);
const puzzles = { board, cube, megaminx };
const tables = join(project, "tables");

const WCA = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U R-- D++ R++ D++ R-- D-- R++ D-- R-- D++ U'";
const CUBE = "D2 F' U R2 B L' D F2 R U' B2 L D' R' F U2 L2 B' D R2";
const SUNE = "R U2 R' U' R U' R'";

const flagsOf = (options) =>
  Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return value === true ? [flag] : [`${flag}=${value}`];
  });

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

test("solutions are the program's, at the same options", async () => {
  for (const [puzzle, position, options] of [
    ["megaminx", WCA, { effort: "instant" }],
    ["megaminx", WCA, { effort: "fast", solutions: 3 }],
    ["megaminx", WCA, { effort: "fast", colors: 6, notation: "cstimer" }],
    ["megaminx", "DBR2 DL U' R", { effort: "fast", to: "DBL" }],
    ["megaminx", "(R U2 R2' U')2", { faces: "R,U" }],
    ["cube", CUBE, { effort: "fast" }],
    ["cube", CUBE, { effort: "instant", metric: "step", maxLength: 34 }],
    ["cube", CUBE, { effort: "instant", faces: "URFDL" }],
    ["cube", CUBE, { effort: "instant", to: "cross:D" }],
    ["cube", "", { effort: "instant" }],
    ["board", "26841375", {}],
  ]) {
    const solution = await puzzles[puzzle].solve(position, { ...options, tables });
    const printed = JSON.parse(program(puzzle, "solve", position, "--json", ...flagsOf(options)));
    const { text, turns, steps, optimal, moves, alternatives } = solution;
    assert.deepEqual(
      [text, turns, steps, optimal, moves.length],
      [printed.solution, printed.turns, printed.steps, printed.optimal, printed.turns],
    );
    assert.deepEqual([solution, ...alternatives].map(String), printed.solutions ?? [text]);
  }
});

test("tables are the program's, byte for byte", () => {
  const names = readdirSync(tables).filter((name) => !name.includes("-find-"));
  assert.ok(names.length > 10);
  for (const name of names) {
    assert.ok(readFileSync(join(tables, name)).equals(readFileSync(join(native, name))), name);
  }
});

test("a seed gives the program's scramble, and no seed gives a new one", async () => {
  for (const [puzzle, options] of [
    ["megaminx", { effort: "fast", seed: 7 }],
    ["cube", { effort: "instant", seed: 2n ** 64n - 1n, faces: "RUF" }],
    ["board", { seed: 0 }],
  ]) {
    const scramble = await puzzles[puzzle].scramble({ ...options, tables });
    assert.deepEqual([scramble], program(puzzle, "scramble", ...flagsOf(options)));
  }
  const options = { effort: "instant", seed: 3 };
  const drawn = await cube.scrambleSet("pll", { ...options, tables });
  const printed = JSON.parse(
    program("cube", "scramble", "--set=pll", "--json", ...flagsOf(options)),
  );
  assert.deepEqual(drawn, { case: printed.case, scramble: printed.scramble });

  const random = () => megaminx.scramble({ effort: "instant", tables });
  assert.notEqual(await random(), await random());
});

test("moves are shortened, and a solution is improved", async () => {
  const options = { effort: "instant", tables };
  assert.equal(String(await cube.shorten("F (R U R' U')5", options)), "F U R U' R'");
  const improve = await megaminx.solve(WCA, options);
  const better = await megaminx.solve(WCA, { improve, effort: "fast", time: 0.1, tables });
  assert.ok(better.turns < improve.turns);
  assert.equal(await megaminx.stickers(`${WCA} ${better}`), await megaminx.stickers(""));
});

test("pictures are the program's", async () => {
  for (const [puzzle, position] of Object.entries({
    megaminx: WCA,
    cube: CUBE,
    board: "26841375",
  })) {
    const title = "<b>A & B</b>";
    program(puzzle, "show", position, "--title", title, "-o", "net.svg");
    assert.equal(await puzzles[puzzle].svg(position, { title }), run("cat", "net.svg"));
  }
  const solution = await cube.solve(CUBE, { effort: "instant", tables });
  program("cube", "show", CUBE, "--solve", "--effort=instant", "-o", "sheet.svg");
  assert.equal(await cube.svg(CUBE, { solution }), run("cat", "sheet.svg"));
  assert.match(await cube.html(CUBE, { solution }), /^<!doctype html>/);
});

test("algorithms and sets are the program's", async () => {
  const options = { moves: "R,U", slack: 6, auf: true };
  const found = await all(megaminx.find(SUNE, { ...options, tables }));
  assert.deepEqual(found.map(String), program("megaminx", "find", SUNE, ...flagsOf(options)));

  const cases = await all(cube.findSet("ocll", { moves: "R,U", solutions: 1, tables }));
  assert.deepEqual(
    cases.map(({ name, algorithms }) => [name, String(algorithms[0])]),
    program("cube", "find", "--set=ocll", "--moves=R,U", "--solutions=1", "--json")
      .map((line) => JSON.parse(line))
      .map((row) => [row.case, row.solution]),
  );
});

test("steps say what they reach, as the program's do", async () => {
  const [best] = await all(cube.find(SUNE, { goal: "eo", then: ["dr"], solutions: 1, tables }));
  const flags = ["--goal=eo", "--then=dr", "--solutions=1", "--json"];
  const { solution, goal, hold, stages } = JSON.parse(program("cube", "find", SUNE, ...flags)[0]);
  assert.deepEqual([best.text, best.goal, best.hold, best.stages], [solution, goal, hold, stages]);
});

test("an endless search gives its first algorithms, and other calls go on meanwhile", async () => {
  for await (const algorithm of cube.find(SUNE, { moves: "R,U", maxLength: 60, tables })) {
    assert.equal(
      (await cube.solve(`${SUNE} ${algorithm}`, { effort: "instant", tables })).turns,
      0,
    );
    if (algorithm.turns > 7) return;
  }
  assert.fail("the search ended");
});

test("refusals have their kind, place and cause", async () => {
  const { InputError, OptionsError, UnsolvedError } = errors;
  const refused = async (call, kind, details) => {
    await assert.rejects(call, kind);
    await assert.rejects(call, details);
  };
  await refused(cube.solve("R U\nF’ Q"), InputError, { line: 2, column: 4 });
  const flipped = [...(await cube.stickers(""))];
  [flipped[5], flipped[10]] = [flipped[10], flipped[5]];
  await refused(cube.svg(flipped.join("")), InputError, { stickers: [5, 10] });
  const short = { effort: "instant", max_length: 2, tables };
  await refused(cube.solve("R U F", short), UnsolvedError, { impossible: true });
  await refused(all(cube.find("F", { moves: "R,U" })), UnsolvedError, { impossible: true });
  for (const [options, message] of [
    [{ efort: "fast" }, /no option `efort`/],
    [{ effort: "most" }, /instant, fast/],
    [{ solutions: 0 }, /`solutions` must be from 1/],
    [{ time: NaN }, /`time` must be/],
    [{ tableSize: "1K" }, /the least is/],
    [{ threads: 0 }, /`threads`/],
    ["fast", /must be an object/],
  ]) {
    await refused(cube.solve("R", options), OptionsError, message);
  }
  await refused(cube.solve(), OptionsError, /`position`/);
});

test("a signal stops its own call, whether that runs or waits, and no other", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const endless = ({ signal }) => megaminx.solve(WCA, { time: 1e6, tables, signal });
  const [first, second] = [endless(running), endless(waiting)];
  const third = cube.solve("R U", { effort: "instant", tables });
  // A picture waits for none of them.
  await megaminx.svg(WCA);
  waiting.abort(new Error("enough"));
  await assert.rejects(second, /enough/);
  running.abort();
  await assert.rejects(first, { name: "AbortError" });
  assert.equal(String(await third), "U' R'");

  const closed = endless({});
  assert.equal(String(await board.solve("58764123", { threads: 2, tables })), "AB");
  close();
  await assert.rejects(closed, /closed/);
});

test("tables are kept, and built again if they are damaged or gone", async () => {
  const folder = join(project, "fragile");
  const stages = async () => {
    close();
    const heard = [];
    const onProgress = (progress) => heard.push(progress);
    const solution = await cube.solve(CUBE, { effort: "instant", tables: folder, onProgress });
    assert.deepEqual([String(solution)], program("cube", "solve", CUBE, "--effort=instant"));
    const fractions = heard.flatMap(({ fraction }) => fraction ?? []);
    assert.deepEqual(
      fractions,
      fractions.toSorted((a, b) => a - b),
    );
    return [...new Set(heard.map(({ stage }) => stage))];
  };
  assert.deepEqual(await stages(), ["building", "searching"]);
  assert.deepEqual(await stages(), []);

  const files = readdirSync(folder).map((name) => join(folder, name));
  const sound = files.map((file) => readFileSync(file));
  writeFileSync(files[0], sound[0].with(-1, sound[0].at(-1) ^ 1));
  truncateSync(files[1], 5000);
  rmSync(files[2]);
  assert.deepEqual(await stages(), ["repairing", "building", "searching"]);
  assert.ok(files.every((file, at) => readFileSync(file).equals(sound[at])));
});

test("the manual's examples run, and their processes end by themselves", () => {
  const manual = ["README.md", "docs/javascript.md", "docs/guides/timer.md"]
    .map((page) => readFileSync(join(import.meta.dirname, "../..", page), "utf8"))
    .join("\n");
  const examples = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  assert.ok(examples.length > 0);
  for (const code of examples) {
    run("env", `TWISTABLE_TABLES=${tables}`, "node", "--input-type=module", "--eval", code);
  }
});

test("the types hold in a user's project", () => {
  write(
    "user.ts",
    `import { cube, megaminx, puzzle, InputError, type Solution } from "twistable";
    const solution: Solution = await megaminx.solve("R U", { effort: "fast", colors: 6 });
    for await (const each of cube.find("R", { slack: 1 })) each.cost satisfies number;
    (error: unknown) => error instanceof InputError && error.stickers[0] + solution.turns;
    (await puzzle("skewb").solve("R", { moves: "R,U", to: "U" })).note satisfies string | undefined;
    // @ts-expect-error
    await cube.solve("R", { colors: 6 });`,
  );
  const tsc = join(import.meta.dirname, "../node_modules/.bin/tsc");
  run(tsc, "--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "nodenext", "user.ts");
});

test("the download is small, and cannot reach the standard clock, which panics there", () => {
  assert.ok(statSync(tarball).size < 1_800_000);
  const module = readFileSync(join(project, "node_modules/twistable/src/twistable.wasm"));
  assert.ok(!module.includes("time not implemented"), "use base::Instant, not std::time::Instant");
});
