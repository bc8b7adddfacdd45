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
 * @property {boolean} [arrow] Whether to point the move out.
 */

/** @type {Record<string, Pose>} */
const FIRST_VIEW = { megaminx: [0.36, 0.56, 0], cube: [0.56, 0.48, 0], board: [0.1, -0.5, 0] };

/** The radius of a sphere that holds the puzzle. */
function extentOf(/** @type {Model} */ { solid, net }) {
  if (!solid) return Math.hypot(...net.size) / 2;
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
    const [group, edge] = [svg("g"), 1.14 * REACH];
    element.setAttribute("viewBox", `${-edge} ${-edge} ${2 * edge} ${2 * edge}`);
    element.append(svg("ellipse", { class: "floor", cy: 1.02 * REACH, rx: 76, ry: 12 }), group);
    this.#sketch = new Sketch(group);
    this.#direct = direct;
    element.addEventListener("pointerdown", (event) => this.#startDrag(element, event));
  }

  /**
   * Goes back to the first view.
   * @param {Model} model
   */
  home(model) {
    if (model === this.#model) this.camera.glide(FIRST_VIEW[model.name]);
    else this.camera.jump(FIRST_VIEW[model.name]);
    this.#model = model;
    this.wake();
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
    const { solid } = scene.model;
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
