// The packed package in Chromium: in a page that Vite builds, and behind the static page.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { build } from "vite";

import { copyIn, solve, statusIs } from "../../web/test/easel.js";
import { Hand } from "../../web/test/hand.js";
import { follow, phone, visit } from "../../web/test/harness.js";
import { host, program, project, run, write } from "./packed.js";

const CUBE = "D2 F' U R2 B L' D F2 R U' B2 L D' R' F U2 L2 B' D R2";

test("in a page built by Vite, tables are kept, and rebuilt if damaged or gone", async (t) => {
  write("index.html", '<script type="module" src="main.js"></script>');
  write("main.js", 'import { cube } from "twistable"; window.cube = cube;');
  await build({ root: project, logLevel: "error" });
  const page = await visit(t, (await host(t, "dist")).address);
  const [expected] = program("cube", "solve", CUBE, "--effort=instant");

  const stagesOfSolve = async () => {
    await page.reload();
    const [solution, stages] = await page.evaluate(async (position) => {
      const heard = new Set();
      const onProgress = ({ stage }) => heard.add(stage);
      const moves = await window.cube.solve(position, { effort: "instant", onProgress });
      return [String(moves), [...heard]];
    }, CUBE);
    assert.equal(solution, expected);
    return stages;
  };
  assert.deepEqual(await stagesOfSolve(), ["building", "searching"]);
  assert.deepEqual(await stagesOfSolve(), []);

  await page.evaluate(async () => {
    const done = (request) => new Promise((end) => (request.onsuccess = () => end(request.result)));
    const database = await done(indexedDB.open("twistable"));
    const store = () => database.transaction("tables", "readwrite").objectStore("tables");
    const [flipped, replaced, removed] = await done(store().getAllKeys());
    const bytes = new Uint8Array(await (await done(store().get(flipped))).arrayBuffer());
    bytes[bytes.length - 1] ^= 1;
    await done(store().put(new Blob([bytes]), flipped));
    await done(store().put({ no: "table" }, replaced));
    await done(store().delete(removed));
    await done(store().count());
  });
  assert.deepEqual(await stagesOfSolve(), ["repairing", "building", "searching"]);
  assert.deepEqual(await stagesOfSolve(), []);

  const stopped = await page.evaluate(async (position) => {
    const options = { effort: "instant", time: 1e6, signal: AbortSignal.timeout(300) };
    return window.cube.solve(position, options).catch((error) => error.name);
  }, CUBE);
  assert.equal(stopped, "TimeoutError");
});

test("on a phone, the static page solves and finds, and goes on offline", async (t) => {
  run(join(project, "node_modules/.bin/twistable-site"), join(project, "public/puzzles"));
  const { address, stop } = await host(t, "public");
  const page = await visit(t, `${address}puzzles/`, phone(360, 740));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  stop();
  await page.context().setOffline(true);
  await page.reload();

  const scramble = "R++ D-- U F2 BL'";
  await page.fill("#scramble", scramble);
  await page.selectOption("#effort", "instant");
  await solve(page);
  const printed = program("megaminx", "solve", scramble, "--effort=instant");
  assert.deepEqual([await page.textContent("#moves")], printed);
  await page.goBack();

  await page.selectOption("#puzzle", "cube 6");
  await page.tap("#by-painting");
  const hand = new Hand("cube 6").make("R U2 R' U' R U' R'");
  await copyIn(page, hand);
  assert.equal(await statusIs(page, "good"), "Ready to solve.");
  await page.tap("#to-finder");
  await page.tap("#find");
  await page.getByText("all of up to 9 turns").waitFor();
  assert.equal(await page.textContent("#algorithms span"), "R U R' U R U2 R'");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  await page.goBack();

  await solve(page);
  await follow(page, hand);
  assert.ok(hand.isSolved);
});
