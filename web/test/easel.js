// Ways to work the local page, and to read what it shows.

import { serve, stickersOf, visit } from "./harness.js";

const LETTERS = { grey: "E", pink: "K" };

/** The key that paints a colour. */
export const letterOf = (colour) => LETTERS[colour] ?? colour[0].toUpperCase();

/** Opens the local page with a puzzle chosen. */
export async function editor(t, puzzle, options) {
  const page = await visit(t, await serve(t), options);
  await page.selectOption("#puzzle", puzzle);
  await page.selectOption("#effort", "instant");
  return page;
}

export async function easel(t, puzzle, options) {
  const page = await editor(t, puzzle, options);
  await page.click("#by-painting");
  return page;
}

/** Clicks a colour, the face in the net, and the sticker on the large face. */
export async function paint(page, colour, face, cell) {
  await page.click(`#swatches [data-colour="${colour}"]`);
  const perFace = await page.locator("#targets path").count();
  await page.click(`#map [data-spot="${face * perFace}"]`);
  await page.click(`#targets [data-cell="${cell}"]`);
}

export const painted = async (page) => (await stickersOf(page, "#map")).map(({ fill }) => fill);
export const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.ariaLabel);
export const statusIs = (page, tone) => page.locator(`#status.${tone}`).textContent();
export const flagged = (page) =>
  page.locator("#map .flagged").evaluateAll((all) => all.map(({ dataset }) => +dataset.spot));

/** The middle of each cell of the large face, on the screen, and whether it is the centre. */
export const cellsOf = (page) =>
  page.$$eval("#targets path", (cells) =>
    cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, isCentre: cell.ariaLabel.startsWith("Centre") };
    }),
  );

/**
 * Types a real puzzle in, face by face, holding it as the guide says. `slip` may change the letters
 * of a face, given its colour or its place.
 */
export async function copyIn(page, hand, slip = (letters) => letters) {
  const cells = await cellsOf(page);
  await page.$eval('#targets [tabindex="0"]', (first) => first.focus());
  for (let face = 0; face < hand.faces.length; face++) {
    if (face > 0) await page.keyboard.press("ArrowRight");
    const guide = await page.$eval("#guide", (line) => line.textContent);
    const colours = hand.read(guide, cells).filter((_, at) => !cells[at].isCentre);
    const [, front] = guide.match(/^(?:The )?(.+?)(?: face)? towards you/);
    await page.keyboard.type(slip(colours.map(letterOf), front).join(""));
  }
}

export async function solve(page) {
  await page.click("#solve");
  await page.waitForSelector("#player:visible");
}
