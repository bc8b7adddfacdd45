// Where the puzzle is seen from, and how the view glides to a new place.

import { clamp, plus, turned, unit } from "./vector.js";

/** @import { Frame, Vector } from "../model.js" */
/** @typedef {[yaw: number, pitch: number, roll: number]} Pose */

/** The seconds in which a glide covers most of its way. */
const GLIDE = 0.13;
const PREFERS_JUMPS = matchMedia("(prefers-reduced-motion)");

/** The same angle, between -π and π. */
const wrapped = (/** @type {number} */ angle) => Math.atan2(Math.sin(angle), Math.cos(angle));

/** @type {(a: Pose, b: Pose) => number} */
const apart = (a, b) => Math.hypot(...a.map((angle, i) => wrapped(angle - b[i])));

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
    return apart(this.#pose, this.#goal);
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
   * Glides to the nearest of some views that shows a face well, unless the present one does.
   * @param {Vector} normal
   * @param {Pose[]} views
   * @param {number} plain The widest angle from the line of sight at which a face shows well.
   */
  reveal(normal, views, plain) {
    const shows = (/** @type {Pose} */ pose) => seenFrom(normal, pose)[2] >= Math.cos(plain);
    if (shows(this.#goal)) return;
    const [nearest] = views
      .filter(shows)
      .sort((a, b) => apart(a, this.#goal) - apart(b, this.#goal));
    this.glide(nearest ?? this.#goal);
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
    const arrives = this.remaining < 2e-3 || PREFERS_JUMPS.matches;
    const share = arrives ? 1 : 1 - Math.exp(-seconds / GLIDE);
    const next = this.#pose.map((angle, i) => angle + wrapped(this.#goal[i] - angle) * share);
    this.#pose = share === 1 ? this.#goal : /** @type {Pose} */ (next);
  }
}
