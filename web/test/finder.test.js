// The local page's screen for finding a case's algorithms.

import assert from "node:assert/strict";
import { test } from "node:test";

import { editor } from "./easel.js";
import { Hand } from "./hand.js";
import { follow, phone, twistable } from "./harness.js";

const SUNE = "R U2 R' U' R U' R'";

async function finder(t, puzzle, setup, moves) {
  const page = await editor(t, puzzle, phone(360, 740));
  await page.fill("#scramble", setup);
  await page.tap("#to-finder");
  await page.fill("#find-moves", moves);
  return page;
}

const listed = (page) => page.locator("#algorithms span").allTextContents();

test("a case's algorithms are the program's, outlast a reload, and can be followed", async (t) => {
  const page = await finder(t, "megaminx 12", `${SUNE} U`, "R,U");
  await page.selectOption("#find-slack", "6");
  await page.tap("#find");
  await page.getByText("all of up to 13 turns").waitFor();
  const flags = ["--moves=R,U", "--slack=6", "--auf", "--ease"];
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
    (route) => route.request().postDataJSON().slack || route.continue(),
  );
  await page.tap("#find");
  await page.getByText("longer ones").waitFor();
  await page.tap("#find-stop");
  assert.deepEqual(await listed(page), ["F' U' R'"]);
  assert.equal(await page.textContent("#find-status"), "1 algorithm: all of up to 3 turns.");
});
