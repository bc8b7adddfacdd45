// What the finder's menu offers for each puzzle.

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {string} words
 * @property {{ goal: string, then?: string[] }} [rules] Without them, the user chooses the moves.
 */

/** @type {Question} */
const LAST_LAYER = { name: "case", words: "This last-layer case" };
/** @type {Question} */
const LAYER = { name: "layer", words: "The best first layer", rules: { goal: "layer:any" } };

/** @type {Record<string, Question[]>} */
const QUESTIONS = {
  cube: [
    LAST_LAYER,
    { name: "cross", words: "The best cross", rules: { goal: "cross:any" } },
    { name: "pair", words: "The best cross and first pair", rules: { goal: "xcross:any" } },
    { name: "block", words: "The best Roux block", rules: { goal: "block:roux" } },
    { name: "eoline", words: "The best EOLine", rules: { goal: "eoline" } },
  ],
  megaminx: [
    LAST_LAYER,
    { name: "cross", words: "The best star", rules: { goal: "star:any" } },
    {
      name: "pair",
      words: "A star and its first pair",
      rules: { goal: "star:any", then: ["pair"] },
    },
  ],
  "2x2x2": [LAST_LAYER, LAYER],
  kilominx: [LAST_LAYER, LAYER],
};

/** @type {Record<string, string>} */
const USUAL_MOVES = { pyraminx: "U,L,R,B,u,l,r,b", skewb: "R,U,L,B", fto: "R,U,L,F" };

/** @param {string} puzzle */
export function questionsFor(puzzle) {
  return (
    QUESTIONS[puzzle] ?? [hasLastLayer(puzzle) ? LAST_LAYER : { name: "case", words: "This case" }]
  );
}

/** @param {string} puzzle */
export function usualMoves(puzzle) {
  return USUAL_MOVES[puzzle] ?? "R,U,F";
}

/**
 * Whether U turns a last layer, as on the cubes and the dodecahedra.
 * @param {string} puzzle
 */
export function hasLastLayer(puzzle) {
  return !(puzzle in USUAL_MOVES);
}

/**
 * Whether it has the last layer's goals by name.
 * @param {string} puzzle
 */
export function hasNamedGoals(puzzle) {
  return puzzle === "cube" || puzzle === "megaminx";
}
