// The player, as the file that `show` and `--show` write.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  contrast,
  folder,
  looksSolved,
  playToTheEnd,
  settled,
  stickersOf,
  twistable,
  visit,
} from "./harness.js";

const WCA_ROW = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U";
const HOSTILE = `</script></title><img src=x onerror="window.ran=1"><!--<script> &amp; {data}`;

const offline = (t, name, options) =>
  visit(t, pathToFileURL(join(folder, name)).href, { offline: true, ...options });

/** Solves a position into a file, and opens that. */
async function played(t, puzzle, position, ...flags) {
  const effort = puzzle === "board" ? [] : ["--effort", "instant"];
  const said = twistable(puzzle, "show", position, "--solve", "-o", "a.html", ...effort, ...flags);
  const page = await offline(t, "a.html");
  await settled(page);
  return { page, moves: said.split("\n")[0].split(puzzle === "board" ? "" : " ") };
}

async function scrubTo(page, time) {
  await page.locator("#scrubber").evaluate((scrubber, value) => {
    scrubber.value = value;
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
  }, time);
  await settled(page);
}

for (const [puzzle, position, perFace, colours] of [
  ["megaminx", WCA_ROW, 11, 12],
  ["megaminx", WCA_ROW, 11, 6],
  ["cube", "R U F2 M D' Lw B", 9, 6],
]) {
  test(`a ${puzzle} of ${colours} colours plays offline until it is solved`, async (t) => {
    const flags = puzzle === "megaminx" ? ["--colors", String(colours)] : [];
    const { page, moves } = await played(t, puzzle, position, ...flags);
    assert.deepEqual(await page.locator("#moves li").allTextContents(), moves);
    assert.equal(await looksSolved(page, perFace), false);
    await playToTheEnd(page);
    assert.equal(await looksSolved(page, perFace), true);
    assert.equal(new Set((await stickersOf(page, "#net")).map(({ fill }) => fill)).size, colours);
    assert.equal(await page.textContent("#move"), "Solved");
  });
}

test("faces are called by colour only where the real puzzle's colours are known", async (t) => {
  const turned = (await played(t, "cube", "x R")).page;
  assert.equal(await turned.textContent("#setting"), "Hold it with green on top, yellow in front");
  const facelets = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
  const { page, moves } = await played(t, "cube", facelets);
  assert.match(await page.textContent("#setting"), /as it was given/);
  assert.match(await page.textContent("#instruction"), new RegExp(`the ${moves[0][0]} face`));
});

test("the board's tiles slide from the start to the target", async (t) => {
  const { page, moves } = await played(t, "board", "26841375");
  const tiles = async () => (await page.locator("#net text").allTextContents()).join("");
  assert.deepEqual([await tiles(), moves.join("")], ["12348765", "BCABCCB"]);
  await playToTheEnd(page);
  assert.equal(await tiles(), "26841375");
});

for (const [puzzle, position] of [
  ["megaminx", WCA_ROW],
  ["cube", "R U F2 D' B"],
  ["board", "26841375"],
]) {
  test(`a ${puzzle}'s moves end where the next state is drawn`, async (t) => {
    const { page } = await played(t, puzzle, position);
    for (const done of [1, 2, 3, 4]) {
      await scrubTo(page, done - 0.01);
      const arriving = await stickersOf(page, "#stage");
      await scrubTo(page, done - 0.5);
      assert.notDeepEqual(await stickersOf(page, "#stage"), arriving);
      await page.evaluate(() => (document.getElementById("follow").checked = false));
      await scrubTo(page, done);
      await page.evaluate(() => (document.getElementById("follow").checked = true));
      for (const shown of await stickersOf(page, "#stage")) {
        const there = arriving.find(({ x, y }) => Math.hypot(x - shown.x, y - shown.y) < 0.1);
        assert.ok(there && contrast(there, shown) <= 1, `move ${done}, spot ${shown.spot}`);
      }
    }
  });
}

