// What the local page says of a painting that was copied wrongly from a real puzzle.

import assert from "node:assert/strict";
import { test } from "node:test";

import { copyIn, easel, flagged, paint, painted, statusIs } from "./easel.js";
import { Hand } from "./hand.js";
import { WCA_ROW } from "./harness.js";

const CUBE = "R U2 F' D B2 L' U F2 R' D2 B U' L2 F";
const MEGAMINX = `${WCA_ROW} `.repeat(3);

async function miscopied(t, puzzle, slip) {
  const page = await easel(t, puzzle);
  await copyIn(page, new Hand(puzzle).make(puzzle === "cube 6" ? CUBE : MEGAMINX), slip);
  return page;
}

const faceInHand = (page) => page.textContent("#guide b");
const onlyOn = (colours, slip) => (letters, face) =>
  colours.includes(face) ? slip(letters) : letters;
const twoStepsRound = (letters) => [...letters.slice(4), ...letters.slice(0, 4)];
const upsideDown = (letters) => letters.reverse();

for (const [puzzle, slip, faces] of [
  ["cube 6", onlyOn(["red"], upsideDown), ["red"]],
  ["megaminx 12", onlyOn(["pink", "green"], twoStepsRound), ["green", "pink"]],
  ["megaminx 6", onlyOn(["red"], twoStepsRound), ["lower red", "upper red"]],
]) {
  test(`a ${puzzle}'s faces that were held wrongly are named, shown and mended`, async (t) => {
    const page = await miscopied(t, puzzle, slip);
    const named = [];
    while (named.length < faces.length) {
      const words = await statusIs(page, "bad");
      const [, face] = words.match(/^Most likely the (.+) face was held the wrong way round/);
      assert.ok(words.length < 100 && face.endsWith(await faceInHand(page)));
      named.push(face);
      await page.click("#remedy");
    }
    assert.deepEqual(named.sort(), faces);
    await statusIs(page, "good");
  });
}

test("two exchanged stickers are named by their colours and places", async (t) => {
  const exchange = ([first, second, third, ...rest]) => [third, second, first, ...rest];
  const page = await miscopied(t, "megaminx 12", onlyOn(["red"], exchange));
  assert.match(
    await statusIs(page, "bad"),
    /^Most likely two stickers are exchanged: the .* at the white–red edge and the .* at the blue–red edge\.$/,
  );
  assert.deepEqual([await faceInHand(page), await flagged(page)], ["red", [56, 58]]);
});

test("with six colours, a wrong edge sticker is one of several, each at its own place", async (t) => {
  const page = await miscopied(t, "megaminx 6");
  await statusIs(page, "good");
  const [palette, before] = [
    await page.$$eval("#swatches b", (all) => all.map((b) => b.style.background)),
    await painted(page),
  ];
  const counts = [];
  for (const [face, cell] of [
    [0, 1],
    [3, 5],
    [7, 3],
    [10, 9],
  ]) {
    const spot = 11 * face + cell;
    const rgb = [1, 3, 5].map((at) => parseInt(before[spot].slice(at, at + 2), 16));
    await paint(page, (palette.indexOf(`rgb(${rgb.join(", ")})`) + 1) % 6, face, cell);
    const [words, suspects] = [await statusIs(page, "bad"), await flagged(page)];
    const places = words.match(/the \w+ sticker[^;.]* at the \w+ \w+–\w+ \w+ edge/g);
    assert.ok(suspects.includes(spot), words);
    assert.equal(new Set(places).size, suspects.length, words);
    assert.match(words, suspects.length > 1 ? /^One of these \w+ stickers is wrong/ : /should be/);
    assert.match(words, /hold it with white on top, green in front and red/);
    counts.push(suspects.length);
    await page.click("#undo");
    await statusIs(page, "good");
  }
  assert.ok(counts.includes(3), String(counts));
});

test("a twisted corner is called that", async (t) => {
  const page = await easel(t, "cube 6");
  await page.click("#fill");
  for (const [colour, face, cell] of [
    [1, 0, 8],
    [2, 1, 0],
    [0, 2, 2],
  ])
    await paint(page, colour, face, cell);
  assert.match(
    await statusIs(page, "bad"),
    /^One corner is twisted \w+, at white–red–green\. Compare/,
  );
});

test("a puzzle whose orange and pink lie the other way round is recognised", async (t) => {
  const exchanged = { O: "K", K: "O" };
  const page = await miscopied(t, "megaminx 12", (letters) =>
    letters.map((l) => exchanged[l] ?? l),
  );
  assert.match(
    await statusIs(page, "bad"),
    /^Most likely your pink and orange centres lie the other/,
  );
  await page.click("#remedy");
  await statusIs(page, "good");
});

test("lesser faults are named by colours too, and the face in hand stays", async (t) => {
  const page = await easel(t, "cube 6");
  await page.click("#fill");
  await statusIs(page, "good");
  await paint(page, 0, 2, 1);
  assert.equal(
    await statusIs(page, "bad"),
    "Most likely the white sticker on the green face at the white–green edge should be green.",
  );
  assert.equal(await page.textContent("#swatches .excess small"), "10/9");
  await paint(page, 2, 0, 7);
  assert.match(await statusIs(page, "bad"), /^One edge is flipped, at white–green\. Compare/);
  assert.deepEqual(await flagged(page), [7, 19]);
  for (const cell of [0, 2, 6]) await paint(page, 4, 3, cell);
  assert.match(
    await statusIs(page, "bad"),
    /^3 pieces cannot be right\. Check the stickers that flash/,
  );
  assert.equal(await faceInHand(page), "yellow");
  await page.click("#clear");
  assert.deepEqual(await flagged(page), []);
});
