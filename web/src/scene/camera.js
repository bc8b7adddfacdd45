// Where the puzzle is seen from, and how the view glides to a new place.

import { clamp, dot, plus, turned, unit } from "./vector.js";

/** @import { Frame, Vector } from "../model.js" */
/** @typedef {[yaw: number, pitch: number, roll: number]} Pose */

/** A face is in plain view within this angle of the line of sight. */
const PLAIN_VIEW = 0.66;
/** The seconds in which a glide covers most of its way. */
const GLIDE = 0.11;

/** The same angle, between -π and π. */
const wrapped = (/** @type {number} */ angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/**
 * A vector of the puzzle's, as seen from a pose.
 * @type {(v: Vector, pose: Pose) => Vector}
 */
function seenFrom(v, [yaw, pitch, roll]) {
  return turned(turned(turned(v, [0, 1, 0], yaw), [1, 0, 0], -pitch), [0, 0, 1], roll);
}

export class Camera {
  /** @type {Pose} */
  #pose = [0, 0, 0];
  /** @type {Pose} */
  #goal = [0, 0, 0];

  /** @type {(v: Vector) => Vector} */
  see = (v) => seenFrom(v, this.#pose);

  /** How far the glide has yet to go, in radians. */
  get remaining() {
    return Math.hypot(...this.#goal.map((goal, i) => wrapped(goal - this.#pose[i])));
  }

  /** @param {Pose} pose */
  jump(pose) {
    this.#pose = this.#goal = pose;
  }

  /** @param {Pose} pose */
  glide(pose) {
    this.#goal = pose;
  }

  /**
   * Turns the puzzle by hand, by these angles across and down the screen.
   * @param {number} across
   * @param {number} down
   * @param {[number, number]} limits The greatest yaw and pitch.
   */
  drag(across, down, [widest, steepest]) {
    const [yaw, pitch, roll] = this.#pose;
    const [x, y] = turned([across, -down, 0], [0, 0, 1], -roll);
    this.jump([clamp(yaw - x, -widest, widest), clamp(pitch - y, -steepest, steepest), roll]);
  }

  /**
   * Goes the least way that brings a face into plain view. The top stays on top, so that the picture
   * never disagrees with the puzzle in someone's hands.
   * @param {Vector} normal
   */
  reveal(normal) {
    const [yaw, pitch] = this.#goal;
    const sight = turned(turned([0, 0, 1], [1, 0, 0], pitch), [0, 1, 0], -yaw);
    const cos = dot(sight, normal);
    if (cos >= Math.cos(PLAIN_VIEW)) return;
    const aside = unit(plus(plus(sight, [1e-3, 2e-3, 0]), normal, -cos));
    const [x, y, z] = unit(plus(normal, aside, Math.tan(PLAIN_VIEW - 0.02)));
    this.glide([Math.atan2(x, z), Math.asin(y), 0]);
  }

  /**
   * Looks at a face from a little above, with the top of its drawing upwards.
   * @param {Frame} frame
   */
  confront({ normal, down }) {
    const [x, y, z] = unit(plus(normal, down, -0.42));
    const [yaw, pitch] = [Math.atan2(x, z), Math.asin(y)];
    const [right, up] = seenFrom(down, [yaw, pitch, 0]);
    this.glide([yaw, pitch, Math.atan2(right, -up)]);
  }

  /** @param {number} seconds */
  advance(seconds) {
    const share = this.remaining < 2e-3 ? 1 : 1 - Math.exp(-seconds / GLIDE);
    const next = this.#pose.map((angle, i) => angle + wrapped(this.#goal[i] - angle) * share);
    this.#pose = share === 1 ? this.#goal : /** @type {Pose} */ (next);
  }
}
