// The named puzzles and definitions in the packed package, beside the program.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { program, project, run, write } from "./packed.js";

const entry = pathToFileURL(write("entry.js", 'export * from "twistable";'));
const { board, cube, megaminx, puzzle, InputError, OptionsError } = await import(entry);
const tables = join(project, "tables");

/** Five pieces in a ring. `Zv` is a rotation by its name, so the search leaves it out. */
const RING = [
  "Name Ring\nSet P 5 1\nSolved\nP\n1 2 3 4 5\nEnd",
  "Move A\nP\n2 3 4 5 1\nEnd\nMove B\nP\n2 1 3 4 5\nEnd\nMove Zv\nP\n5 4 3 2 1\nEnd\n",
].join("\n");

test("every name has the calls of the cube, and is drawn", async () => {
  const cubes = [2, 3, 4, 5, 6, 7].map((size) => `${size}x${size}x${size}`);
  for (const name of [...cubes, "megaminx", "pyraminx", "skewb", "kilominx", "gigaminx", "fto"]) {
    const named = puzzle(name);
    assert.deepEqual(Object.keys(named), Object.keys(cube));
    const stickers = await named.stickers("R U");
    assert.match(stickers, /^[A-Z]+$/);
    assert.equal(await named.stickers(stickers), stickers);
    assert.match(await named.svg("R U", { solution: "U' R'" }), /<svg/);
    assert.match(await named.html("R U"), /^<!doctype html>/);
  }
});

test("a named puzzle and a definition give the program's answers", async () => {
  for (const [source, word] of [
    ["skewb", "skewb"],
    [RING, write("ring.tws", RING)],
  ]) {
    const [chosen, seed] = [puzzle(source), "0123456789abcdef".repeat(4)];
    const scramble = await chosen.scramble({ seed, tables });
    assert.deepEqual([scramble], program("puzzle", word, "scramble", "--seed", seed));
    const solution = await chosen.solve(scramble, { tables });
    assert.deepEqual([solution.text], program("puzzle", word, "solve", scramble));
    assert.equal((await chosen.shorten(`${scramble} ${solution}`, { tables })).turns, 0);
    const found = [];
    for await (const each of chosen.find(scramble, { tables })) found.push(each.text);
    assert.deepEqual(found, program("puzzle", word, "find", scramble));
  }
});

test("a definition has targets, earlier answers and sets", async () => {
  const ring = puzzle(RING);
  assert.equal(String(await ring.solve("A B", { to: "A", tables })), "B");
  assert.equal(String(await ring.solve("A B", { improve: "B A2 A2", tables })), "B A'");

  const [pocket, set] = [puzzle("2x2x2"), "R U R' U R U2 R',U"];
  const cases = new Set();
  for await (const { name } of pocket.findSet(set, { solutions: 1, tables })) cases.add(name);
  assert.ok(cases.has((await pocket.scrambleSet(set, { tables })).case));
});

test("a KPuzzle definition may be an object", async () => {
  const pieces = { pieces: [0, 1, 2], orientation: [0, 0, 0] };
  const definition = {
    name: "three",
    orbits: [{ orbitName: "P", numPieces: 3, numOrientations: 1 }],
    defaultPattern: { P: pieces },
    moves: { A: { P: { permutation: [1, 2, 0], orientationDelta: [0, 0, 0] } } },
  };
  for (const source of [definition, JSON.stringify(definition)]) {
    assert.equal(String(await puzzle(source).solve("A", { tables })), "A'");
  }
});

test("results say when a move is left out of the search", async () => {
  const ring = puzzle(RING);
  assert.match((await ring.solve("A B", { tables })).note, /Zv/);
  for await (const each of ring.find("A B", { tables })) assert.match(each.note, /Zv/);
  assert.equal((await ring.solve("A B", { moves: "A,B", tables })).note, undefined);
});

test("an option that a call does not have is refused, under the caller's name for it", async () => {
  for (const [call, message] of [
    [() => cube.scramble({ puzzle: "skewb" }), /no option `puzzle`/],
    [() => cube.scramble({ position: "R" }), /no option `position`/],
    [() => cube.scramble({ set: "pll" }), /no option `set`/],
    [() => cube.solve("R", { position: "U" }), /no option `position`.*maxLength/],
    [() => cube.solve("R", { svg: true }), /no option `svg`/],
    [() => cube.solve("R", { definition: RING }), /no option `definition`/],
    [() => cube.shorten("R", { moves: "R,U" }), /no option `moves`/],
    [() => cube.svg("R", { effort: "fast" }), /no option `effort`/],
    [() => cube.find("R", { set: "pll" }).next(), /no option `set`/],
    [() => board.solve("58764123", { faces: "R" }), /no option `faces`/],
    [() => cube.solve("R", { maxLength: -1 }), /`maxLength` must be/],
    [() => cube.solve("R", { tableSize: "1K" }), /the least is `tableSize`/],
    [() => cube.solve("R", { onProgress: true }), /`onProgress`/],
    [() => cube.solve("R", AbortSignal.abort()), /such as { signal }/],
    [() => megaminx.scramble({ seed: "abc" }), /64 hexadecimal digits/],
    [() => puzzle("skewb").solve("R", { colors: 12 }), /only the megaminx/],
    [() => puzzle("clock").solve("R"), /choose from megaminx/],
    [async () => puzzle(7), /a name/],
  ]) {
    await assert.rejects(call, OptionsError);
    await assert.rejects(call, message);
  }
});

test("a faulty definition, and too many moves to draw, are refused as input", async () => {
  const faulty = puzzle(RING.replace("2 1 3 4 5", "2 2 3 4 5"));
  await assert.rejects(faulty.stickers("A"), InputError);
  await assert.rejects(faulty.stickers("A"), /definition, line 13/);
  await assert.rejects(cube.svg("R", { solution: "(R U)500000" }), /limit of 10000/);
});

test("a scramble with no seed takes 256 bits from the system", () => {
  // Workers inherit NODE_OPTIONS, so this stands in for the system in each.
  const fixed = write("fixed.cjs", "crypto.getRandomValues = (bytes) => bytes.fill(0xab);");
  const code = `import { megaminx } from "twistable";
    console.log(await megaminx.scramble({ effort: "instant" }));`;
  const drawn = run(
    "env",
    `NODE_OPTIONS=--require ${fixed}`,
    "node",
    "--input-type=module",
    "--eval",
    code,
  );
  const seed = "ab".repeat(32);
  assert.deepEqual(
    [drawn.trim()],
    program("megaminx", "scramble", "--effort=instant", "--seed", seed),
  );
});
