// What most likely went wrong with a painting that no real puzzle looks like. Each common slip is
// undone in every way that it could have been made, to see which way leaves a real puzzle.
// Nothing here knows of the document or of a server.

import { faceOf, isCentre } from "../model.js";
import {
  asSentence,
  centreNames,
  counted,
  faceWords,
  hasTwins,
  holdWords,
} from "../player/wording.js";
import { sourcesOf } from "../scene/blocks.js";
import { landmarkOf } from "./face.js";
import { withCentresTraded } from "./painting.js";
import { likeliestScheme, misfits } from "./pieces.js";

/** @import { Solid } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */

/**
 * @typedef {object} Diagnosis
 * @property {string} words
 * @property {number[]} spots The stickers to look at.
 * @property {{ label: string, colours: number[] }} [remedy] A mended painting to offer.
 *
 * @typedef {{ words: string, spots: number[], mended: number[], label?: string }} Slip
 */

/** Undoing a slip that was never made seldom brings back this many pieces by chance. */
const CONVINCING = 3;
/** Each candidate that is left takes a call to the solver. */
const MOST_CANDIDATES = 24;
/** More stickers than this are left to flash, and not listed. */
const MOST_LISTED = 6;
const COUNTS = ["no", "one", "two", "three", "four", "five", "six"];

export class Examination {
  #scene;
  #solid;
  #scheme;
  #centres;

  /**
   * @param {Scene} scene With every sticker painted.
   * @param {Solid} solid
   */
  constructor(scene, solid) {
    this.#scene = scene;
    this.#solid = solid;
    this.#scheme = likeliestScheme(solid, scene.colours);
    this.#centres = centreNames(solid, scene);
  }

