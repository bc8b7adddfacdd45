// The events' scrambles in the packed package, and the manual's timer in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { build } from "vite";

import { visit } from "../../web/test/harness.js";
import { host, native, program, project, write } from "./packed.js";

const { close, OptionsError, scramble } = await import(
  join(project, "node_modules/twistable/src/node.js")
);
after(close);

const EVENTS =
  "222 333 333bf 333fm 333oh 444 444bf 555 555bf 666 777 minx pyram skewb fto kilominx";

for (const event of EVENTS.split(" ")) {
  test(`a scramble for ${event} is the program's`, async () => {
    const printed = JSON.parse(program("scramble", event, "--seed=29", "--json")[0]);
    const drawn = await scramble(event, { seed: 29, tables: native });
    for (const field of ["event", "rows", "turns", "seed", "svg"]) {
      assert.deepEqual(drawn[field], printed[field]);
    }
    assert.equal(`${drawn}`, printed.scramble);
    assert.deepEqual([...drawn], drawn.rows.join(" ").split(" "));
  });
}

test("a scheme colours the net, and what is no event or no colour is refused", async () => {
  const { svg } = await scramble("555", { scheme: { U: "#123456" } });
  assert.equal(svg.split('fill="#123456"').length - 1, 25);
  await assert.rejects(scramble("sq1"), { name: OptionsError.name, message: /changes its shape/ });
  await assert.rejects(scramble("555", { scheme: 'U="><script>' }), OptionsError);
  await assert.rejects(scramble("555", { faces: "R,U" }), OptionsError);
});

test("the manual's timer times a solve, and then shows the next scramble", async (t) => {
  const manual = readFileSync(join(import.meta.dirname, "../../docs/javascript.md"), "utf8");
  const [, html] = manual.match(/^```html\n(.*?)\n^```/ms);
  assert.ok(html.split("\n").length <= 30);
  write("index.html", html);
  await build({ root: project, logLevel: "error" });
  const { address } = await host(t, "dist");
  const page = await visit(t, address);

  await page.waitForSelector("#net svg");
  const shown = () => Promise.all([page.textContent("#moves"), page.innerHTML("#net")]);
  const first = await shown();
  assert.match(first[0], /^([URFDLB][2']? ?){16,21}$/);
  await page.keyboard.press("Space");
  assert.deepEqual(await shown(), first);
  await page.keyboard.press("Space");
  assert.match(await page.textContent("#time"), /^\d+\.\d\d$/);
  await page.getByText(first[0]).waitFor({ state: "detached" });
  assert.notEqual((await shown())[1], first[1]);
});
