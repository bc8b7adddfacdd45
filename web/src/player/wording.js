// Moves in words, for someone who does not know the notation.

import { centreOf } from "../model.js";

/** @import { Move } from "../model.js" */
/** @import { Scene } from "../scene/stage.js" */

const OPERATIONS = ["Swap the rows", "Shift both rows right", "Turn the middle four clockwise"];

/**
 * @param {Scene} scene
 * @param {Move} move
 */
export function instruction({ model: { solid }, look, colours }, [, turn, steps]) {
  if (!solid) return OPERATIONS[turn];
  const colour = look.palette[colours[centreOf(solid, turn)]].name;
  const name = look.trueToLife ? colour : look.faceNames[turn];
  const way = steps > 0 ? "clockwise" : "anticlockwise";
  return `Turn the ${name} face ${Math.abs(steps) === 1 ? "one step" : "two steps"} ${way}`;
}

/**
 * How to hold the puzzle, or for the board, where the operations lead.
 * @param {Scene} scene
 * @param {number[][]} states
 */
export function setting({ model: { solid }, look, colours, move }, states) {
  if (!solid) {
    const [start, target] = [states[0], states.at(-1)].map((tiles) =>
      tiles?.map((t) => t + 1).join(""),
    );
    return move ? `From ${start} to ${target}` : `${start}`;
  }
  if (!look.trueToLife) return "Hold it as it was given: U on top, F in front";
  const [top, front] = ["U", "F"].map(
    (name) => look.palette[colours[centreOf(solid, look.faceNames.indexOf(name))]].name,
  );
  return `Hold it with ${top} on top, ${front} in front`;
}

/**
 * What to say when no move is left.
 * @param {Scene} scene
 */
export function ending({ model: { solid }, colours }) {
  const plain = colours.every(
    (colour, spot) =>
      solid && colour === colours[centreOf(solid, Math.floor(spot / solid.cells.length))],
  );
  return plain ? "Solved" : "Done";
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {Move[]} moves
 * @param {boolean} turning Whether they turn faces.
 */
export function lengthOf(moves, turning) {
  const steps = moves.reduce((sum, move) => sum + Math.abs(move[2]), 0);
  if (!turning) return counted(steps, "operation");
  return `${counted(moves.length, "turn")} · ${counted(steps, "step")}`;
}
