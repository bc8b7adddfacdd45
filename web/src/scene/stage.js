// A puzzle in 3D that can be dragged round. It draws only while something changes.

import { svg } from "../dom.js";
import { drawBoard } from "./board.js";
import { Camera } from "./camera.js";
import { REACH, Sketch } from "./sketch.js";
import { drawSolid } from "./solid.js";

/** @import { Model, Move } from "../model.js" */
/** @import { Pose } from "./camera.js" */
/** @import { Look } from "./colours.js" */

/**
 * @typedef {object} Scene
 * @property {Model} model
 * @property {Look} look
 * @property {number[]} colours Before the move.
 * @property {Move} [move]
 * @property {number} [progress] How far the move has gone, from 0 to 1.
 * @property {Move} [arrow] The turn to point out.
 */

/**
 * The views that flatter each puzzle: from `round` directions evenly spaced from `yaw`, at each of
 * the pitches. None has any roll, so that the top stays on top as it does in someone's hands.
 * A solid's are under its number of faces.
 * @type {Record<string, { yaw: number, round: number, pitches: number[], plain: number }>}
 */
const VIEWS = {
  4: { yaw: 0.85, round: 3, pitches: [0.3, 0.55], plain: 1.05 },
  6: { yaw: 0.62, round: 4, pitches: [0.52, -0.52], plain: 1.1 },
  8: { yaw: 0.14, round: 6, pitches: [0.58, 0, -0.58, 1.1, -1.1], plain: 0.95 },
  12: { yaw: 0.31, round: 10, pitches: [0.68, -0.26, 1.2, -1.2], plain: 0.5 },
  board: { yaw: 0, round: 1, pitches: [-0.5], plain: 1 },
  grid: { yaw: 0, round: 1, pitches: [0], plain: 1 },
};

const viewingOf = (/** @type {Model} */ { name, solid }) => VIEWS[solid?.faces.length ?? name];

/** @returns {Pose[]} The first is where a solve begins. */
function viewsOf(/** @type {Model} */ model) {
  const { yaw, round, pitches } = viewingOf(model);
  const yaws = Array.from({ length: round }, (_, at) => yaw + (2 * Math.PI * at) / round);
  return pitches.flatMap((pitch) => yaws.map((each) => /** @type {Pose} */ ([each, pitch, 0])));
}

/** The radius of a sphere that holds the puzzle. */
function extentOf(/** @type {Model} */ { solid, net }) {
  if (!solid) return net.size[0] / 2 + 0.08;
  const corners = solid.cells.flatMap((cell) => cell.piece.map(([, corner]) => corner));
  return Math.max(...corners.map((corner) => Math.hypot(solid.radius, ...corner)));
}

export class Stage {
  camera = new Camera();
  #sketch;
  #direct;
  /** @type {Model | undefined} */
  #model;
  #waiting = false;

  /**
   * @param {SVGSVGElement} element
   * @param {(seconds: number) => { scene: Scene, busy: boolean }} direct Says what to draw after
   *   that much time, and whether more will follow.
   */
  constructor(element, direct) {
    const [group, edge] = [svg("g"), 1.08 * REACH];
    element.setAttribute("viewBox", `${-edge} ${-edge} ${2 * edge} ${2 * edge}`);
    element.append(svg("ellipse", { class: "floor", cy: 0.97 * REACH, rx: 76, ry: 11 }), group);
    this.#sketch = new Sketch(group);
    this.#direct = direct;
    element.addEventListener("pointerdown", (event) => this.#startDrag(element, event));
  }

  /**
   * Goes back to the first view.
   * @param {Model} model
   */
  home(model) {
    if (model.name === this.#model?.name) this.camera.glide(viewsOf(model)[0]);
    else this.camera.jump(viewsOf(model)[0]);
    this.#model = model;
    this.wake();
  }

  /**
   * Brings the face or the corner that a move turns about into plain view.
   * @param {Model} model
   * @param {Move} move
   */
  reveal(model, [, turn]) {
    const axis = model.blocks?.[turn].axis;
    if (axis) this.camera.reveal(axis, viewsOf(model), viewingOf(model).plain);
  }

  /**
   * Turns the puzzle by these angles across and down the screen.
   * @param {number} across
   * @param {number} down
   */
  turn(across, down) {
    // The board has no back worth seeing.
    this.camera.drag(across, down, this.#model?.solid ? [Infinity, Math.PI / 2] : [0.8, 0.9]);
    this.wake();
  }

  /** Draws the next frame, and more for as long as anything moves. */
  wake(since = performance.now()) {
    if (this.#waiting) return;
    this.#waiting = true;
    requestAnimationFrame(() => {
      const now = performance.now();
      // After a hidden tab's long pause, go on from where it stopped.
      const seconds = Math.min(0.1, (now - since) / 1000);
      this.camera.advance(seconds);
      const { scene, busy } = this.#direct(seconds);
      this.#draw(scene);
      this.#waiting = false;
      if (busy || this.camera.remaining > 0) this.wake(now);
    });
  }

  /** @param {Scene} scene */
  #draw(scene) {
    const { solid, grid } = scene.model;
    if (grid) return;
    this.#sketch.frame(extentOf(scene.model), () => {
      if (solid) drawSolid(this.#sketch, this.camera.see, solid, scene);
      else drawBoard(this.#sketch, this.camera.see, scene);
    });
  }

  /**
   * @param {SVGSVGElement} element
   * @param {PointerEvent} start
   */
  #startDrag(element, start) {
    if (start.button !== 0 || !start.isPrimary) return;
    const perPixel = 3.4 / Math.min(element.clientWidth, element.clientHeight);
    let last = start;
    element.setPointerCapture(start.pointerId);
    element.onpointermove = (event) => {
      if (event.pointerId !== start.pointerId) return;
      this.turn((event.x - last.x) * perPixel, (event.y - last.y) * perPixel);
      last = event;
    };
    element.onpointerup = element.onpointercancel = () => (element.onpointermove = null);
  }
}
