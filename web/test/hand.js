// A real puzzle in someone's hands, who knows nothing but the words on the page. Its shape and its
// colours are cubing.js's, and it turns in space, so it shares nothing with the pages' model.

import assert from "node:assert/strict";

import { getPuzzleDescriptionString, getPuzzleGeometryByName } from "cubing/puzzle-geometry";

/** What people call cubing.js's shades. */
const COLOURS = {
  "#ffffff": "white",
  "#008800": "green",
  "#44ee00": "green",
  "#8800dd": "purple",
  "#f4f400": "yellow",
  "#0000ff": "blue",
  "#2266ff": "blue",
  "#ff0000": "red",
  "#e8d0a0": "cream",
  "#3399ff": "sky blue",
  "#ff8000": "orange",
  "#99ff00": "lime",
  "#ff66cc": "pink",
  "#888888": "grey",
};
/** Twizzle's names for the faces that cubing.js calls otherwise within. */
const NAMES = { C: "FR", A: "FL", I: "DL", BF: "B", E: "DR", BB: "B" };
/** cubing.js's names for the puzzles whose shapes it has under another. */
const SHAPES = { cube: "3x3x3", fto: "FTO", kilominx: "megaminx" };
/** The corners that the WCA names moves after. */
const CORNERS = {
  pyraminx: { U: "top", L: "front left", R: "front right", B: "back" },
  skewb: {
    U: "upper back left",
    L: "lower front left",
    R: "lower back right",
    B: "lower back left",
  },
};
const DIRECTIONS = {
  top: [0, 1, 0],
  bottom: [0, -1, 0],
  upper: [0, 0.6, 0],
  lower: [0, -0.6, 0],
  right: [1, 0, 0],
  left: [-1, 0, 0],
  front: [0, 0, 1],
  back: [0, 0, -1],
};
const AMOUNTS = { "one step": 1, "two steps": 2, "a quarter turn": 1, "a half turn": 2 };
const LEVELS = {
  top: (y) => y > 0.9,
  upper: (y) => y > 0 && y < 0.9,
  lower: (y) => y < 0 && y > -0.9,
  bottom: (y) => y < -0.9,
};

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = ([x, y, z], [a, b, c]) => [y * c - z * b, z * a - x * c, x * b - y * a];
const blend = (vectors, weights) =>
  [0, 1, 2].map((axis) => vectors.reduce((sum, v, at) => sum + v[axis] * weights[at], 0));
const unit = (v) => v.map((c) => c / Math.hypot(...v));
const pointsOf = ({ coords }) =>
  Array.from({ length: coords.length / 3 }, (_, at) => coords.slice(3 * at, 3 * at + 3));
const mean = (points) =>
  blend(
    points,
    points.map(() => 1 / points.length),
  );
const nearest = (all, place, pointOf = (it) => it) =>
  all.toSorted((a, b) => dot(pointOf(b), place) - dot(pointOf(a), place));
/** Right, up and forward for someone who faces `front`, with `top` above it. */
const axesOf = (front, top) => {
  const right = unit(cross(top, front));
  return [right, cross(front, right), front];
};

/** The one of some directions that words such as "upper front right" mean. Fails if two fit as well. */
function meant(all, words) {
  const ideal = unit(mean(words.split(" ").map((word) => DIRECTIONS[word])));
  const [best, next] = nearest(all, ideal);
  assert.ok(dot(best, ideal) > dot(next, ideal) + 0.05, words);
  return best;
}

