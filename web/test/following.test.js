// Whoever does exactly what the player says ends with a solved puzzle in their hands.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Hand } from "./hand.js";
import {
  GLIDING,
  WCA_ROW,
  follow,
  looksSolved,
  phone,
  played,
  press,
  reaches,
  settled,
  stickersOf,
} from "./harness.js";

const SIX = ["--colors", "6"];

/** Also gives the scrambled puzzle, which has been put down and picked up another way. */
async function scrambled(t, puzzle, scramble) {
  const { page, moves } = await played(
    t,
    puzzle.split(" ")[0],
    scramble,
    puzzle === "megaminx 6" ? SIX : [],
  );
  const hand = new Hand(puzzle).make(scramble);
  if (puzzle === "megaminx 6") hand.hold("white", "green", "purple");
  else hand.hold("red", "green");
  return { page, moves, hand };
}

for (const [puzzle, scramble] of [
  ["megaminx 12", `${WCA_ROW} DL DR2' B FL`],
  ["megaminx 6", `${WCA_ROW} D B2`],
  ["cube 6", "R U2 F' D B2 L' U F2 R' D2"],
]) {
  test(`the words alone solve a real ${puzzle}`, async (t) => {
    const { page, hand } = await scrambled(t, puzzle, scramble);
    assert.equal(hand.isSolved, false);
    await follow(page, hand);
    assert.ok(hand.isSolved);
    assert.ok(await looksSolved(page, hand.perFace));
  });
}

test("each megaminx face has the colour that cubing.js gives it", async (t) => {
  for (const [face, colour] of Object.entries({ DR: "pink", DL: "orange" })) {
    const { page, hand } = await scrambled(t, "megaminx 12", face);
    assert.match(await press(page, "ArrowRight"), new RegExp(`the ${colour} face`));
    await follow(page, hand);
    assert.ok(hand.isSolved);
  }
});

test("with six colours the player says which hold the scramble must have begun in", async (t) => {
  const { page } = await played(t, "megaminx", "R U", SIX);
  assert.match(
    await page.textContent("#caveat"),
    /began with white on top, green in front and red/,
  );
});

for (const [puzzle, scramble] of [
  ["megaminx 12", "R U2 BR' B2"],
  ["cube 6", "R U2 F' D"],
]) {
  test(`steps back on a ${puzzle} ask for the turns that undo`, async (t) => {
    const { page, moves, hand } = await scrambled(t, puzzle, scramble);
    await page.selectOption("#speed", "10");
    hand.obey(await page.textContent("#instruction"));
    const arrow = () => settled(page).then(() => page.getAttribute("#stage .arrow", "d"));
    hand.obey(await press(page, "ArrowRight"));
    hand.obey(await press(page, "ArrowRight"));
    // The third turn is read, and not made.
    await press(page, "ArrowRight");
    hand.obey(await press(page, "ArrowLeft"));
    const doubt = `This undoes ${moves[1]}. If you already made ${moves[2]}, undo that first.`;
    assert.equal(await page.textContent("#hint"), doubt);
    hand.obey(await press(page, "ArrowLeft"));
    assert.equal(await page.textContent("#hint"), `This undoes ${moves[0]}. Then › goes on.`);
    const undoing = await arrow();
    await press(page, "ArrowRight");
    assert.notEqual(await arrow(), undoing);
    await follow(page, hand);
    assert.ok(hand.isSolved);
  });
}

test("after a step, the next turn is asked for while the last still plays", async (t) => {
  const { page, moves } = await played(t, "cube", "R U2 F");
  await page.selectOption("#speed", "0.25");
  await press(page, "ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => document.getElementById("scrubber").valueAsNumber > 0);
  assert.equal(await page.textContent("#move"), moves[1]);
});

test("a move is chosen by keyboard, or by a tap that brings the puzzle into view", async (t) => {
  const { page, moves } = await played(t, "megaminx", WCA_ROW, [], phone(360, 560));
  await page.focus("#copy");
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await reaches(page, 2);
  await page.tap("#moves li:last-child");
  await reaches(page, moves.length - 1);
  assert.ok((await page.locator("#caption").boundingBox()).y >= 0);
});

test("a step back on the board asks for the opposite operation", async (t) => {
  const { page } = await played(t, "board", "B");
  assert.equal(await page.textContent("#instruction"), "Shift both rows right");
  await page.click("#end");
  await page.click("#back");
  await page.getByText("Shift both rows left").waitFor();
});

for (const [puzzle, face] of [
  ["megaminx", "B"],
  ["megaminx", "L"],
  ["megaminx", "D"],
  ["cube", "L"],
]) {
  test(`a ${puzzle}'s hold is shown, and then a first turn of ${face} in plain view`, async (t) => {
    const { page } = await played(t, puzzle, face, [], face === "B" ? GLIDING : {});
    await page.selectOption("#speed", "10");
    const view = () => settled(page).then(() => stickersOf(page, "#stage"));
    const hold = await view();
    /** About 1 for a face that is seen squarely, and 0 for one seen edge-on. */
    const openness = async () => {
      await settled(page);
      const label = page.locator("#stage text").getByText(face, { exact: true });
      const [a, b, c, d] = (await label.getAttribute("transform")).match(/-?[\d.]+/g).map(Number);
      return Math.abs(a * d - b * c) / Math.max(a * a + b * b, c * c + d * d);
    };
    assert.match(await page.textContent("#instruction"), /^Hold it with white on top/);
    assert.equal(await page.locator("#stage .arrow").count(), 0);
    await press(page, "ArrowRight");
    assert.equal(await page.textContent("#count"), "0 / 1");
    assert.ok((await openness()) > (puzzle === "cube" ? 0.35 : 0.8));
    const firstTurn = await view();
    await press(page, "End");
    await page.keyboard.press("Shift+ArrowLeft");
    await page.click("#moves li");
    assert.deepEqual(await view(), firstTurn);
    await press(page, "Home");
    assert.deepEqual(await view(), hold);
  });
}

test("the amount of a turn is explained, and a cube's two steps are a half turn", async (t) => {
  const megaminx = (await played(t, "megaminx", "U2")).page;
  assert.match(await press(megaminx, "ArrowRight"), /two steps anticlockwise/);
  assert.match(await megaminx.textContent("#hint"), /^Two fifths of a full turn/);
  const cube = (await played(t, "cube", "U2")).page;
  assert.equal(await press(cube, "ArrowRight"), "Turn the white face a half turn");
});
