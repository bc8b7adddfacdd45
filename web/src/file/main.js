// The player as a file of its own, with a picker when it holds several cases.

import { byId, html, onKeys } from "../dom.js";
import { data } from "../model.js";
import { Player } from "../player/player.js";

const player = new Player();
const picker = byId("case", HTMLSelectElement);

/** @param {number} by */
function changeCase(by) {
  picker.selectedIndex = (picker.selectedIndex + by + picker.length) % picker.length;
  player.show(data.pictures[picker.selectedIndex]);
}

for (const [at, { title }] of data.pictures.entries()) {
  picker.append(html("option", {}, title || `Case ${at + 1}`));
}
picker.onchange = () => changeCase(0);
byId("previous-case").onclick = () => changeCase(-1);
byId("next-case").onclick = () => changeCase(1);
onKeys(byId("cases"), ({ key }) => ({ "[": () => changeCase(-1), "]": () => changeCase(1) })[key]);
byId("cases").hidden = picker.length < 2;
if (picker.length > 0) changeCase(0);
