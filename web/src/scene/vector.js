// Arithmetic in space.

/** @import { Frame, Point, Vector } from "../model.js" */

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = ([x, y, z], [a, b, c]) => [y * c - z * b, z * a - x * c, x * b - y * a];

/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const plus = (a, b, times = 1) => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

/** @type {(a: Vector, times: number) => Vector} */
export const scaled = (a, times) => plus([0, 0, 0], a, times);

/** @type {(a: Vector) => Vector} */
export const unit = (a) => scaled(a, 1 / Math.hypot(...a));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * Turned clockwise, as seen from the tip of the axis.
 * @type {(v: Vector, axis: Vector, angle: number) => Vector}
 */
export function turned(v, axis, angle) {
  const swept = plus(scaled(v, Math.cos(angle)), cross(v, axis), Math.sin(angle));
  return plus(swept, axis, dot(v, axis) * (1 - Math.cos(angle)));
}

/** @type {(frame: Frame, move: (v: Vector) => Vector) => Frame} */
export const moved = ({ normal, right, down }, move) => ({
  normal: move(normal),
  right: move(right),
  down: move(down),
});

/**
 * A point of a frame's drawing, at `height` along its normal.
 * @type {(frame: Frame, point: Point, height: number) => Vector}
 */
export const inSpace = ({ normal, right, down }, [x, y], height) =>
  plus(plus(scaled(normal, height), right, x), down, y);
