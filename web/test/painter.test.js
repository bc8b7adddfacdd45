// Typing a painting, and telling its colours apart.

import assert from "node:assert/strict";
import { test } from "node:test";

import { easel, focused, painted } from "./easel.js";

test("Enter on › goes on from face to face, and paints nothing", async (t) => {
  const page = await easel(t, "cube 6");
  const blank = await painted(page);
  await page.focus("#next-face");
  for (const key of ["Enter", "Enter", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await painted(page), blank);
  await page.reload();
  assert.equal(await page.textContent("#face-number"), "Face 4 of 6");
});

test("typing goes on at the sticker that was undone, on any face", async (t) => {
  const page = await easel(t, "cube 6");
  await page.focus('#targets [data-cell="0"]');
  await page.keyboard.type("rgb");
  await page.keyboard.press("Control+z");
  assert.equal(await focused(page), "Sticker 3: blank");
  await page.keyboard.press("Control+y");
  assert.equal(await focused(page), "Sticker 4: blank");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Control+z");
  assert.equal(await focused(page), "Sticker 3: blank");
  assert.equal(await page.textContent("#face-number"), "Face 1 of 6");
});

test("colours can be told apart, whatever their names and shades", async (t) => {
  const page = await easel(t, "cube 6");
  await page.getByText("My puzzle has other colours").click();
  await page.getByLabel("Name for white").fill("Blue");
  await page.getByLabel("Shade for white").fill("#000000");
  assert.match(await page.textContent("#guide"), /^Blue \(W\) towards you, blue \(B\) above/);
  assert.match(await page.textContent("#shared-name"), /^Two colours are called “Blue”/);
  assert.equal(await page.innerText('#swatches [data-colour="1"] span'), "red");
  const rim = await page.$eval('#face [data-spot="4"]', (black) => getComputedStyle(black).stroke);
  assert.notEqual(rim, "none");
});
