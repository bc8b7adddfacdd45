// Draws flat shapes that lie in space, back to front, as SVG. It stays sharp at any size, prints,
// and needs no graphics driver.

import { svg } from "../dom.js";
import { MARK_SIZE, inkOn, lit } from "./colours.js";
import { cross, dot, inSpace, plus, scaled, unit } from "./vector.js";

/** @import { Attributes } from "../dom.js" */
/** @import { Frame, Outline, Point, Vector } from "../model.js" */

/** The drawing reaches this far from its centre. */
export const REACH = 100;
/** How far away the eye is, in radii of the puzzle. */
const DISTANCE = 5.5;
const LAMP = unit([-0.35, 0.65, 0.75]);
export const PLASTIC = [14, 15, 19];

export class Sketch {
  #group;
  /** Elements are kept from one frame to the next. This many of them are drawn in this one. */
  #used = 0;
  #radius = 1;

  /** @param {SVGGElement} group */
  constructor(group) {
    this.#group = group;
  }

  /**
   * Replaces the drawing.
   * @param {number} radius The size of what is to be drawn.
   * @param {() => void} draw
   */
  frame(radius, draw) {
    [this.#used, this.#radius] = [0, radius];
    draw();
    while (this.#group.children.length > this.#used) this.#group.lastChild?.remove();
  }

  /** @returns {Vector} */
  get #eye() {
    return [0, 0, DISTANCE * this.#radius];
  }

  /**
   * Whether the eye is on the outer side of a plane.
   * @param {Frame} frame
   * @param {number} height
   */
  faces(frame, height) {
    return dot(frame.normal, this.#eye) > height;
  }

  /** @type {(frame: Frame, point: Point, height: number) => Point} */
  #project(frame, point, height) {
    const [x, y, z] = inSpace(frame, point, height);
    const zoom = (REACH * Math.sqrt(DISTANCE ** 2 - 1)) / (this.#eye[2] - z);
    return [x * zoom, -y * zoom];
  }

  /** @type {(frame: Frame, outline: Outline, height: number) => string} */
  path(frame, outline, height) {
    const at = (/** @type {Point} */ point) =>
      this.#project(frame, point, height).map((coordinate) => coordinate.toFixed(2));
    return `M${outline.map(([a, b, c]) => `${at(a)}Q${at(b)} ${at(c)}`).join("L")}Z`;
  }

  /**
   * A colour as the lamp shows it at one point of a plane.
   * @type {(rgb: number[], frame: Frame, point: Point, height: number) => string}
   */
  shade(rgb, frame, point, height) {
    const toEye = unit(plus(this.#eye, inSpace(frame, point, height), -1));
    const gleam = Math.max(0, dot(frame.normal, unit(plus(toEye, LAMP)))) ** 40;
    return lit(rgb, 0.84 + 0.18 * dot(frame.normal, LAMP), 0.1 * gleam);
  }

  /**
   * @param {"path" | "text"} tag
   * @param {Attributes} attributes
   */
  add(tag, attributes, text = "") {
    const old = this.#group.children[this.#used++];
    const kind = `${tag} ${Object.keys(attributes)}`;
    if (old?.getAttribute("data-kind") === kind) {
      for (const [name, value] of Object.entries(attributes)) old.setAttribute(name, String(value));
      if (old.textContent !== text) old.textContent = text;
    } else {
      const fresh = svg(tag, { ...attributes, "data-kind": kind }, text);
      if (old) old.replaceWith(fresh);
      else this.#group.append(fresh);
    }
  }

  /**
   * A glossy tile that stands on a plane.
   * @param {Frame} frame
   * @param {{ centre: Point, sticker: Outline }} cell
   * @param {[number, number]} heights Of its foot and of its top.
   * @param {number[]} rgb
   * @param {Attributes} attributes For its top.
   */
  tile(frame, { centre, sticker }, [foot, top], rgb, attributes) {
    // A stack of outlines stands in for the walls.
    const layers = Math.ceil((top - foot) / 0.03);
    const wall = (/** @type {number} */ layer) => foot + ((top - foot) * layer) / layers;
    const walls = Array.from({ length: layers }, (_, i) => this.path(frame, sticker, wall(i)));
    this.add("path", { d: walls.join(""), fill: lit(rgb, 0.52) });
    const d = this.path(frame, sticker, top);
    this.add("path", { d, fill: this.shade(rgb, frame, centre, top), ...attributes });
    this.add("path", { d, class: "gloss" });
  }

  /**
   * The transform that lays a drawing of `size` flat on a plane.
   * @type {(frame: Frame, point: Point, height: number, size: number) => string}
   */
  onto(frame, [x, y], height, size) {
    const origin = this.#project(frame, [x, y], height);
    const axes = [
      this.#project(frame, [x + 0.01, y], height),
      this.#project(frame, [x, y + 0.01], height),
    ];
    const slopes = axes.flatMap((end) => end.map((value, i) => (value - origin[i]) * 100 * size));
    return `matrix(${[...slopes, ...origin].map((value) => value.toFixed(4))})`;
  }

  /**
   * Writes on a plane, with the letters' tops towards `up`, with a mark above if there is one.
   * @param {Frame} frame
   * @param {Point} point
   * @param {number} height
   * @param {{ text: string, size: number, on: number[], up: Vector, mark?: string, scale?: number }} label
   */
  label(frame, point, height, { text, size, on, up, mark, scale = 1 }) {
    const down = unit(plus(scaled(up, -1), frame.normal, dot(up, frame.normal)));
    const right = cross(frame.normal, down);
    const [place, upright] = [inSpace(frame, point, 0), { normal: frame.normal, right, down }];
    const [x, y] = [dot(place, right), dot(place, down)];
    /** @type {(lower: number, zoom: number) => Attributes} */
    const inked = (lower, zoom) => ({
      transform: this.onto(upright, [x, y + lower * scale], height, zoom * scale),
      fill: inkOn(on),
    });
    if (mark) this.add("path", { d: mark, ...inked(-0.15, MARK_SIZE) });
    this.add("text", { y: 7, ...(mark ? inked(0.13, size / 27) : inked(0, size / 20)) }, text);
  }
}
