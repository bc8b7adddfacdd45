// The player: ties a timeline to the stage, the move list and the controls in player.html.

import { byId } from "../dom.js";
import { recallInTab, rememberInTab, remembered } from "../memory.js";
import { data } from "../model.js";
import { withBlocks } from "../scene/blocks.js";
import { drawGrid } from "../scene/grid.js";
import { drawNet } from "../scene/net.js";
import { Stage } from "../scene/stage.js";
import { MoveList } from "./moves.js";
import { listenToShortcuts } from "./shortcuts.js";
import { Timeline } from "./timeline.js";
import { caption, caveat, lengthOf, setting } from "./wording.js";

/** @import { Colour, Move, Picture } from "../model.js" */
/** @import { Look } from "../scene/colours.js" */
/** @import { Scene } from "../scene/stage.js" */
/** @import { Place, Prompt } from "./timeline.js" */

/** @type {Record<string, string>} */
const NAMES = { cube: "Rubik’s cube", fto: "Face-turning octahedron", board: "Magic board" };

/** @param {string} name One of the program's own, such as `skewb` or `4x4x4`. */
const titleOf = (name) =>
  NAMES[name] ?? name.replace(/(\d)x/g, "$1×").replace(/^./, (first) => first.toUpperCase());

export class Player {
  #root = byId("player");
  #scrubber = byId("scrubber", HTMLInputElement);
  #speed = remembered(byId("speed", HTMLSelectElement));
  #follow = remembered(byId("follow", HTMLInputElement));
  #marks = remembered(byId("marks", HTMLInputElement));
  #stage = new Stage(byId("stage", SVGSVGElement), (seconds) => this.#direct(seconds));
  #list = new MoveList((at) => {
    this.#jump(at, "turn");
    // On an upright phone the list lies below the puzzle.
    byId("theatre").scrollIntoView({ block: "nearest" });
  });
  #model = Object.values(data.models)[0] ?? data.pictures[0]?.model;
  #timeline = new Timeline(this.#model, [], []);
  /** @type {Omit<Look, "marks">} */
  #look = { palette: [], faceNames: [] };
  /** Under which the tab remembers its place in this solve. */
  #bookmark = "";
  /** What the panel was last drawn for, since it changes less often than the stage. */
  #listed = "";
  /**
   * The camera goes to each move once, and can then be dragged away. `null` has it look again.
   * @type {Move | undefined | null}
   */
  #revealed = null;

  constructor() {
    const actions = {
      start: () => this.#jump(0),
      back: () => this.#timeline.stepBack(),
      play: () => (this.#timeline.playing ? this.#timeline.pause() : this.#timeline.play()),
      forward: () => this.#timeline.stepForward(),
      end: () => this.#timeline.seek(this.#timeline.moves.length),
      home: () => this.#stage.home(this.#model),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    this.#scrubber.oninput = () => this.#jump(this.#scrubber.valueAsNumber);
    this.#scrubber.onchange = () => (this.#timeline.goal = Math.round(this.#timeline.time));
    this.#follow.onchange = () => (this.#revealed = null);
    for (const type of ["click", "input", "change"]) {
      this.#root.addEventListener(type, () => this.#stage.wake());
    }
    listenToShortcuts(this.#stage);
  }

  /**
   * Shows a picture, at the place where this tab left it.
   * @param {Picture} picture
   * @param {Colour[]} [palette] In place of the puzzle's usual colours.
   */
  show(picture, palette) {
    const { puzzle, colours, faceNames, trueToLife } = picture;
    const moves = picture.moves ?? [];
    this.#model = picture.model ?? withBlocks(data.models[puzzle], picture);
    this.#look = {
      palette: palette ?? picture.palette ?? this.#model.palette,
      faceNames,
      trueToLife,
    };
    this.#timeline = new Timeline(this.#model, colours, moves);
    this.#bookmark = `place.${colours.join("")}.${moves.map(([name]) => name).join("")}`;
    const place = /** @type {Place | null} */ (recallInTab(this.#bookmark));
    if (place) this.#timeline.place = place;
    this.#scrubber.max = String(moves.length);
    [this.#listed, this.#revealed] = ["", null];
    this.#introduce(picture);
    this.#root.hidden = false;
    this.#stage.home(this.#model);
  }

  rewind() {
    this.#jump(0);
  }

  hide() {
    this.#timeline.pause();
    this.#root.hidden = true;
  }

  /**
   * Fills in what stays the same throughout a solve.
   * @param {Picture} picture
   */
  #introduce(picture) {
    const { puzzle, title, moves, key, link } = picture;
    const [scene, { name }] = [{ ...this.#scene(), colours: picture.colours }, this.#model];
    byId("title").textContent = title || (name === "grid" ? puzzle : titleOf(name));
    byId("length").textContent = moves && lengthOf(this.#model, moves);
    byId("setting").textContent = setting(scene, this.#timeline.states);
    byId("caveat").textContent = caveat(scene, picture);
    byId("key-words").textContent = key.join(" ");
    this.#list.fill(picture, scene, this.#timeline.states);
    Object.assign(byId("twizzle"), { hidden: !link, href: link ?? "" });
    Object.assign(this.#root.dataset, { puzzle: name, solution: moves !== null });
  }

  /**
   * @param {number} time
   * @param {Prompt} [prompt]
   */
  #jump(time, prompt) {
    this.#timeline.seek(time, prompt);
    this.#revealed = null;
    // The first turn is seen from as near to the starting hold as can be.
    if (time === 0) this.#stage.home(this.#model);
  }

  /** @returns {Scene} */
  #scene() {
    const { states, moves, asked, done, time, goal, progress } = this.#timeline;
    return {
      model: this.#model,
      look: { ...this.#look, marks: this.#marks.checked },
      colours: states[done],
      move: moves[done],
      progress,
      arrow: time === done && time === goal ? asked : undefined,
    };
  }

  /**
   * @param {number} seconds
   * @returns {{ scene: Scene, busy: boolean }}
   */
  #direct(seconds) {
    const [timeline, { camera }] = [this.#timeline, this.#stage];
    const { move } = timeline;
    if (move !== this.#revealed && this.#follow.checked) {
      if (move) this.#stage.reveal(this.#model, move);
      else this.#stage.home(this.#model);
      this.#revealed = move;
    }
    const speed = Number(this.#speed.value);
    camera.advance(seconds * Math.max(0, speed - 1));
    // A face starts to turn only once it is nearly in view.
    if (timeline.time > timeline.done || camera.remaining < 0.35) timeline.advance(seconds * speed);
    const scene = this.#scene();
    this.#report(scene);
    return { scene, busy: timeline.time !== timeline.goal || timeline.move !== move };
  }

  /** @param {Scene} scene */
  #report(scene) {
    const { time, goal, done, current, moves, playing, prompt, asked, place } = this.#timeline;
    this.#scrubber.valueAsNumber = time;
    this.#scrubber.style.setProperty("--played", String(time / (moves.length || 1)));
    const listing = `${done} ${JSON.stringify(place)} ${asked} ${playing} ${scene.look.marks}`;
    if (listing === this.#listed) return;
    this.#listed = listing;

    rememberInTab(this.#bookmark, place);
    const finished = prompt === "turn" && !asked && time === goal;
    Object.assign(this.#root.dataset, { playing, prompt, finished });
    byId("play").ariaLabel = playing ? "Pause" : "Play";
    byId("count").textContent = this.#scrubber.ariaValueText = `${done} / ${moves.length}`;
    const words = caption(scene, this.#timeline);
    for (const [at, id] of ["move", "instruction", "hint"].entries()) {
      byId(id).textContent = words[at];
    }
    byId("caption").ariaLive = playing ? "off" : "polite";
    const { blocks, grid } = scene.model;
    const face = asked && blocks?.[asked[1]].face;
    if (grid) drawGrid(byId("orbits"), grid, scene.colours);
    else drawNet(byId("net", SVGSVGElement), scene, face ?? undefined);
    this.#list.mark(prompt === "turn" ? current : done, prompt === "turn");
  }
}