export class Hand {
  /** Solved, in its usual hold. `puzzle` is as the local page's menu has it. */
  constructor(puzzle) {
    const [name, colours] = puzzle.split(" ");
    const shape = SHAPES[name] ?? name;
    const { stickers, faces } = getPuzzleGeometryByName(shape).get3d();
    const size = Math.hypot(...mean(pointsOf(faces[0])));
    this.name = name;
    /** The direction of each face's place, whatever lies there. */
    this.places = Object.fromEntries(
      faces.map((f) => [NAMES[f.name] ?? f.name, unit(mean(pointsOf(f)))]),
    );
    this.faces = Object.values(this.places);
    this.corners = faces
      .flatMap(pointsOf)
      .map(unit)
      .filter((corner, at, all) => all.findIndex((it) => dot(it, corner) > 0.99) === at);
    const depths = getPuzzleDescriptionString(shape)
      .match(/[\d.]+/g)
      .map(Number);
    const mirrored = name === "pyraminx" ? [] : depths.filter((it) => it > 0).map((it) => -it);
    /** The planes between layers, from the outside in. */
    this.cuts = [...depths, ...mirrored].sort((a, b) => b - a);
    this.order = name in CORNERS ? 3 : pointsOf(faces[0]).length;
    this.stickers = stickers
      .filter(({ isDup, orbit }) => !isDup && (name !== "kilominx" || orbit === "CORNERS"))
      .map((it) => ({ at: mean(pointsOf(it)).map((c) => c / size), colour: COLOURS[it.color] }));
    this.perFace = this.stickers.length / faces.length;
    if (puzzle === "megaminx 6") {
      for (const place of this.faces.filter(([, y]) => y < 0)) {
        const twin = this.#centre(place.map((c) => -c));
        for (const sticker of this.#face(place)) sticker.colour = twin;
      }
    }
    assert.equal(new Set(this.stickers.map(({ colour }) => colour)).size, Number(colours));
  }

  #face = (place) => this.stickers.filter(({ at }) => dot(at, place) > 0.999);
  #centre = (place) => nearest(this.#face(place), place, ({ at }) => unit(at))[0].colour;
  #colourAt = (face, corner) => nearest(this.#face(face), corner, ({ at }) => at)[0].colour;
  #facesAt = (corner) =>
    this.faces.filter((it) => dot(it, corner) > dot(nearest(this.faces, corner)[0], corner) - 0.01);
  #coloursAt = (corner) => this.#facesAt(corner).map((face) => this.#colourAt(face, corner));

  /** Turns some layers, counted from 1 at `place`, clockwise as seen from there. */
  #turn(place, steps, first = 1, last = first) {
    const angle = (2 * Math.PI * steps) / this.order;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    for (const sticker of this.stickers) {
      const { at } = sticker;
      const layer = 1 + this.cuts.filter((cut) => dot(at, place) < cut).length;
      if (layer < first || layer > last) continue;
      sticker.at = blend([at, cross(at, place), place], [cos, sin, dot(at, place) * (1 - cos)]);
    }
  }

  /** Makes face turns, wide moves, slices such as `2R`, and WCA moves. */
  make(moves) {
    for (const move of moves.trim().split(/\s+/)) {
      const [, depth, name, w, two, prime, wca] = move.match(
        /^(\d?)([A-Za-z]+?)(w?)(2?)('?)(\+\+|--)?$/,
      );
      const [grip, steps] = [name.toUpperCase(), (two ? 2 : 1) * (prime ? -1 : 1)];
      if (wca) {
        this.#turn(this.places[name === "R" ? "L" : "U"], wca === "++" ? -2 : 2, 2, 3);
      } else if (this.name in CORNERS) {
        const isDeep = this.name === "pyraminx" && name === grip;
        this.#turn(meant(this.corners, CORNERS[this.name][grip]), steps, 1, isDeep ? 2 : 1);
      } else if (w || name !== grip) {
        this.#turn(this.places[grip], steps, 1, Number(depth || 2));
      } else {
        this.#turn(this.places[grip], steps, Number(depth || 1));
      }
    }
    return this;
  }

  /** The stickers in every way of holding it. */
  #holds() {
    const [front, beside] = nearest(this.faces, this.faces[0]);
    const usual = axesOf(front, beside);
    const touch = (a, b) => Math.abs(dot(a, b) - dot(front, beside)) < 0.01;
    const all = this.faces.flatMap((a) =>
      this.faces.filter((b) => touch(a, b)).map((b) => axesOf(a, b)),
    );
    const carried = (at, axes) =>
      blend(
        usual,
        axes.map((axis) => dot(axis, at)),
      );
    return all.map((axes) =>
      this.stickers.map(({ at, colour }) => ({ at: carried(at, axes), colour })),
    );
  }

