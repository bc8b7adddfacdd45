// The player for a puzzle from a file, and the sheets on a phone.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { offline, phone, reaches, twistable } from "./harness.js";

test("a grid follows the moves until no place is marked", async (t) => {
  const file = join(import.meta.dirname, "../../definitions/2x2x2.tws");
  const show = (...words) => twistable("puzzle", file, "--any-orientation", "show", ...words);
  const flags = ["--solve", "--effort=instant", "--table-size=32M"];
  const moves = show("x R U' F2", ...flags, "-o", "grid.html")
    .trim()
    .split(" ");
  const page = await offline(t, "grid.html", phone(390, 800));
  await page.selectOption("#speed", "10");
  for (const [done, move] of moves.entries()) {
    await reaches(page, done);
    assert.equal(await page.textContent("#move"), move);
    assert.ok((await page.locator("#orbits .unsolved:visible").count()) > 0);
    const printed = show(`x R U' F2 ${moves.slice(0, done).join(" ")}`).match(/^piece (.*)$/m)[1];
    const shown = await page.locator("#orbits b").allTextContents();
    assert.deepEqual(shown.join(" ").match(/[\d+]+/g), printed.match(/[\d+]+/g));
    await page.tap("#forward");
  }
  await page.waitForSelector("[data-finished=true]");
  assert.equal(await page.textContent("#move"), "Solved");
  assert.equal(await page.locator("#orbits .unsolved").count(), 0);
});

for (const words of [["megaminx"], ["megaminx", "--notation=cayleypy"], ["cube"]]) {
  test(`every move of a sheet of scrambles is in view on a phone: ${words}`, async (t) => {
    const flags = ["--effort=instant", "--table-size=32M", "--seed=1", "-o", "sheet.html"];
    twistable(words[0], "scramble", ...words.slice(1), ...flags);
    const page = await offline(t, "sheet.html");
    for (const width of [320, 390, 600, 700]) {
      await page.setViewportSize({ width, height: 800 });
      const edges = await page.$$eval("td", (all) =>
        all.map((td) => td.getBoundingClientRect().right),
      );
      assert.ok(edges.length > 10 && Math.max(...edges) <= width, `at ${width}`);
    }
  });
}
