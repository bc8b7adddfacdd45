// The static page, when its host or the browser's storage lets it down.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { statusIs } from "../../web/test/easel.js";
import { visit } from "../../web/test/harness.js";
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
