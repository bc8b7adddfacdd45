// The program, a browser, and ways to read what a page shows.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const program = resolve(
  process.env.TWISTABLE_BIN ?? join(import.meta.dirname, "../../target/debug/twistable"),
);

/** Where the program runs. It has a table folder of its own, which starts empty. */
export const folder = mkdtempSync(join(tmpdir(), "twistable-web-"));
const place = { cwd: folder, env: { ...process.env, TWISTABLE_TABLES: join(folder, "tables") } };

/** The first of these programs that is on PATH. */
export function installed(...names) {
  const path = process.env.PATH.split(delimiter)
    .flatMap((directory) => names.map((name) => join(directory, name)))
    .find(existsSync);
  assert.ok(path, `these tests need ${names[0]} on PATH`);
  return path;
}

export const WCA_ROW = "R++ D-- R-- D++ R++ D++ R-- D-- R++ D++ U";
export const GLIDING = { reducedMotion: "no-preference" };
export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

const browser = await chromium.launch({
  executablePath: installed("chromium-headless-shell", "chromium", "chromium-browser"),
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs the program, and returns its standard output. */
export function twistable(...words) {
  return execFileSync(program, words, { ...place, encoding: "utf8", stdio: "pipe" });
}

/** Starts a server that ends with the test, and returns its address. */
export async function serve(t, ...words) {
  const options = { ...place, stdio: ["ignore", "pipe", "ignore"] };
  const server = spawn(program, ["serve", "--port", "0", ...words], options);
  const ended = once(server, "exit");
  t.after(() => server.kill() && ended);
  const [address] = await once(createInterface(server.stdout), "line");
  return address;
}

/** Opens a page. The test fails if a script does, or if the page asks for anything from elsewhere. */
export async function visit(t, address, options = {}) {
  // Drawing without a graphics card is most of these tests' time, so the camera usually jumps.
  const usual = { viewport: { width: 900, height: 600 }, reducedMotion: "reduce" };
  const context = await browser.newContext({ ...usual, ...options });
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

export const offline = (t, name, options) =>
  visit(t, pathToFileURL(join(folder, name)).href, { offline: true, ...options });

/** Solves a position into a file, and opens that. */
export async function played(t, puzzle, position, flags = [], options = {}) {
  const effort = puzzle === "board" ? [] : ["--effort", "instant"];
  const said = twistable(puzzle, "show", position, "--solve", "-o", "a.html", ...effort, ...flags);
  const [solution] = said.split("\n");
  const page = await offline(t, "a.html", options);
  await settled(page);
  return { page, solution, moves: solution.split(puzzle === "board" ? "" : " ") };
}

/** Waits until a drawing has been the same for several frames. */
export function settled(page, selector = "#stage") {
  return page.locator(selector).evaluate(async (drawing) => {
    const read = () => new XMLSerializer().serializeToString(drawing);
    for (let last, still = 0; still < 4; last = read()) {
      await new Promise(requestAnimationFrame);
      still = read() === last ? still + 1 : 0;
    }
  });
}

/** The stickers that a drawing shows: each one's spot, colour and place on the screen. */
export function stickersOf(page, selector) {
  return page.locator(`${selector} [data-spot]`).evaluateAll((stickers) =>
    stickers.map((sticker) => {
      const { x, y, width, height } = sticker.getBoundingClientRect();
      const [spot, fill] = [Number(sticker.dataset.spot), sticker.getAttribute("fill")];
      const rgb = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));
      return { spot, fill, rgb, x: x + width / 2, y: y + height / 2 };
    }),
  );
}

/** How far apart two colours are, in their furthest channel. */
export const contrast = (a, b) => Math.max(...a.rgb.map((c, at) => Math.abs(c - b.rgb[at])));

/** Whether the net shows each face in one colour. If so, the 3D view must agree. */
export async function looksSolved(page, perFace) {
  await settled(page);
  const [flat, solid] = [await stickersOf(page, "#net"), await stickersOf(page, "#stage")];
  const faceOf = ({ spot }) => Math.floor(spot / perFace);
  const plain = (stickers, lighting) =>
    stickers.every((a) =>
      stickers.every((b) => faceOf(a) !== faceOf(b) || contrast(a, b) <= lighting),
    );
  assert.ok(flat.length >= 4 * perFace && solid.length >= perFace);
  return plain(flat, 0) && plain(solid, 25);
}

/** Plays the whole solution at the top speed. */
export async function playToTheEnd(page) {
  await page.selectOption("#speed", "10");
  await page.click("#play");
  await page.waitForSelector("#player[data-finished=true]", { timeout: 120_000 });
}

/** Waits until the player rests after this many moves. */
export async function reaches(page, done) {
  await page.waitForFunction(
    (time) => document.getElementById("scrubber").value === time,
    `${done}`,
  );
}

/** Presses a key, and gives what the player asks for once it has come to rest. */
export async function press(page, key) {
  await page.keyboard.press(key);
  return page.evaluate(async () => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector("#stage .arrow, [data-finished=true], [data-prompt=hold]"));
    return document.getElementById("instruction").textContent;
  });
}

/** Obeys the player, from what it asks now to the end. */
export async function follow(page, hand) {
  await page.selectOption("#speed", "10");
  await settled(page);
  let words = await page.textContent("#instruction");
  while (words) {
    hand.obey(words, await page.textContent("#hint"));
    words = await press(page, "ArrowRight");
  }
}