  /**
   * @param {{ error: string, stickers: number[] }} refusal The solver's own.
   * @param {(colours: number[]) => Promise<boolean>} isSolvable
   * @returns {Promise<Diagnosis>}
   */
  async diagnose(refusal, isSolvable) {
    const { colours } = this.#scene;
    const { missing, suspects } = misfits(this.#solid, colours, this.#scheme);
    const wholesale = [this.#turnedFaces(), this.#tradedCentres()];
    const counts = colours.map((colour) => colours.filter((other) => other === colour).length);
    const isEven = new Set(counts).size === 1;
    // A sticker is on one piece, so a slip cannot spoil more pieces than it has stickers.
    const single = missing <= 1 && !isEven ? this.#wrongStickers(suspects) : [];
    const pairs = missing <= 2 && isEven ? this.#exchangedStickers(suspects) : [];
    const whole = [...wholesale.flat(), ...single, ...pairs].filter(
      (slip) => this.#missingAfter(slip) === 0,
    );
    const candidates = whole.filter(
      ({ mended }, at) => whole.findIndex((other) => `${other.mended}` === `${mended}`) === at,
    );
    // Those that are not tried cannot be ruled out.
    const verdicts = await Promise.all(
      candidates.map(({ mended }, at) => at >= MOST_CANDIDATES || isSolvable(mended)),
    );
    const fitting = candidates.filter((_, at) => verdicts[at]);
    if (fitting.length > 0) return this.#blame(fitting);
    // There is more than one slip.
    const [best] = wholesale.flat().sort((a, b) => this.#missingAfter(a) - this.#missingAfter(b));
    if (best && missing - this.#missingAfter(best) >= CONVINCING) return this.#blame([best]);
    // With no centres the solver may have found a scheme that fits better.
    const blamed = this.#solid.centre === null ? refusal.stickers.length : Infinity;
    if (missing > 0 && suspects.length <= blamed) return this.#blameWorstFace(missing, suspects);
    return { words: this.#unreachable(refusal), spots: refusal.stickers };
  }

  /**
   * For a painting whose pieces are all real. A piece can be forced round, so it may well be true.
   * @param {{ error: string, stickers: number[] }} refusal
   */
  #unreachable({ error, stickers }) {
    const clauses = this.#inColours(error).split("; ");
    const faults = clauses.filter((clause) => !/^(no turns|check)/.test(clause)).map(asSentence);
    const suspects = stickers.length > 0 ? "the stickers that flash" : "the painting";
    const advice = `Compare ${suspects} with your puzzle. If they agree, no turns can solve it: mend it by hand.`;
    return `${faults.join(". ")}. ${advice}${this.#holdForPlaces()}`;
  }

  /** @param {Slip} slip */
  #missingAfter({ mended }) {
    return misfits(this.#solid, mended, this.#scheme).missing;
  }

  /**
   * @param {Slip[]} slips Each of which would explain the painting.
   * @returns {Diagnosis}
   */
  #blame([{ words, spots, mended, label }, ...others]) {
    if (others.length === 0 && label) return { words, spots, remedy: { label, colours: mended } };
    if (others.length === 0) return { words: words + this.#holdForPlaces(), spots };
    const all = [...new Set([...spots, ...others.flatMap((slip) => slip.spots)])];
    if (label) return { words: `${words} If not, check the others that flash.`, spots: all };

    // Mending any of them gives a real puzzle, but only one gives the puzzle in hand.
    const isListed = all.length <= MOST_LISTED;
    const which = isListed ? `these ${COUNTS[all.length]} stickers` : "the stickers that flash";
    const fault = spots.length === 1 ? `One of ${which} is wrong` : `Two of ${which} are exchanged`;
    const list = isListed ? `: ${all.map((spot) => this.#stickerName(spot)).join("; ")}` : "";
    const advice = `Compare each with your puzzle${list}.`;
    return { words: `${fault}. ${advice}${this.#holdForPlaces()}`, spots: all };
  }

  /** With six colours, words such as "upper red" mean one face only once the hold is known. */
  #holdForPlaces() {
    if (!hasTwins(this.#centres)) return "";
    return ` To find the places, hold it with ${holdWords(this.#solid, this.#centres)}.`;
  }

  /**
   * @param {number} missing
   * @param {number[]} spots
   * @returns {Diagnosis}
   */
  #blameWorstFace(missing, spots) {
    const byFace = this.#solid.faces.map((_, face) => this.#on(face, spots));
    const [worst] = byFace.sort((a, b) => b.length - a.length);
    const face = this.#faceName(faceOf(this.#solid, worst[0]));
    const advice = `Check the stickers that flash, starting with ${face}.`;
    const words = `${counted(missing, "piece")} cannot be right. ${advice}`;
    return { words, spots: [...new Set([...worst, ...spots])] };
  }

  /** @returns {Slip[]} */
  #turnedFaces() {
    const { colours } = this.#scene;
    return this.#solid.faces.flatMap(({ frame, neighbours }, face) => {
      const spots = this.#on(face, [...colours.keys()]);
      const [neighbour, where] = landmarkOf(this.#solid, face);
      const landmark =
        this.#solid.centre === null ? this.#faceName(neighbour) : this.#centres[neighbour];
      const advice = `It should have ${landmark} ${where}.`;
      const words = `Most likely ${this.#faceName(face)} was held the wrong way round. ${advice}`;
      const turn = {
        axis: frame.normal,
        order: neighbours.length,
        cuts: [this.#solid.radius - 0.001],
      };
      const sources = sourcesOf(this.#solid, { ...turn, layers: [1, 1] });
      let spun = colours;
      return neighbours.flatMap(() => {
        const mended = (spun = sources.map((source) => spun[source]));
        const isChanged = String(mended) !== String(colours);
        return isChanged ? [{ words, spots, mended, label: "Turn its stickers to fit" }] : [];
      });
    });
  }

  /** @returns {Slip[]} */
  #tradedCentres() {
    const { colours, look } = this.#scene;
    if (this.#solid.centre === null) return [];
    return look.palette.flatMap(({ name }, one) =>
      look.palette.slice(0, one).map((second, other) => {
        const mended = withCentresTraded(this.#solid, colours, one, other);
        return {
          words: `Most likely your ${second.name} and ${name} centres lie the other way round.`,
          spots: [...colours.keys()].filter((spot) => mended[spot] !== colours[spot]),
          mended,
          label: "Exchange the centres",
        };
      }),
    );
  }

  /**
   * @param {number[]} suspects
   * @returns {Slip[]}
   */
  #wrongStickers(suspects) {
    const { colours, look } = this.#scene;
    return suspects.flatMap((spot) =>
      look.palette.map(({ name }, colour) => ({
        words: `Most likely ${this.#stickerName(spot)} should be ${name}.`,
        spots: [spot],
        mended: colours.with(spot, colour),
      })),
    );
  }

  /**
   * Those on one face come first, since a face is painted at one go.
   * @param {number[]} suspects
   * @returns {Slip[]}
   */
  #exchangedStickers(suspects) {
    const { colours } = this.#scene;
    const movable = [...colours.keys()].filter((spot) => !isCentre(this.#solid, spot));
    const pairs = suspects.flatMap((one) =>
      movable
        .filter((other) => other > one || !suspects.includes(other))
        .map((other) => [one, other]),
    );
    const isSplit = (/** @type {number[]} */ [one, other]) =>
      Number(faceOf(this.#solid, one) !== faceOf(this.#solid, other));
    return pairs
      .sort((a, b) => isSplit(a) - isSplit(b))
      .map(([one, other]) => {
        const both = `${this.#stickerName(one)} and ${this.#stickerName(other)}`;
        return {
          words: `Most likely two stickers are exchanged: ${both}.`,
          spots: [one, other],
          mended: colours.with(one, colours[other]).with(other, colours[one]),
        };
      });
  }

  /** @type {(face: number, spots: number[]) => number[]} */
  #on(face, spots) {
    return spots.filter((spot) => faceOf(this.#solid, spot) === face);
  }

  /** @param {number} face */
  #faceName(face) {
    return `the ${faceWords(this.#solid, this.#centres, face)} face`;
  }

  /**
   * Words that fit one sticker: its colour, the centres that its piece lies between, and its face
   * if the piece has that colour twice.
   * @param {number} spot
   */
  #stickerName(spot) {
    const { colours, look } = this.#scene;
    const piece = this.#solid.pieces.find((spots) => spots.includes(spot)) ?? [];
    const colour = look.palette[colours[spot]].name;
    if (piece.length === 1)
      return `a ${colour} centre on ${this.#faceName(faceOf(this.#solid, spot))}`;
    const faces = piece.map((each) => faceOf(this.#solid, each)).sort((a, b) => a - b);
    const place = `${this.#placeName(faces)} ${piece.length === 2 ? "edge" : "corner"}`;
    const isAlone = piece.every((other) => other === spot || colours[other] !== colours[spot]);
    const face = isAlone ? "" : ` on ${this.#faceName(faceOf(this.#solid, spot))}`;
    return `the ${colour} sticker${face} at the ${place}`;
  }

  /** @param {number[]} faces */
  #placeName(faces) {
    return faces.map((face) => faceWords(this.#solid, this.#centres, face)).join("–");
  }

  /**
   * The solver calls a place by its faces, as in `U-R-F`, which mean less to a painter than colours.
   * @param {string} refusal
   */
  #inColours(refusal) {
    const names = this.#solid.faces.map(({ name }) => name);
    const colour = (/** @type {string} */ letter) =>
      this.#scene.look.palette.find(({ symbol }) => symbol === letter)?.name;
    return refusal
      .replace(/`([A-Z ]+)`/g, (_, letters) => letters.split(" ").map(colour).join("–"))
      .replace(/(?<=sticker \d+ of )[A-Z]+/g, (face) => this.#faceName(names.indexOf(face)))
      .replace(/\b[A-Z]+(?:-[A-Z]+)+\b/g, (place) =>
        this.#placeName(place.split("-").map((face) => names.indexOf(face))),
      );
  }
}
