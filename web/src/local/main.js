// The page of `twistable serve`: the editor, and then the finder or the player. Each of those is kept
// in its entry of the browser's history, so that Back, Forward and a reload all return to it.

import { byId } from "../dom.js";
import { Player } from "../player/player.js";
import { Editor } from "./editor.js";
import { Finder } from "./finder.js";
import { withControls } from "./reading.js";

/** @import { Screen } from "./editor.js" */

const [player, finder] = [new Player(), new Finder(goTo)];

/** The name of the screen that this entry of the history shows. */
function screenName() {
  if (history.state === null) return "editor";
  return history.state.request ? "finder" : "player";
}

function showScreen() {
  /** @type {Screen} */
  const screen = history.state;
  const name = screenName();
  byId("editor").hidden = byId("puzzle").hidden = name !== "editor";
  byId("edit").hidden = name === "editor";
  byId("edit").textContent = screen?.isAlgorithm ? "← All algorithms" : "← Change the position";
  if (name === "player") {
    const { picture, palette } = screen;
    player.show({ ...picture, note: picture.note && withControls(picture.note) }, palette);
  } else player.hide();
  if (name === "finder") finder.show(screen);
  else finder.hide();
}

/** The control that had the focus has just gone with its screen. */
function changeScreen() {
  showScreen();
  const first = { editor: "solve", finder: "find", player: "player" }[screenName()];
  byId(first).focus({ preventScroll: true });
}

/** @param {Screen} screen */
function goTo(screen) {
  history.pushState(screen, "");
  changeScreen();
  if (screenName() === "player") player.rewind();
  scrollTo(0, 0);
}

new Editor(goTo);
byId("edit").onclick = ({ detail }) => detail <= 1 && history.back();
addEventListener("popstate", changeScreen);
showScreen();

// The second half of a double click must not land on the screen that the first half brought up.
let clickedOn = "editor";
for (const type of /** @type {const} */ (["mousedown", "click"])) {
  const guard = (/** @type {MouseEvent} */ event) => {
    if (event.detail <= 1) clickedOn = screenName();
    if (clickedOn === screenName()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(type, guard, true);
}

// Both screens have a switch for the marks, and there is one setting.
const switches = ["marks", "editor-marks"].map((id) => byId(id, HTMLInputElement));
for (const [at, flipped] of switches.entries()) {
  const other = switches[1 - at];
  flipped.addEventListener("input", () => other.checked === flipped.checked || other.click());
}
