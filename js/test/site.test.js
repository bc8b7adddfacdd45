// The static page, when its host or the browser's storage lets it down.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { solve, statusIs } from "../../web/test/easel.js";
import { Hand } from "../../web/test/hand.js";
import { follow, visit } from "../../web/test/harness.js";
import { webkit } from "../../web/test/webkit.js";
import { host, project, run } from "./packed.js";

run(join(project, "node_modules/.bin/twistable-site"), join(project, "site"));

async function checksAScramble(page, scramble) {
  await page.fill("#scramble", scramble);
  assert.equal(await statusIs(page, "good"), "Ready to solve.");
}

const keptFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

async function worksOffline(page, stop) {
  stop();
  await page.context().setOffline(true);
  await page.reload();
  await checksAScramble(page, "F L");
}

for (const file of ["twistable.wasm", "client.js", "engine.js"]) {
  test(`a page that the host gives in place of ${file} is reported, and not kept`, async (t) => {
    let isBroken = true;
    const { address, stop } = await host(t, "site", (url, response) => {
      if (!isBroken || !url.endsWith(file)) return false;
      return response.writeHead(200, { "content-type": "text/html" }).end("<h1>Log in</h1>");
    });
    const page = await visit(t, address);
    assert.match(await statusIs(page, "bad"), /^The solver could not be downloaded/);
    isBroken = false;
    await page.reload();
    await checksAScramble(page, "R U");
    // An attempt to install may have been under way while the host was broken.
    while (!(await page.evaluate(() => navigator.serviceWorker.controller !== null))) {
      await page.reload();
      await checksAScramble(page, "R U");
    }
    await worksOffline(page, stop);
  });
}

test("emptied storage is filled again", async (t) => {
  const { address, stop } = await host(t, "site");
  const page = await visit(t, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const all = await keptFiles(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  while ((await keptFiles(page)) < all) await page.waitForTimeout(50);
  await worksOffline(page, stop);
});

for (const file of ["twistable.wasm", "client.js"]) {
  test(`a download of ${file} that stalls is shown`, async (t) => {
    const { address } = await host(t, "site", (url) => url.endsWith(file));
    const page = await visit(t, address);
    await page.getByText("Downloading the solver").waitFor();
  });
}

for (const file of ["twistable.wasm", "engine.js"]) {
  test(`a download of ${file} that breaks off half way is reported, and not kept`, async (t) => {
    let isBroken = true;
    const { address } = await host(t, "site", (url, response) => {
      if (!isBroken || !url.endsWith(file)) return false;
      const content = readFileSync(join(project, "site", url));
      const type = file.endsWith(".js") ? "text/javascript" : "application/wasm";
      response.writeHead(200, { "content-length": content.length, "content-type": type });
      response.write(content.subarray(0, content.length / 2), () => response.destroy());
      return true;
    });
    const page = await visit(t, address);
    assert.match(await statusIs(page, "bad"), /^The solver could not be downloaded/);
    isBroken = false;
    await page.reload();
    await checksAScramble(page, "R U");
  });
}

test("a puzzle's tables are built only once it is to be solved", async (t) => {
  const page = await visit(t, (await host(t, "site")).address);
  const storedTables = () =>
    page.evaluate(async () => {
      const [found] = await indexedDB.databases();
      if (!found) return [];
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(found.name));
      const [store] = database.objectStoreNames;
      return result(database.transaction(store).objectStore(store).getAllKeys());
    });
  for (const puzzle of ["7x7x7 6", "skewb 6"]) {
    await page.selectOption("#puzzle", puzzle);
    await checksAScramble(page, "R U' B");
  }
  assert.deepEqual(await storedTables(), []);
  await solve(page);
  const hand = new Hand("skewb 6").make("R U' B").tumble();
  await follow(page, hand);
  assert.ok(hand.isSolved);
  const tables = await storedTables();
  assert.ok(
    tables.length > 0 && tables.every((name) => String(name).includes("skewb")),
    `${tables}`,
  );
});

test("in WebKit, the static page solves a real 2×2×2", async (t) => {
  const page = await webkit(t, (await host(t, "site")).address);
  await page.enter("#puzzle", "2x2x2 6");
  await page.enter("#scramble", "R U2 L' F");
  assert.equal(await page.textOf("#status.good"), "Ready to solve.");
  await page.evaluate(() => document.getElementById("solve").click());
  const hand = new Hand("2x2x2 6").make("R U2 L' F").tumble();
  await page.follow(hand);
  assert.ok(hand.isSolved);
});
