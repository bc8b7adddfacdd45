// Holds and moves in words, for someone who does not know the notation.

import { centreOf, faceOf } from "../model.js";
import { pointOf } from "../scene/blocks.js";
import { isGridSolved } from "../scene/grid.js";
import { dot } from "../scene/vector.js";

/** @import { Block, Colour, Model, Move, Picture, Solid } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */
/** @import { Timeline } from "./timeline.js" */

/** Each of the board's operations, and then its undoing. */
const OPERATIONS = [
  ["Swap the rows", "Swap the rows"],
  ["Shift both rows right", "Shift both rows left"],
  ["Turn the middle four clockwise", "Turn the middle four anticlockwise"],
];

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The program's messages quote in backticks. */
const quoted = (/** @type {string} */ message) => message.replace(/`([^`]+)`/g, "“$1”");

/** They also start in lower case. */
export const asSentence = (/** @type {string} */ message) =>
  quoted(message).replace(/^./, (first) => first.toUpperCase());

const isCube = (/** @type {Solid} */ solid) => solid.faces.length === 6 && solid.turnsFaces;

/** Whether opposite faces share their centre's colour. */
export const hasTwins = (/** @type {string[]} */ centres) => new Set(centres).size < centres.length;

/**
 * The name of each face's colour or, where no centre is fixed, of its place in the hold.
 * @param {Solid} solid
 * @param {Scene} scene
 */
export function centreNames(solid, { look, colours }) {
  if (solid.centre === null) return solid.faces.map(({ place }) => place);
  return solid.faces.map((_, face) => look.palette[colours[centreOf(solid, face)]].name);
}

/**
 * Words that fit one face. Of two opposite faces, one is always the higher.
 * @param {Solid} solid
 * @param {string[]} centres
 * @param {number} face
 */
export function faceWords(solid, centres, face) {
  if (!hasTwins(centres)) return centres[face];
  const [, height] = solid.faces[face].frame.normal;
  const [high, low] = Math.abs(height) === 1 ? ["top", "bottom"] : ["upper", "lower"];
  return `${height > 0 ? high : low} ${centres[face]}`;
}

/**
 * Words that fit one hold. The colours run round twin faces in opposite directions, so a third
 * colour tells which of the two is on top.
 * @param {Solid} solid
 * @param {string[]} centres
 */
export function holdWords({ faces }, centres) {
  const [top, front, right, bottom] = ["U", "F", "R", "D"].map(
    (wanted) => centres[faces.findIndex(({ name }) => name === wanted)],
  );
  if (!top) return `${bottom} at the bottom, ${front} in front`;
  const two = `${top} on top, ${front} in front`;
  return hasTwins(centres) ? `${two} and ${right} to the right, both next to the top` : two;
}

/**
 * The hold in which a scramble is taken to begin.
 * @param {Solid} solid
 * @param {Colour[]} palette
 * @param {number} colourCount
 */
export function firstHold(solid, palette, colourCount) {
  return holdWords(
    solid,
    solid.faces.map((_, face) => palette[face % colourCount].name),
  );
}

/** @type {(scene: Scene, spots: number[]) => string[]} */
const colourNames = ({ look, colours }, spots) =>
  spots.map((spot) => look.palette[colours[spot]].name);

/**
 * How to hold the puzzle, or where the board's operations lead, or how to read a grid.
 * @param {Scene} scene
 * @param {number[][]} states
 */
export function setting(scene, states) {
  const { solid, grid } = scene.model;
  if (grid) return grid.key;
  if (!solid) {
    const [start, target] = [states[0], states.at(-1)].map((tiles) =>
      tiles?.map((t) => t + 1).join(""),
    );
    return states.length > 1 ? `From ${start} to ${target}` : `${start}`;
  }
  if (!scene.look.trueToLife) {
    const top = solid.faces[0].name === "U" ? "U on top" : "D at the bottom";
    return `Hold it as it was given: ${top}, F in front`;
  }
  if (solid.centre === null) {
    const { spots, words, facing } = solid.anchor;
    const colours = colourNames(scene, spots);
    return `Hold it with the ${colours.join("–")} ${words}, and its ${colours[0]} side ${facing}`;
  }
  return `Hold it with ${holdWords(solid, centreNames(solid, scene))}`;
}

/**
 * What could make the picture differ from the puzzle in someone's hands.
 * @param {Scene} scene
 * @param {Picture} picture
 */
export function caveat(scene, { note, scrambled }) {
  const { solid } = scene.model;
  const sentences = note ? [quoted(note)] : [];
  if (solid && scrambled && hasTwins(centreNames(solid, scene))) {
    const hold = firstHold(solid, scene.look.palette, solid.faces.length / 2);
    sentences.push(`The colours are right if the scramble began with ${hold}.`);
  }
  return sentences.join(" ");
}

/**
 * What a block turns. `places.rs` says the same on a sheet.
 * @param {Block} block
 * @param {string} end The face or the corner at the tip of its axis.
 */
function blockWords({ cuts, layers: [first, last], face, place }, end) {
  if (cuts.length === 0) return `the whole puzzle about ${end}`;
  if (first > 1 && cuts.length === 2) return `the middle layer behind ${end}`;
  if (first > 1)
    return `only ${first === last ? `layer ${first}` : `layers ${first} to ${last}`} from ${end}`;
  if (last > 1) return `${end} and the ${last === 2 ? "layer" : `${last - 1} layers`} behind it`;
  if (face !== null) return end;
  return cuts.length === 1 ? `the half with ${end}` : `only the ${place} tip`;
}

/**
 * With no fixed centres, a place is lost as soon as the puzzle slips. A corner's colours find it again.
 * @param {Solid} solid
 * @param {Scene} scene
 * @param {Block} block
 */
function landmarkWords(solid, scene, { axis, face }) {
  if (solid.centre !== null || !scene.look.trueToLife) return "";
  const height = (/** @type {number[]} */ spots) =>
    Math.round(spots.reduce((sum, spot) => sum + 100 * dot(pointOf(solid, spot), axis), 0));
  const [corner] = solid.pieces
    .filter(({ length }) => length > 2)
    .sort((a, b) => height(b) - height(a));
  const [colours, onFace] = [
    colourNames(scene, corner),
    corner.findIndex((spot) => faceOf(solid, spot) === face),
  ];
  if (onFace < 0) return ` That corner is ${colours.join("–")}.`;
  return ` The ${colours.join("–")} corner shows ${colours[onFace]} there.`;
}

/**
 * @param {Scene} scene
 * @param {Move} move
 * @returns {[instruction: string, hint: string]}
 */
function turnWords(scene, [name, turn, steps]) {
  const { solid, grid, blocks } = scene.model;
  if (grid) return [`Make the move ${name}`, ""];
  if (!solid || !blocks) return [OPERATIONS[turn][steps > 0 ? 0 : 1], ""];
  const [block, { trueToLife, faceNames }] = [blocks[turn], scene.look];
  const { face, noun, order } = block;
  let { place } = block;
  if (face !== null && solid.centre !== null) {
    place = trueToLife ? faceWords(solid, centreNames(solid, scene), face) : faceNames[face];
  }
  const [part, landmark] = [
    blockWords(block, `the ${place} ${noun}`),
    landmarkWords(solid, scene, block),
  ];
  const way = steps > 0 ? "clockwise" : "anticlockwise";
  if (2 * Math.abs(steps) === order)
    return [`Turn ${part} a half turn`, `Either way will do.${landmark}`];
  if (order === 4)
    return [`Turn ${part} a quarter turn ${way}`, `As you look at that ${noun}.${landmark}`];
  const [amount, share] =
    Math.abs(steps) === 2
      ? ["two steps", "Two fifths"]
      : ["one step", order === 3 ? "A third" : "A fifth"];
  return [
    `Turn ${part} ${amount} ${way}`,
    `${share} of a full turn, as you look at it.${landmark}`,
  ];
}

/**
 * What to say when no move is left.
 * @param {Scene} scene
 */
function ending({ model: { solid, grid }, colours }) {
  if (grid) return isGridSolved(grid, colours) ? "Solved" : "Done";
  const isPlain = colours.every(
    (colour, spot) => solid && colour === colours[centreOf(solid, faceOf(solid, spot))],
  );
  return isPlain ? "Solved" : "Done";
}

/**
 * What to do now.
 * @param {Scene} shown
 * @param {Timeline} timeline
 * @returns {[move: string, instruction: string, hint: string]}
 */
export function caption(shown, { prompt, asked, unmade, states, current }) {
  const scene = { ...shown, colours: states[current] };
  const doubt = unmade && `If you already made ${unmade[0]}, undo that first.`;
  if (prompt === "hold") {
    const keeping =
      scene.model.solid?.centre === null ? "Keep that hold, and move only what turns. " : "";
    return ["Start", setting(scene, states), doubt ?? `${keeping}Then › shows the first turn.`];
  }
  if (!asked) return [ending(scene), "", ""];
  const [instruction, hint] = turnWords(scene, asked);
  const [name, , , undone] = asked;
  if (prompt === "turn") return [name, instruction, hint];
  return [name, instruction, `This undoes ${undone}. ${doubt ?? "Then › goes on."}`];
}

/**
 * @param {Model} model
 * @param {Move[]} moves
 */
export function lengthOf({ solid, grid }, moves) {
  const steps = moves.reduce((sum, move) => sum + Math.abs(move[2]), 0);
  if (!solid && !grid) return counted(steps, "operation");
  const step = solid && isCube(solid) ? "quarter turn" : "step";
  return `${counted(moves.length, "turn")} · ${counted(steps, step)}`;
}
