// The named puzzles against cubing.js: its scrambles, its patterns, and every move name that it reads.
// The program answers, and cubing.js alone says whether the answer solves the puzzle.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

import { KPattern } from "cubing/kpuzzle";
import { puzzles } from "cubing/puzzles";

const PROGRAM = resolve(
  process.env.TWISTABLE_BIN ?? join(import.meta.dirname, "../../target/debug/twistable"),
);
const scratch = mkdtempSync(join(tmpdir(), "twistable-cubing-"));
after(() => rmSync(scratch, { recursive: true }));

// The scrambles are fixed, since cubing.js takes up to twenty seconds to draw one.
// `hidden` orbits cannot be seen, and `rotations` make every way of holding the puzzle.
const NAMED = {
  "2x2x2": { scramble: "U2 L U' F2 R2 F R U' F' L2 U'", faces: "U R F D L B", rotations: "x y" },
  pyraminx: {
    scramble: "B' L R B' R' L' B' U' u' l' b'",
    faces: "U L R B D F BL BR",
    rotations: "Uv Lv",
  },
  skewb: { scramble: "U L' R B R' U' L' U L' U L", faces: "U R L B F D UL UR", rotations: "x y" },
  kilominx: {
    scramble:
      "F2' x2 L2 BR' U' F BR' x2 F2' R2' U L2' U2' BL2' L2 BR2' U' R F2' R2 F' R U2' R2' U2 F2 U' F2",
    faces: "U F L BL BR R D B DR FR FL DL",
    rotations: "Uv Fv",
    hidden: ["EDGES", "EDGES2", "CENTERS"],
  },
  fto: {
    scramble: "L' B R' L R' B L' B' R' BL' B' BL' L' B' BL' D' L D BL' D' F U' R' U' B' BL",
    faces: "U F R L D B BL BR",
    rotations: "Uv T",
  },
  "4x4x4": {
    scramble:
      "B' R' B' D2 B U L' D R2 F2 D2 R2 F2 U2 R2 B2 R' B2 U2 L F Fw2 Rw2 Uw2 Fw2 F' U' B Uw2 Fw2 U' Fw2 L2 F' Rw' U' L2 D2 U2 R' L' Fw' Uw' D' Fw2 F' Rw2",
    faces: "U R F D L B",
    rotations: "x y",
  },
  "5x5x5": {
    scramble:
      "Rw2 D' Lw B2 Uw' F Bw2 L' Dw R2 Fw' U Lw2 B' Dw2 Rw' F2 Uw L Bw' D2 Fw2 R' Uw2 B Lw' U' Dw' Fw Rw",
    faces: "U R F D L B",
    rotations: "x y",
  },
  "6x6x6": {
    scramble: "3Rw2 D' Lw B2 3Uw' F Bw2 L' Dw 3Fw'",
    faces: "U R F D L B",
    rotations: "x y",
  },
  "7x7x7": {
    scramble: "3Lw2 D' Rw B2 3Dw' F 3Bw2 L' Uw 3Fw'",
    faces: "U R F D L B",
    rotations: "x y",
  },
  gigaminx: {
    scramble: "r2 DL' f B2 fr' D l2 BR u' dr2",
    faces: "U F L BL BR R D B DR FR FL DL",
    rotations: "Uv Fv",
  },
};
/** These take long to solve, so cubing.js's patterns are compared with the program's instead. */
const LARGE = ["6x6x6", "7x7x7", "gigaminx"];

/** The lines that a command prints for these lines of input. */
function linesOf(words, lines = []) {
  const tables = ["--table-size", "32M", "--tables", process.env.TWISTABLE_TABLES ?? scratch];
  const command = [...words, ...tables];
  const run = spawnSync(PROGRAM, command, { input: lines.join("\n"), encoding: "utf8" });
  assert.equal(run.status, 0, run.stderr);
  return run.stdout.split("\n").slice(0, -1);
}

function program(name, words, lines) {
  const effort = words[0] === "stickers" ? [] : ["--effort", "instant"];
  return linesOf(["puzzle", name, ...words, ...effort], lines);
}

/** What can be seen of a pattern: a centre shows only its colour. */
async function lookOf(name) {
  const { stickers } = (await puzzles[name].pg()).get3d();
  const colour = (orbit, piece) =>
    stickers.find((it) => it.orbit === orbit && it.ord === piece && it.ori === 0).face;
  return ({ patternData }) => {
    const seen = Object.keys(patternData).filter((orbit) => !NAMED[name].hidden?.includes(orbit));
    const shown = (orbit) => {
      const { pieces, orientation } = patternData[orbit];
      const isCentre = orbit.startsWith("CENTERS");
      return isCentre ? pieces.map((piece) => colour(orbit, piece)) : [pieces, orientation];
    };
    return JSON.stringify(seen.sort().map(shown));
  };
}

/** The looks of the solved puzzle, however it is held. */
function solvedLooks(kpuzzle, look, rotations) {
  const patterns = new Map([[look(kpuzzle.defaultPattern()), kpuzzle.defaultPattern()]]);
  for (const pattern of patterns.values()) {
    for (const rotated of rotations.split(" ").map((rotation) => pattern.applyMove(rotation))) {
      if (!patterns.has(look(rotated))) patterns.set(look(rotated), rotated);
    }
  }
  return patterns;
}