  /** Takes the one hold that fits. Fails if two do. */
  #holdSo(fits, words) {
    const holds = this.#holds().filter((stickers) => {
      this.stickers = stickers;
      return fits();
    });
    assert.equal(holds.length, 1, `holds with ${words}`);
    this.stickers = holds[0];
  }

  /** Puts it down, and picks it up another way. */
  tumble() {
    this.stickers = this.#holds()[7];
    return this;
  }

  /** Takes the hold that shows these centres. */
  hold(top, front, right) {
    const shown = (name) => this.#centre(this.places[name]);
    const fits = () =>
      shown("U") === top && shown("F") === front && (!right || shown("R") === right);
    this.#holdSo(fits, [top, front, right]);
  }

  #holdByCorner(colours, place, colour, facing) {
    const face = facing === "on top" ? this.places.U : this.places.F;
    const corner = meant(
      this.corners.filter((it) => this.#facesAt(it).includes(face)),
      place,
    );
    const fits = () => this.#isCorner(corner, colours) && this.#colourAt(face, corner) === colour;
    this.#holdSo(fits, colours);
  }

  #isCorner(corner, colours) {
    return String(this.#coloursAt(corner).sort()) === String(colours.split("–").sort());
  }

  /** The face or the corner that some words name, by its place or by its centre's colour. */
  #named(words, noun) {
    const byPlace = words.split(" ").every((word) => word in DIRECTIONS);
    if (byPlace) return meant(noun === "face" ? this.faces : this.corners, words);
    const [, level, colour] = words.match(/^(?:(top|upper|lower|bottom) )?(.+)$/);
    const places = this.faces.filter(
      (it) => this.#centre(it) === colour && (!level || LEVELS[level](it[1])),
    );
    assert.equal(places.length, 1, words);
    return places[0];
  }

  /**
   * Does what the player says. Fails unless that is exactly one thing, or if the hint tells of a
   * corner that is not as it says.
   */
  obey(words, hint = "") {
    const byCorner = words.match(
      /^Hold it with the (.+) (?:corner|tip) at the (.+), and its (.+) side (.+)$/,
    );
    if (byCorner) return this.#holdByCorner(...byCorner.slice(1));
    const hold = words.match(/^Hold it with (.+) on top, (.+) in front(?: and (.+) to the right)?/);
    if (hold) return this.hold(...hold.slice(1));
    const [, before, name, noun, behind, amount, way] = words.match(
      /^Turn (only layer \d from |only |the half with |the middle layer behind |)the (.+?) (face|corner|tip)(| and the (?:layer|\d layers) behind it) (\w+ steps?|a \w+ turn) ?(.*)$/,
    );
    const place = this.#named(name, noun);
    const [, corner, shown] =
      hint.match(/(?:That corner is|The) (.+–[^.]+?)(?: corner shows (.+) there)?\.$/) ?? [];
    if (corner) {
      const lies = this.corners.find((it) => this.#isCorner(it, corner));
      assert.ok(shown ? this.#facesAt(lies).includes(place) : lies === place, hint);
      if (shown) assert.equal(this.#colourAt(place, lies), shown, hint);
    }
    const first = before.includes("middle") ? 2 : Number(before.match(/\d/) ?? 1);
    const last = behind ? 1 + Number(behind.match(/\d/) ?? 1) : first;
    this.#turn(place, AMOUNTS[amount] * (way === "anticlockwise" ? -1 : 1), first, last);
  }

  /**
   * Looks at the face that the painter's guide asks for, and gives its colours at some points of a
   * drawing of it, which has y downwards.
   */
  read(guide, points) {
    const byPlace = guide.match(/^The (.+) face towards you, the (.+) face (above|below) it$/);
    let [front, top] = [this.places.F, this.places.U];
    if (byPlace) {
      [front, top] = [byPlace[1], byPlace[2]].map((words) => meant(this.faces, words));
      if (byPlace[3] === "below") top = top.map((c) => -c);
    } else {
      const [, own, above, right] = guide.match(
        /^(.+) towards you, (.+) above it, (.+) to the right$/,
      );
      this.hold(above, own, right);
    }
    const [[right, up], stickers] = [axesOf(front, top), this.#face(front)];
    const fitted = (flat) => {
      const [x, y] = mean(flat);
      const reach = Math.max(...flat.map(([a, b]) => Math.hypot(a - x, b - y)));
      return flat.map(([a, b]) => [(a - x) / reach, (b - y) / reach]);
    };
    const own = fitted(stickers.map(({ at }) => [dot(at, right), -dot(at, up), 0]));
    const matches = fitted(points.map(({ x, y }) => [x, y, 0])).map(([x, y]) => {
      const distances = own.map(([a, b]) => Math.hypot(a - x, b - y));
      return distances.indexOf(Math.min(...distances));
    });
    assert.equal(new Set(matches).size, stickers.length);
    return matches.map((at) => stickers[at].colour);
  }

  get isSolved() {
    return this.faces.every(
      (place) => new Set(this.#face(place).map(({ colour }) => colour)).size === 1,
    );
  }
}
