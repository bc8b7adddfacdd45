// The page that `twistable serve` serves.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { folder, looksSolved, playToTheEnd, serve, stickersOf, visit } from "./harness.js";

/** The cube after `R U R' U'`, as colours in Kociemba's order. */
const CUBE = "WWOWWGWWG RRWBRRWRR GGYGGWGGG YYRYYYYYY BOOOOOOOO BRRBBBBBB";
const PALETTES = { "cube 6": "WRGYOB", "megaminx 12": "WGPYBRELOCSK", "megaminx 6": "WGPYBR" };

async function easel(t, puzzle, options) {
  const page = await visit(t, await serve(t), options);
  await page.selectOption("#puzzle", puzzle);
  await page.selectOption("#effort", "instant");
  await page.click("#by-painting");
  return page;
}

/** Clicks a colour, the face in the net, and the sticker on the large face. */
async function paint(page, colour, face, cell) {
  await page.click(`#swatches [data-colour="${colour}"]`);
  const perFace = await page.locator("#targets path").count();
  await page.click(`#map [data-spot="${face * perFace}"]`);
  await page.click(`#targets [data-cell="${cell}"]`);
}

const painted = async (page) => (await stickersOf(page, "#map")).map(({ fill }) => fill);
const statusIs = (page, tone) => page.locator(`#status.${tone}`).textContent();

async function solveAndPlay(page, perFace) {
  await page.click("#solve");
  await page.waitForSelector("#player:visible");
  assert.equal(await looksSolved(page, perFace), false);
  await playToTheEnd(page);
  assert.equal(await looksSolved(page, perFace), true);
}

test("a cube is painted by touch at phone width, solved and played to the end", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const page = await easel(t, "cube 6", phone);
  const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= 360);
  assert.ok(await page.isDisabled("#solve"));
  for (const face of [0, 2, 1, 5, 4, 3]) {
    const stickers = CUBE.split(" ")[face];
    for (const letter of new Set(stickers)) {
      await page.tap(`#swatches [data-colour="${PALETTES["cube 6"].indexOf(letter)}"]`);
      for (const [cell, other] of [...stickers].entries()) {
        if (other === letter) await page.tap(`#targets [data-cell="${cell}"]`);
      }
    }
    await page.tap("#next-face");
  }
  assert.equal(await statusIs(page, "good"), "Ready to solve.");
  assert.equal(await page.locator("#swatches .complete").count(), 6);
  assert.ok(await fits());
  await solveAndPlay(page, 9);
  assert.ok(await fits());
});

for (const puzzle of ["megaminx 12", "megaminx 6"]) {
  test(`a random ${puzzle} is painted by keyboard, solved and played to the end`, async (t) => {
    const page = await easel(t, puzzle);
    const ask = async (route, more) => {
      const data = {
        puzzle: "megaminx",
        effort: "instant",
        colors: PALETTES[puzzle].length,
        ...more,
      };
      return (await page.request.post(`${page.url()}api/${route}`, { data })).json();
    };
    const { picture } = await ask("check", { position: (await ask("scramble")).scramble });
    const letters = picture.colours.map((colour) => PALETTES[puzzle][colour]).join("");
    for (let face = 0; face < 12; face++) {
      await page.click(`#map [data-spot="${face * 11}"]`);
      await page.focus('#targets [data-cell="0"]');
      await page.keyboard.press("Tab");
      await page.keyboard.type(letters.slice(face * 11 + 1, face * 11 + 11));
    }
    await statusIs(page, "good");
    await solveAndPlay(page, 11);
  });
}

test("a reload keeps the painting and its history", async (t) => {
  const page = await easel(t, "megaminx 12");
  const blank = await painted(page);
  await paint(page, 5, 3, 2);
  const once = await painted(page);
  await paint(page, 5, 7, 4);
  const twice = await painted(page);
  assert.equal(await page.textContent('#swatches [data-colour="5"] small'), "3/11");
  await page.reload();
  assert.deepEqual(await painted(page), twice);
  await page.click("#undo");
  assert.deepEqual(await painted(page), once);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await painted(page), blank);
  assert.ok(await page.isDisabled("#undo"));
  await page.click("#redo");
  assert.deepEqual(await painted(page), once);
  assert.notDeepEqual(once, blank);
});

test("impossible pieces are highlighted with the reason, until they are mended", async (t) => {
  const page = await easel(t, "cube 6");
  const flagged = () =>
    page.locator("#map .flagged").evaluateAll((all) => all.map(({ dataset }) => +dataset.spot));
  await page.click("#fill");
  await paint(page, 3, 2, 1);
  assert.match(
    await statusIs(page, "bad"),
    /edge at U-F shows white–yellow, a piece that does not/,
  );
  assert.deepEqual(await flagged(), [7, 19]);
  assert.equal(await page.textContent("#swatches .excess small"), "10/9");
  await page.click("#undo");
  await statusIs(page, "good");
  assert.deepEqual(await flagged(), []);
});

test("someone's own colour scheme goes through to the player", async (t) => {
  const page = await easel(t, "cube 6");
  await paint(page, 5, 0, 4);
  await page.click("summary");
  await page.getByLabel("Shade for blue").fill("#101010");
  await page.getByLabel("Name for blue").fill("<b>black");
  assert.match(await page.textContent("#guide"), /^<b>black towards you, white above/);
  await page.click("#fill");
  await page.click("#solve");
  await page.waitForSelector("#net [data-spot]");
  assert.equal((await stickersOf(page, "#net"))[0].fill, "#101010");
  await page.goBack();
  assert.ok(await page.isVisible("#editor"));
});

test("a scramble is pasted or drawn at random, and a bad one is refused as text", async (t) => {
  const page = await visit(t, await serve(t));
  await page.selectOption("#effort", "instant");
  await page.fill("#scramble", "R U <img src=x>");
  assert.match(await statusIs(page, "bad"), /column 5/);
  assert.equal(await page.locator("img").count(), 0);
  await page.click("#random");
  await statusIs(page, "good");
  assert.ok((await page.inputValue("#scramble")).split(" ").length > 40);
  await page.fill("#scramble", "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U\n".repeat(7));
  await solveAndPlay(page, 11);
});

test("building tables shows its progress, and the wait can be cancelled", async (t) => {
  const page = await visit(t, await serve(t, "--tables", join(folder, "none-yet")));
  await page.fill("#scramble", "R U F");
  await page.click("#solve");
  await page.waitForFunction(() => document.getElementById("progress").value > 0);
  assert.match(await page.textContent("#status"), /^Building .* of tables/);
  await page.click("#cancel");
  await statusIs(page, "good");
  assert.ok(await page.isEnabled("#solve"));
});
