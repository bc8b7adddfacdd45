// The page of `twistable serve`: the editor, and then the player. The browser's Back returns.

import { byId } from "../dom.js";
import { Player } from "../player/player.js";
import { Editor } from "./editor.js";

const player = new Player();

/** @param {boolean} editing */
function showEditor(editing) {
  byId("editor").hidden = byId("puzzle").hidden = !editing;
  byId("edit").hidden = editing;
  if (editing) player.hide();
}

new Editor((picture, palette) => {
  history.pushState(null, "");
  showEditor(false);
  player.show(picture, palette);
  scrollTo(0, 0);
});
byId("edit").onclick = () => history.back();
addEventListener("popstate", () => showEditor(true));

// Both screens have a switch for the marks, and there is one setting.
const switches = ["marks", "editor-marks"].map((id) => byId(id, HTMLInputElement));
for (const [at, flipped] of switches.entries()) {
  const other = switches[1 - at];
  flipped.addEventListener("input", () => other.checked === flipped.checked || other.click());
}