test("keys step both ways, and the list marks the move", async (t) => {
  const { page, moves } = await played(t, "megaminx", WCA_ROW);
  const start = await stickersOf(page, "#net");
  const reach = async (done, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await page.waitForFunction(
      (time) => document.getElementById("scrubber").value === time,
      `${done}`,
    );
    assert.equal(await page.textContent("#count"), `${done} / ${moves.length}`);
    assert.deepEqual(
      await page.locator("#moves [aria-current]").allTextContents(),
      moves.slice(done, done + 1),
    );
  };
  await reach(3, "ArrowRight", "ArrowRight", "ArrowRight");
  await reach(0, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  assert.deepEqual(await stickersOf(page, "#net"), start);
  await reach(moves.length, "End");
  await page.click("#moves li:nth-child(8)");
  await reach(7);
  await reach(0, "Home");
  await page.keyboard.press("Space");
  await page.waitForSelector("#player[data-playing=true]");
  await page.keyboard.press("Space");
  await page.waitForSelector("#player[data-playing=false]");
});

test("the camera brings each turning face into view, and yields to a drag", async (t) => {
  const { page, moves } = await played(t, "megaminx", WCA_ROW);
  const names = () => page.locator("#stage text").allTextContents();
  for (let done = 1; done < moves.length; done += 13) {
    await scrubTo(page, done);
    assert.ok((await names()).includes(moves[done].replace(/[2']/g, "")), moves[done]);
  }
  const before = await names();
  await page.mouse.move(100, 300);
  await page.mouse.down();
  await page.mouse.move(600, 300);
  await page.mouse.up();
  await settled(page);
  assert.notDeepEqual(await names(), before);
});

test("colour-blind marks give each colour a shape of its own", async (t) => {
  const { page } = await played(t, "megaminx", WCA_ROW);
  await page.keyboard.press("c");
  await settled(page);
  const pairs = await page
    .locator("#net g")
    .evaluateAll((stickers) =>
      stickers.map(({ firstChild, lastChild }) => [
        firstChild.getAttribute("fill"),
        lastChild.getAttribute("d"),
      ]),
    );
  assert.equal(new Set(pairs.map(String)).size, 12);
  assert.equal(new Set(pairs.map(([, shape]) => shape)).size, 12);
});

test("a batch's file has a picker for its cases", async (t) => {
  writeFileSync(join(folder, "cases.txt"), "R\nU2 F\n");
  const said = twistable("megaminx", "solve", "-i", "cases.txt", "--effort", "instant", "--show");
  const page = await offline(t, "megaminx-solve.html");
  const listed = async () => (await page.locator("#moves li").allTextContents()).join(" ");
  const [first, second] = said.split("\n");
  await page.selectOption("#case", { index: 1 });
  assert.equal(await listed(), second);
  await page.click("#previous-case");
  assert.equal(await listed(), first);
});

test("a hostile title stays text in the player and in the SVG", async (t) => {
  const { page } = await played(t, "board", "AB", "--title", HOSTILE);
  assert.equal(await page.textContent("h1"), HOSTILE);
  assert.equal(await page.title(), `${HOSTILE} · twistable`);
  assert.equal(await page.locator("img").count(), 0);

  twistable("cube", "show", "R", "-o", "a.svg", "--title", `${HOSTILE}\u0001`);
  const picture = await offline(t, "a.svg");
  assert.equal(await picture.locator("img, script, parsererror").count(), 0);
  assert.equal(await picture.locator("title").textContent(), `${HOSTILE}\ufffd`);
});

test("it plays in a notebook's sandboxed frame, which has no storage", async (t) => {
  twistable("board", "show", "AB", "--solve", "-o", "a.html");
  const source = readFileSync(join(folder, "a.html"), "utf8");
  const quoted = source.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const frame = `<iframe sandbox="allow-scripts" width="900" height="480" srcdoc="${quoted}">`;
  writeFileSync(join(folder, "notebook.html"), `<meta charset="utf-8">${frame}</iframe>`);
  const player = (await offline(t, "notebook.html")).frames()[1];
  await playToTheEnd(player);
  assert.equal((await player.locator("#net text").allTextContents()).join(""), "58764123");
});