/** Every name that cubing.js reads, of those that letters, faces and layers can make. */
function namesOf(kpuzzle, faces) {
  const isRead = (name) => {
    try {
      return Boolean(kpuzzle.algToTransformation(name));
    } catch {
      return false;
    }
  };
  const joined = (grips, between) =>
    grips.flatMap((it) => faces.map((face) => it + between + face));
  const edges = [...joined(faces, ""), ...joined(faces, "_")];
  const corners = [...joined(joined(faces, ""), ""), ...joined(joined(faces, "_"), "_")];
  const grips = [...faces, ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const families = grips.flatMap((grip) => [grip, grip.toLowerCase(), `${grip}w`]);
  const layers = ["", "1", "2", "3", "4", "1-2", "1-3", "2-3", "2-4", "3-4"];
  const names = [
    ...layers.flatMap((prefix) => families.map((family) => prefix + family)),
    ...[...grips, ...edges, ...corners].map((grip) => `${grip}v`),
    ...["x2", "R++", "R--", "D++", "D--"],
  ];
  return [...new Set(names)].filter(isRead);
}

for (const [name, { scramble, faces, rotations }] of Object.entries(NAMED)) {
  test(`the ${name} agrees with cubing.js`, async (t) => {
    const kpuzzle = await puzzles[name].kpuzzle();
    const look = await lookOf(name);
    const solved = solvedLooks(kpuzzle, look, rotations);
    const make = (moves) => kpuzzle.defaultPattern().applyAlg(moves);
    const solves = (texts, patterns) => {
      if (LARGE.includes(name) && texts.length > 1) {
        const printed = program(name, ["stickers", "--pattern"], texts).map(JSON.parse);
        const differs = (_, at) => look({ patternData: printed[at] }) !== look(patterns[at]);
        return assert.deepEqual(texts.filter(differs), []);
      }
      const answers = program(name, ["solve"], texts);
      assert.equal(answers.length, texts.length);
      const fails = (_, at) => !solved.has(look(patterns[at].applyAlg(answers[at])));
      assert.deepEqual(texts.filter(fails), []);
    };
    const names = namesOf(kpuzzle, faces.split(" "));
    // A rotation shows only by what it does to the moves before it.
    const named = names.map((each) => `R U' L ${each} B`);

    await t.test("on its scrambles", () => solves([scramble], [make(scramble)]));

    await t.test("on every move name", () => {
      assert.ok(names.length > faces.split(" ").length);
      solves(named, named.map(make));
    });

    await t.test("on its patterns", () => {
      const held = rotations.split(" ").map((rotation) => `${scramble} ${rotation} R`);
      const patterns = [scramble, ...held, names.join(" ")].map(make);
      const texts = patterns.map(({ patternData }) => JSON.stringify(patternData));
      solves([...texts, JSON.stringify(patterns[0])], [...patterns, patterns[0]]);
    });

    await t.test("on answers to its stickers, in any symbols", () => {
      const [stickers] = program(name, ["stickers"], [scramble]);
      const letters = [...new Set(stickers)];
      solves(
        [stickers.replace(/./g, (it) => "mnopqrstuvwx"[letters.indexOf(it)])],
        [make(scramble)],
      );
    });

    await t.test("on the patterns that the program prints", () => {
      const rows = program(name, ["scramble", "-n", "5", "--seed", "1", "--json"]).map(JSON.parse);
      assert.equal(rows.length, 5);
      for (const row of rows) {
        const printed = new KPattern(kpuzzle, JSON.parse(row.position));
        assert.equal(look(printed.applyMove("R")), look(make(`${row.scramble} R`)));
      }
    });
  });
}

/** Each event's puzzle, as cubing.js names it. */
const EVENTS = {
  "2x2x2": ["222"],
  "3x3x3": ["333", "333bf", "333fm", "333oh"],
  "4x4x4": ["444", "444bf"],
  "5x5x5": ["555", "555bf"],
  "6x6x6": ["666"],
  "7x7x7": ["777"],
  megaminx: ["minx"],
  pyraminx: ["pyram"],
  skewb: ["skewb"],
  fto: ["fto"],
  kilominx: ["kilominx"],
};

for (const [name, events] of Object.entries(EVENTS)) {
  test(`cubing.js plays the ${name}'s official scrambles to the positions that are printed`, async () => {
    const kpuzzle = await puzzles[name].kpuzzle();
    const words = ["-n", "3", "--seed", "1", "--json"];
    const rows = events.flatMap((event) => linesOf(["scramble", event, ...words])).map(JSON.parse);
    assert.equal(rows.length, 3 * events.length);
    const patterns = rows.map((row) => kpuzzle.defaultPattern().applyAlg(row.scramble));
    if (name in NAMED) {
      const look = await lookOf(name);
      const own = rows.map((row) => new KPattern(kpuzzle, JSON.parse(row.position)));
      return assert.deepEqual(own.map(look), patterns.map(look));
    }
    // These two print stickers, which cubing.js does not read. A solution of those must solve its pattern.
    const solutions = program(
      name,
      ["solve"],
      rows.map((row) => row.position),
    );
    const rotations = name === "megaminx" ? "Uv Fv" : "x y";
    const look = ({ patternData: { EDGES, CORNERS, CENTERS } }) =>
      JSON.stringify([EDGES, CORNERS, CENTERS.pieces]);
    const solved = solvedLooks(kpuzzle, look, rotations);
    assert.ok(patterns.every((pattern, at) => solved.has(look(pattern.applyAlg(solutions[at])))));
  });
}
