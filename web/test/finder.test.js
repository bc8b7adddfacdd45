// The local page's screen for finding a case's algorithms.

import assert from "node:assert/strict";
import { test } from "node:test";

import { editor, focused } from "./easel.js";
import { Hand } from "./hand.js";
import { follow, looksSolved, phone, playToTheEnd, twistable } from "./harness.js";

const SUNE = "R U2 R' U' R U' R'";

async function finder(t, puzzle, setup, moves) {
  const page = await editor(t, puzzle, phone(360, 740));
  await page.fill("#scramble", setup);
  await page.tap("#to-finder");
  if (moves) await page.fill("#find-moves", moves);
  return page;
}

const listed = (page) => page.locator("#algorithms span").allTextContents();

test("a case's algorithms are the program's, outlast a reload, and can be followed", async (t) => {
  const page = await finder(t, "megaminx 12", `${SUNE} U`, "R,U");
  await page.selectOption("#find-slack", "6");
  await page.tap("#find");
  await page.getByText("all of up to 13 turns").waitFor();
  const flags = ["--moves=R,U", "--max-length=13", "--auf", "--ease"];
  const printed = twistable("megaminx", "find", `${SUNE} U`, ...flags)
    .trimEnd()
    .split("\n");
  assert.deepEqual(await listed(page), printed);

  await page.getByRole("button", { name: "Play" }).first().tap();
  await page.waitForSelector("#player:visible");
  const hand = new Hand("megaminx 12").make(`${SUNE} U`);
  await follow(page, hand);
  assert.ok(hand.isSolved);
  await page.tap("#edit");
  await page.waitForSelector("#finder:visible");
  await page.reload();
  assert.deepEqual(await listed(page), printed);
});

test("moves that cannot solve the case are refused, and Stop keeps what was found", async (t) => {
  const page = await finder(t, "megaminx 12", "R U F", "R,U");
  await page.tap("#find");
  assert.match(await page.locator("#find-status.bad").textContent(), /R.*U/);

  await page.fill("#find-moves", "R,U,F");
  await page.selectOption("#find-slack", "6");
  await page.route(
    "**/api/find",
    (route) => route.request().postDataJSON().max_length || route.continue(),
  );
  await page.tap("#find");
  await page.getByText("longer ones").waitFor();
  await page.dblclick("#find-stop");
  assert.deepEqual(await listed(page), ["F' U' R'"]);
  assert.equal(
    await page.textContent("#find-status"),
    "Stopped. 1 algorithm: all of up to 3 turns.",
  );
  assert.ok(await page.isVisible("#finder"));
});

test("a list keeps the focus as it grows, and stays when it is asked for again", async (t) => {
  const page = await finder(t, "cube 6", `U ${SUNE} U`, "R,U");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api/find", async (route) => {
    if (route.request().postDataJSON().max_length === 8) await released;
    await route.continue();
  });
  await page.selectOption("#find-slack", "6");
  await page.tap("#find");
  await page.getByRole("button", { name: "Play" }).first().focus();
  release();
  await page.getByText("all of up to 13 turns").waitFor();
  assert.match(await focused(page), /^Play /);
  assert.deepEqual(await page.locator("#algorithms li:first-child i").allTextContents(), [
    "U'",
    "U'",
  ]);
  assert.equal(await page.textContent("#algorithms small"), "7 turns + 2 free");

  const all = await listed(page);
  await page.selectOption("#find-slack", "0");
  await page.tap("#find");
  assert.ok((await listed(page)).length < all.length);
  await page.selectOption("#find-slack", "6");
  await page.tap("#find");
  assert.deepEqual(await listed(page), all);
});

for (const [moves, setup, words] of [
  ["M,U", "M' U2 M", "Turn the middle layer behind the orange face a quarter turn anticlockwise"],
  ["r,u", "r u", "Turn the green face and the layer behind it a quarter turn anticlockwise"],
]) {
  test(`an algorithm in ${moves} is played`, async (t) => {
    const page = await finder(t, "cube 6", setup, moves);
    assert.equal(
      await page.getByText("A small letter is a wide move").isVisible(),
      moves === "r,u",
    );
    await page.uncheck("#find-auf");
    await page.selectOption("#find-slack", "0");
    await page.tap("#find");
    await page.getByRole("button", { name: "Play" }).first().tap();
    await page.tap("#forward");
    await page.getByText(words).waitFor();
    assert.equal(await looksSolved(page, 9), false);
    await playToTheEnd(page);
    assert.ok(await looksSolved(page, 9));
  });
}

for (const [puzzle, question, setup, words] of [
  ["cube 6", "cross", "R L U D F B", /cross\./],
  ["megaminx 12", "pair", "R U F D DL BL2", /star, then .* pair\./],
]) {
  test(`the menu's ${question} of a ${puzzle} is named and played`, async (t) => {
    const page = await finder(t, puzzle, setup);
    await page.selectOption("#find-question", question);
    assert.equal(await page.isVisible("#find-moves"), false);
    await page.selectOption("#find-slack", "0");
    await page.click("#find");
    assert.match(await page.locator("#algorithms p").first().textContent(), words);
    await page.getByRole("button", { name: "Play" }).first().tap();
    await page.waitForSelector("#player:visible");
    await page.tap("#edit");
    await page.reload();
    assert.equal(await page.inputValue("#find-question"), question);
  });
}

for (const [puzzle, setup, moves, solution] of [
  ["2x2x2 6", "R F", undefined, "F' R'"],
  ["skewb 6", "R B", undefined, "B' R'"],
  ["pyraminx 4", "R u", undefined, "u' R'"],
  ["fto 8", "R U", undefined, "U' R'"],
  ["4x4x4 6", "Rw F", "Rw,F,U", "F' Rw'"],
]) {
  test(`a ${puzzle} has algorithms too`, async (t) => {
    const page = await finder(t, puzzle, setup, moves);
    await page.selectOption("#find-slack", "0");
    await page.click("#find");
    const first = await page.locator("#algorithms span").first().textContent();
    assert.deepEqual(first.split(" ").sort(), solution.split(" ").sort());
    await page.getByRole("button", { name: "Play" }).first().tap();
    await page.waitForSelector("#player:visible");
  });
}
