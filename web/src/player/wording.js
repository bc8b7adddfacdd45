// Holds and moves in words, for someone who does not know the notation.

import { axisOf, centreOf, faceOf } from "../model.js";
import { isGridSolved } from "../scene/grid.js";

/** @import { Colour, Model, Move, Picture, Solid } from "../model.js" */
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

const isCube = (/** @type {Solid} */ { faces }) => faces.length === 6;

/** Whether opposite faces share their centre's colour. */
export const hasTwins = (/** @type {string[]} */ centres) => new Set(centres).size < centres.length;

/**
 * The name of each face's colour.
 * @param {Solid} solid
 * @param {Scene} scene
 */
export function centreNames(solid, { look, colours }) {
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
  const [top, front, right] = ["U", "F", "R"].map(
    (wanted) => centres[faces.findIndex(({ name }) => name === wanted)],
  );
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
  if (!scene.look.trueToLife) return "Hold it as it was given: U on top, F in front";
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
 * @param {Scene} scene
 * @param {Move} move
 * @returns {[instruction: string, hint: string]}
 */
function turnWords(scene, move) {
  const [[name, turn, steps], { solid, grid, layers }] = [move, scene.model];
  if (grid) return [`Make the move ${name}`, ""];
  if (!solid) return [OPERATIONS[turn][steps > 0 ? 0 : 1], ""];
  const { trueToLife, faceNames } = scene.look;
  const axis = axisOf(scene.model, move);
  const face = trueToLife ? faceWords(solid, centreNames(solid, scene), axis) : faceNames[axis];
  const way = steps > 0 ? "clockwise" : "anticlockwise";
  const isDouble = Math.abs(steps) === 2;
  if (isCube(solid)) {
    let part = `the ${face} face`;
    if (layers?.[turn]?.isSlice) part = `the middle layer behind ${part}`;
    else if (layers?.[turn]) part = `${part} and the layer behind it`;
    return isDouble
      ? [`Turn ${part} a half turn`, "Either way will do."]
      : [`Turn ${part} a quarter turn ${way}`, "As you look at that face."];
  }
  const [amount, share] = isDouble ? ["two steps", "Two fifths"] : ["one step", "A fifth"];
  return [`Turn the ${face} face ${amount} ${way}`, `${share} of a full turn, as you look at it.`];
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
    return ["Start", setting(scene, states), doubt ?? "Then › shows the first turn."];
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
