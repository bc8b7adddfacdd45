// The player: ties a timeline to the stage, the move list and the controls in player.html.

import { byId, html, onKeys, remembered } from "../dom.js";
import { centreOf, data } from "../model.js";
import { lit, rgbOf } from "../scene/colours.js";
import { drawNet } from "../scene/net.js";
import { Stage } from "../scene/stage.js";
import { Timeline } from "./timeline.js";
import { ending, instruction, lengthOf, setting } from "./wording.js";

/** @import { Colour, Move, Picture } from "../model.js" */
/** @import { Look } from "../scene/colours.js" */
/** @import { Scene } from "../scene/stage.js" */

const NAMES = { megaminx: "Megaminx", cube: "Rubik’s cube", board: "Magic board" };

export class Player {
  #root = byId("player");
  #scrubber = byId("scrubber", HTMLInputElement);
  #speed = remembered(byId("speed", HTMLSelectElement));
  #follow = remembered(byId("follow", HTMLInputElement));
  #marks = remembered(byId("marks", HTMLInputElement));
  #stage = new Stage(byId("stage", SVGSVGElement), (seconds) => this.#direct(seconds));
  #model = Object.values(data.models)[0];
  #timeline = new Timeline(this.#model, [], []);
  /** @type {Omit<Look, "marks">} */
  #look = { palette: [], faceNames: [] };
  /** What the panel was last drawn for, since it changes less often than the stage. */
  #listed = "";
  /** @type {Move | undefined} The camera goes to each move once, and can then be dragged away. */
  #revealed;

  constructor() {
    const actions = {
      start: () => {
        this.#timeline.seek(0);
        this.#stage.home(this.#model);
      },
      back: () => this.#timeline.step(-1),
      play: () => (this.#timeline.playing ? this.#timeline.pause() : this.#timeline.play()),
      forward: () => this.#timeline.step(1),
      end: () => this.#timeline.seek(this.#timeline.moves.length),
      home: () => this.#stage.home(this.#model),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
    this.#scrubber.oninput = () => this.#timeline.seek(this.#scrubber.valueAsNumber);
    this.#scrubber.onchange = () => (this.#timeline.goal = Math.round(this.#timeline.time));
    this.#follow.onchange = () => (this.#revealed = undefined);
    for (const type of ["click", "input", "change"]) {
      this.#root.addEventListener(type, () => this.#stage.wake());
    }
    // After a click of the mouse, Space should play and not press the same button again.
    this.#root.addEventListener("click", ({ detail }) => {
      if (detail > 0) this.#root.querySelectorAll("button").forEach((button) => button.blur());
    });
    this.#listenToKeys();
  }

  #listenToKeys() {
    const press = (/** @type {string} */ id) => () => byId(id).click();
    const pace = (/** @type {number} */ by) => () => {
      if (this.#speed.options[this.#speed.selectedIndex + by]) this.#speed.selectedIndex += by;
    };
    /** @type {Record<string, () => void>} */
    const plain = {
      " ": press("play"),
      ArrowLeft: press("back"),
      ArrowRight: press("forward"),
      Home: press("start"),
      End: press("end"),
      f: press("follow"),
      c: press("marks"),
      r: press("home"),
      "-": pace(-1),
      "+": pace(1),
      "=": pace(1),
    };
    /** @type {Record<string, () => void>} */
    const shifted = {
      ArrowLeft: () => this.#stage.turn(-0.2, 0),
      ArrowRight: () => this.#stage.turn(0.2, 0),
      ArrowUp: () => this.#stage.turn(0, -0.2),
      ArrowDown: () => this.#stage.turn(0, 0.2),
    };
    onKeys(this.#root, ({ key, shiftKey, ctrlKey, metaKey }) =>
      ctrlKey || metaKey ? undefined : (shiftKey && shifted[key]) || plain[key],
    );
  }

  /**
   * @param {Picture} picture
   * @param {Colour[]} [palette] In place of the puzzle's usual colours.
   */
  show(picture, palette) {
    const moves = picture.moves ?? [];
    this.#model = data.models[picture.puzzle];
    const { faceNames, trueToLife } = picture;
    this.#look = { palette: palette ?? this.#model.palette, faceNames, trueToLife };
    this.#timeline = new Timeline(this.#model, picture.colours, moves);
    this.#scrubber.max = String(moves.length);
    // The first view shows how to hold the puzzle, so the camera waits for the first move to start.
    [this.#listed, this.#revealed] = ["", undefined];

    const name = NAMES[/** @type {keyof NAMES} */ (picture.puzzle)];
    byId("title").textContent = byId("title").title = picture.title || name;
    byId("length").textContent = picture.moves && lengthOf(moves, this.#model.solid !== null);
    byId("setting").textContent = setting(this.#scene(), this.#timeline.states);
    byId("moves").replaceChildren(...moves.map((move, at) => this.#chip(move, at)));
    const link = byId("twizzle", HTMLAnchorElement);
    [link.hidden, link.href] = [!picture.link, picture.link ?? ""];
    Object.assign(this.#root.dataset, { puzzle: picture.puzzle, solution: picture.moves !== null });
    this.#root.hidden = false;
    this.#stage.home(this.#model);
  }

  hide() {
    this.#timeline.pause();
    this.#root.hidden = true;
  }

  /**
   * @param {Move} move
   * @param {number} at
   */
  #chip([name, turn], at) {
    const button = html("button", { type: "button", tabindex: -1 }, name);
    const { model, look, colours } = this.#scene();
    if (model.solid) {
      button.style.setProperty("--face", lit(rgbOf(look, colours[centreOf(model.solid, turn)])));
    }
    button.onclick = () => this.#timeline.seek(at);
    return html("li", {}, button);
  }

  /** @returns {Scene} */
  #scene() {
    const { states, moves, done, time, goal, progress } = this.#timeline;
    return {
      model: this.#model,
      look: { ...this.#look, marks: this.#marks.checked },
      colours: states[done],
      move: moves[done],
      progress,
      arrow: time === done && time === goal,
    };
  }

  /**
   * @param {number} seconds
   * @returns {{ scene: Scene, busy: boolean }}
   */
  #direct(seconds) {
    const [timeline, { camera }] = [this.#timeline, this.#stage];
    const { move } = timeline;
    const begun = timeline.time > 0 || timeline.goal > 0;
    if (move !== this.#revealed && begun && this.#follow.checked) {
      if (move) this.#stage.reveal(this.#model, move[1]);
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
    const { time, done, moves, playing } = this.#timeline;
    this.#scrubber.valueAsNumber = time;
    this.#scrubber.style.setProperty("--played", String(time / (moves.length || 1)));
    const listing = `${done} ${playing} ${scene.look.marks}`;
    if (listing === this.#listed) return;
    this.#listed = listing;

    Object.assign(this.#root.dataset, { playing, finished: !scene.move });
    byId("play").ariaLabel = playing ? "Pause" : "Play";
    byId("count").textContent = this.#scrubber.ariaValueText = `${done} / ${moves.length}`;
    byId("move").textContent = scene.move?.[0] ?? ending(scene);
    byId("instruction").textContent = scene.move ? instruction(scene, scene.move) : "";
    byId("caption").ariaLive = playing ? "off" : "polite";
    drawNet(byId("net", SVGSVGElement), scene, scene.model.solid ? scene.move?.[1] : undefined);

    const list = byId("moves");
    const items = [...list.querySelectorAll("li")];
    for (const [at, item] of items.entries()) {
      item.classList.toggle("played", at < done);
      item.ariaCurrent = at === done ? "step" : null;
    }
    const current = items[done] ?? items.at(-1);
    if (current)
      list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }
}
