// Whatever a control or another tab replaces, Undo brings back.

import assert from "node:assert/strict";
import { test } from "node:test";

import { easel, editor, paint, painted, solve, statusIs } from "./easel.js";

const nameOfRed = (page) => page.getByLabel("Name for red").inputValue();

async function restyleRed(page) {
  await page.getByText("My puzzle has other colours").click();
  await page.getByLabel("Name for red").fill("");
  await page.getByLabel("Name for red").pressSequentially("ruby");
  await page.getByLabel("Shade for red").fill("#550011");
}

async function anotherTab(first) {
  const page = await first.context().newPage();
  await page.goto(first.url());
  return page;
}

async function undoAll(page, isReached) {
  while (!(await isReached())) await page.click("#undo", { timeout: 2000 });
}

for (const [screen, open] of Object.entries({ painting: easel, scramble: editor })) {
  test(`beside a ${screen}, Undo brings back names and shades, after a reload too`, async (t) => {
    const page = await open(t, "cube 6");
    await restyleRed(page);
    await page.click("#usual-colours");
    assert.equal(await nameOfRed(page), "red");
    await page.reload();
    await page.click("#undo");
    assert.equal(await nameOfRed(page), "ruby");
    assert.equal(await page.getByLabel("Shade for red").inputValue(), "#550011");
    await page.click("#undo", { clickCount: 2 });
    assert.equal(await nameOfRed(page), "red");
    assert.ok(await page.isDisabled("#undo"));
  });
}

test("Undo and Ctrl+Z bring back a paste that a random scramble or typing replaced", async (t) => {
  const page = await editor(t, "cube 6");
  const text = () => page.inputValue("#scramble");
  await page.fill("#scramble", "R U F2");
  await page.click("#random");
  await page.waitForFunction(() => document.getElementById("scramble").value.length > 20);
  const random = await text();
  await page.reload();
  await page.click("#undo");
  assert.equal(await text(), "R U F2");
  await page.focus("#scramble");
  await page.keyboard.press("Control+Shift+z");
  assert.equal(await text(), random);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("D L");
  await page.keyboard.press("Control+z");
  assert.equal(await text(), random);
});

test("what a stale tab replaces is at the far end of Undo", async (t) => {
  const first = await editor(t, "cube 6");
  const [stale, staler] = [await anotherTab(first), await anotherTab(first)];
  await first.fill("#scramble", "R U F2");
  await restyleRed(first);
  for (const tab of [stale, staler]) {
    await tab.fill("#scramble", "D");
    await tab.click("#by-painting");
    await paint(tab, 2, 0, 0);
  }
  const page = await anotherTab(first);
  await undoAll(page, async () => (await nameOfRed(page)) === "ruby");
  await page.click("#by-scramble");
  await undoAll(page, async () => (await page.inputValue("#scramble")) === "R U F2");
});

test("a painting and a scramble open as they were saved with one palette and no history", async (t) => {
  const page = await editor(t, "cube 6");
  await page.evaluate(() => {
    const { models } = JSON.parse(document.getElementById("data").textContent);
    const palette = models.cube.palette.slice(0, 6);
    palette[1].name = "ruby";
    const full = Array.from({ length: 54 }, (_, spot) => Math.floor(spot / 9));
    const saved = { history: [full.with(0, -1), full], at: 1, palette };
    localStorage.setItem("twistable.painting.cube.6", JSON.stringify(saved));
    localStorage.setItem("twistable.scramble", '"R U"');
  });
  await page.reload();
  assert.equal(await page.inputValue("#scramble"), "R U");
  await page.click("#by-painting");
  assert.equal(await statusIs(page, "good"), "Ready to solve.");
  await page.click("#undo");
  assert.equal(await statusIs(page, "quiet"), "1 sticker left to paint.");
  assert.equal(await nameOfRed(page), "ruby");
});

test("Clear removes the stickers and keeps the scheme, for scrambles too", async (t) => {
  const page = await easel(t, "cube 6");
  await restyleRed(page);
  await page.check("#paint-centres");
  await paint(page, 5, 0, 4);
  const traded = await painted(page);
  await page.click("#by-scramble");
  await page.check("#own-centres");
  await page.click("#by-painting");
  await page.click("#fill");
  await page.click("#clear");
  assert.deepEqual(await painted(page), traded);
  await page.click("#by-scramble");
  await page.fill("#scramble", "R U");
  await solve(page);
  assert.match(await page.textContent("#setting"), /blue on top/);
});
