// The player in WebKit. The package's tests try the static page there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { Hand } from "./hand.js";
import { folder, twistable } from "./harness.js";
import { webkit } from "./webkit.js";

test("in WebKit, a file's words solve a real pyraminx", async (t) => {
  const scramble = "R U' B l u'";
  twistable("pyraminx", "show", scramble, "--solve", "--table-size", "8M", "-o", "a.html");
  const page = await webkit(t, pathToFileURL(join(folder, "a.html")).href);
  const hand = new Hand("pyraminx 4").make(scramble).tumble();
  await page.follow(hand);
  assert.ok(hand.isSolved);
  assert.equal(await page.textOf("#move"), "Solved");
});
