// The page that `twistable serve` serves.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import {
  copyIn,
  easel,
  editor,
  focused,
  letterOf,
  paint,
  painted,
  solve,
  statusIs,
} from "./easel.js";
import { Hand } from "./hand.js";
import {
  WCA_ROW,
  folder,
  follow,
  looksSolved,
  serve,
  settled,
  stickersOf,
  visit,
} from "./harness.js";

for (const [puzzle, scramble] of [
  ["megaminx 12", "DR U2 DL'"],
  ["megaminx 6", "D U2 B' F"],
  ["cube 6", "R U2 F' D B2 L' U F2"],
]) {
  test(`a real ${puzzle} is typed in as the guide says, and solved as the player says`, async (t) => {
    const [page, hand] = [await easel(t, puzzle), new Hand(puzzle).make(scramble)];
    await copyIn(page, hand);
    assert.equal(await statusIs(page, "good"), "Ready to solve.");
    await solve(page);
    await follow(page, hand);
    assert.ok(hand.isSolved);
  });
}

test("the focus goes on to each new face, to the player, and back to Solve", async (t) => {
  const page = await easel(t, "cube 6");
  assert.ok(await page.getByText("letters paint").isVisible());
  await page.focus("#previous-face");
  await page.keyboard.press("Tab");
  await page.keyboard.type("wwww");
  assert.equal(await focused(page), "Sticker 5: blank");
  await page.keyboard.type("wwwr");
  await page.keyboard.press("Backspace");
  assert.equal(await focused(page), "Sticker 8: red");
  await page.keyboard.press("Backspace");
  assert.equal(await focused(page), "Sticker 7: white");
  await page.keyboard.type("ww");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.equal(await page.textContent("#face-number"), "Face 2 of 6");
  await page.keyboard.type("gg");
  assert.equal(await focused(page), "Sticker 3: blank");
  await page.click("#next-face");
  assert.equal(await focused(page), "Sticker 1: blank");
  await page.click("#fill");
  await page.focus("#solve");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#player:visible");
  assert.equal(await focused(page), "player");
  await page.click("#edit");
  await page.waitForSelector("#solve:focus");
});

test("a stray tap on a centre changes nothing, and says why", async (t) => {
  const page = await easel(t, "megaminx 12");
  const blank = await painted(page);
  await paint(page, 5, 0, 0);
  assert.deepEqual(await painted(page), blank);
  assert.match(await page.textContent("#note"), /^Centres stay/);
});

test("centres are traded on purpose, openly, and not for scrambles unless asked", async (t) => {
  const page = await easel(t, "cube 6");
  const blank = await painted(page);
  await page.getByText("My puzzle has other colours").click();
  await page.check("#paint-centres");
  await paint(page, 5, 0, 4);
  assert.equal(await page.textContent("#note"), "The white and blue centres have traded places.");
  assert.match(
    await page.innerText("#moved-centres"),
    /white and blue centres are not in the usual/,
  );
  await page.click("#usual-colours");
  assert.deepEqual(await painted(page), blank);
  assert.ok(await page.isHidden("#moved-centres"));
  await page.click("#undo");
  await page.click("#by-scramble");
  const holdFor = async (position) => {
    await page.fill("#scramble", position);
    await solve(page);
    const hold = await page.textContent("#setting");
    await page.goBack();
    return hold;
  };
  assert.match(await holdFor("R U"), /white on top/);
  await page.check("#own-centres");
  assert.match(await holdFor("R U"), /blue on top/);
  assert.match(
    await holdFor([..."wrgyob"].map((letter) => letter.repeat(9)).join(" ")),
    /white on top/,
  );
});

test("a sticker string keeps the colours of its letters, whichever way orange lies", async (t) => {
  const page = await editor(t, "megaminx 12");
  for (const [atDR, atDL] of [
    ["orange", "pink"],
    ["pink", "orange"],
  ]) {
    const centres = `WGPYBREL${letterOf(atDR)}CS${letterOf(atDL)}`;
    await page.fill("#scramble", [...centres].map((letter) => letter.repeat(11)).join(" "));
    await solve(page);
    await settled(page);
    const shown = await stickersOf(page, "#net");
    assert.equal(shown[atDR === "orange" ? 88 : 121].fill, "#ff8514");
    await page.goBack();
  }
});

test("someone's own colour scheme goes through to the player", async (t) => {
  const page = await easel(t, "cube 6");
  await page.getByText("My puzzle has other colours").click();
  await page.check("#paint-centres");
  await paint(page, 5, 0, 4);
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
  await solve(page);
  assert.equal(await looksSolved(page, 11), false);
});

test("a scramble's bad move is marked in the box, and a missing row is noted", async (t) => {
  const page = await editor(t, "megaminx 12");
  await page.fill("#scramble", `R U // 🙂\n${"F L\n".repeat(40)}R2 Q2' F`);
  await statusIs(page, "bad");
  assert.equal(await page.textContent("#backdrop mark"), "Q2'");
  const [mark, box] = [
    await page.locator("mark").boundingBox(),
    await page.locator("#scramble").boundingBox(),
  ];
  assert.ok(mark.y > box.y && mark.y + mark.height < box.y + box.height);

  await page.fill("#scramble", `${WCA_ROW}\n`.repeat(7));
  await statusIs(page, "good");
  assert.deepEqual([await page.locator("mark").count(), await page.textContent("#note")], [0, ""]);
  await page.fill("#scramble", `${WCA_ROW}\n`.repeat(6));
  await statusIs(page, "good");
  assert.match(await page.textContent("#note"), /short: 6 of the usual 7 rows/);
  await solve(page);
  assert.match(await page.textContent("#caveat"), /short: 6 of the usual 7 rows/);
});

test("a note or a refusal names the control that settles it", async (t) => {
  const page = await editor(t, "megaminx 12");
  await page.fill("#scramble", "DR");
  await page.getByText("choose csTimer under “Face names”").waitFor();
  await page.getByLabel("Face names").selectOption("csTimer");
  await solve(page);
  const hand = new Hand("megaminx 12").make("FR");
  await follow(page, hand);
  assert.ok(hand.isSolved);
  await page.goBack();

  await page.selectOption("#puzzle", "cube 6");
  await page.fill("#scramble", "WWGWWGWWG OOOOOOOOO GGYGGYGGY RRRRRRRRR WBBWBBWBB YYBYYBYYB");
  await page.getByText("choose ULFRBD under “Order of faces”").waitFor();
  await page.getByLabel("Order of faces").fill("ULFRBD");
  await solve(page);
  assert.equal(await page.textContent("#moves"), "R'");
  assert.equal(await page.textContent("#setting"), "Hold it with white on top, green in front");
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
