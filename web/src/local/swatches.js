// The colours to paint with, and the form that makes them match someone's own puzzle.

import { byId, html, svg } from "../dom.js";
import { BLANK, inkOn, lit, markOf, rgbOf } from "../scene/colours.js";

/** @import { Look } from "../scene/colours.js" */
/** @import { Painting } from "./painting.js" */

/**
 * Makes a button for each colour, and one that erases.
 * @param {Painting} painting
 * @param {(colour: number) => void} choose
 */
export function makeSwatches(painting, choose) {
  const swatch = (/** @type {number} */ colour) => {
    const button = html("button", { type: "button", "data-colour": colour });
    button.onclick = () => choose(colour);
    return button;
  };
  byId("swatches").replaceChildren(...[...painting.palette.keys(), BLANK].map(swatch));
}

/**
 * Shows on each button its colour, its key, its name and how often it has been used.
 * @param {Painting} painting
 * @param {Look} look
 * @param {number} brush
 */
export function drawSwatches(painting, look, brush) {
  for (const button of byId("swatches").querySelectorAll("button")) {
    const colour = Number(button.dataset.colour);
    const [rgb, mark, count] = [rgbOf(look, colour), markOf(look, colour), painting.count(colour)];
    const { name, symbol } = painting.palette[colour] ?? { name: "erase", symbol: "×" };
    const tally = colour === BLANK ? "" : `${count}/${painting.quota}`;
    const shape = mark
      ? [svg("svg", { viewBox: "-1.2 -1.2 2.4 2.4" }, svg("path", { d: mark }))]
      : [];
    const style = `background: ${lit(rgb)}; color: ${inkOn(rgb)}`;
    const chip = html("b", { style }, symbol, ...shape);
    button.replaceChildren(chip, html("span", {}, name), html("small", {}, tally));
    button.title = button.ariaLabel = colour === BLANK ? name : `${name}, ${tally}`;
    button.ariaPressed = String(colour === brush);
    const excess = colour === BLANK ? -1 : count - painting.quota;
    button.className = ["", "complete", "excess"][Math.sign(excess) + 1];
  }
}

/**
 * Makes a picker and a name field for each colour.
 * @param {Painting} painting
 * @param {() => void} changed
 */
export function makeSchemeForm(painting, changed) {
  const row = (/** @type {number} */ colour) => {
    const [{ name, rgb }, usual] = [painting.givenPalette[colour], painting.model.palette[colour]];
    const picker = html("input", {
      type: "color",
      value: lit(rgb),
      "aria-label": `Shade for ${usual.name}`,
    });
    const field = html("input", {
      value: name,
      maxlength: 20,
      "aria-label": `Name for ${usual.name}`,
    });
    picker.oninput = () => {
      const channels = [1, 3, 5].map((at) => parseInt(picker.value.slice(at, at + 2), 16));
      painting.restyle(colour, { rgb: channels });
      changed();
    };
    field.oninput = () => {
      painting.restyle(colour, { name: field.value.trim() || usual.name });
      changed();
    };
    picker.onblur = field.onblur = () => painting.endRestyling();
    return html("div", {}, picker, field);
  };
  byId("scheme").replaceChildren(...[...painting.palette.keys()].map(row));
  byId("usual-colours").onclick = () => {
    painting.useUsualColours();
    makeSchemeForm(painting, changed);
    changed();
  };
}

/**
 * Says so for as long as two colours share a name, or the centres lie in an order of the user's own.
 * @param {Painting} painting
 */
export function drawSchemeNotes(painting) {
  const shared = painting.givenPalette.find((_, colour) => painting.sharesName(colour));
  byId("shared-name").textContent = shared
    ? `Two colours are called “${shared.name}”. Until one has another name, their letters tell them apart.`
    : "";
  const names = painting.movedCentres.map(({ name }) => name);
  const listed = new Intl.ListFormat("en-GB").format(names);
  byId("moved-centres").hidden = names.length === 0;
  byId("moved-names").textContent =
    `Your painting’s ${listed} centres are not in the usual places.`;
}
