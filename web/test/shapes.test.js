// Every named puzzle, from a real one's colours to a solved one, by the page's words alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { cellsOf, copyIn, flagged, solve, statusIs } from "./easel.js";
import { Hand } from "./hand.js";
import { follow, looksSolved, phone, serve, visit } from "./harness.js";

/** Short enough for the solver to undo at once, so that there are few words to follow. */
const SCRAMBLES = {
  "2x2x2 6": "R U2 L' F",
  "pyraminx 4": "R U' B l u'",
  "skewb 6": "R U' B L",
  "kilominx 12": "R DL2 B' FL",
  "fto 8": "R BL' F D",
  "4x4x4 6": "Rw U2 Bw'",
  "5x5x5 6": "Lw D2 F'",
  "6x6x6 6": "3Rw Uw'",
  "7x7x7 6": "Fw2 3Dw'",
  "gigaminx 12": "r2 BL'",
};

async function painter(t, address, puzzle, options) {
  const page = await visit(t, address, options);
  await page.selectOption("#puzzle", puzzle);
  await page.selectOption("#effort", "fast");
  await page.click("#by-painting");
  return page;
}

test("the page", async (all) => {
  const address = await serve(all, "--table-size", "8M");

  for (const [puzzle, scramble] of Object.entries(SCRAMBLES)) {
    await all.test(`paints and solves a real ${puzzle}, on a phone`, async (t) => {
      const page = await painter(t, address, puzzle, phone(360, 740));
      const hand = new Hand(puzzle).make(scramble).tumble();
      await copyIn(page, hand);
      assert.equal(await statusIs(page, "good"), "Ready to solve.");
      await solve(page);
      await follow(page, hand.tumble());
      assert.ok(hand.isSolved);
      assert.ok(await looksSolved(page, hand.perFace));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });
  }

  await all.test("takes a pasted scramble to begin in the usual hold", async (t) => {
    for (const puzzle of ["pyraminx 4", "fto 8"]) {
      const page = await painter(t, address, puzzle);
      await page.click("#by-scramble");
      await page.fill("#scramble", SCRAMBLES[puzzle]);
      await solve(page);
      const hand = new Hand(puzzle).make(SCRAMBLES[puzzle]).tumble();
      await follow(page, hand);
      assert.ok(hand.isSolved);
    }
  });

  await all.test("gives a finger room on a 5×5×5's stickers", async (t) => {
    const [first, second] = await cellsOf(await painter(t, address, "5x5x5 6", phone(360, 740)));
    assert.ok(second.x - first.x >= 40, `${second.x - first.x}`);
  });

  await all.test("names a slip where no centre is fixed", async (t) => {
    const turned = await painter(t, address, "4x4x4 6");
    const hand = new Hand("4x4x4 6").make("Rw U2 Bw' L D' Fw R2 Uw");
    await copyIn(turned, hand, (letters, face) => (face === "back" ? letters.reverse() : letters));
    assert.match(
      await statusIs(turned, "bad"),
      /^Most likely the back face was held the wrong way/,
    );
    await turned.click("#remedy");
    await statusIs(turned, "good");

    const wrong = await painter(t, address, "skewb 6");
    const slip = (letters, face) => (face === "top" ? letters.with(0, "R") : letters);
    await copyIn(wrong, new Hand("skewb 6"), slip);
    assert.match(await statusIs(wrong, "bad"), /at the top–left–back corner should be white\.$/);
    assert.deepEqual(await flagged(wrong), [0]);
  });
});
