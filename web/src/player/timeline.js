// Where a solve has got to. Time is counted in moves: 2.5 is half way through the third.

import { afterMove } from "../model.js";
import { clamp } from "../scene/vector.js";

/** @import { Model, Move } from "../model.js" */

/**
 * What someone with the puzzle in hand is asked to do: take the starting hold, make the next turn,
 * or undo the turn that was stepped back over. Each step asks for one thing, so whoever obeys
 * after every step stays with the picture.
 * @typedef {"hold" | "turn" | "undo"} Prompt
 * @typedef {{ done: number, prompt: Prompt, wasAsked?: boolean }} Place
 */

export class Timeline {
  time = 0;
  /** The time that it is on its way to. */
  goal = 0;
  playing = false;
  /** @type {Prompt} */
  prompt;
  /** @type {Prompt} */
  #opening;
  /** Whether a turn was being asked for at the last step back. */
  #wasAsked = false;

  /**
   * @param {Model} model
   * @param {number[]} colours
   * @param {Move[]} moves
   */
  constructor(model, colours, moves) {
    this.moves = moves;
    this.states = [colours];
    for (const [at, move] of moves.entries())
      this.states.push(afterMove(model, this.states[at], move));
    this.prompt = this.#opening = model.solid && moves.length > 0 ? "hold" : "turn";
  }

  /** How many moves are complete. */
  get done() {
    return Math.floor(this.time);
  }

  /**
   * The move under way, or else the next one in the direction of travel.
   * @returns {Move | undefined}
   */
  get move() {
    if (this.prompt === "hold") return undefined;
    return this.moves[this.goal < this.time ? Math.ceil(this.time) - 1 : this.done];
  }

  /**
   * The turn that the prompt asks for.
   * @returns {Move | undefined}
   */
  get asked() {
    if (this.prompt === "turn") return this.moves[this.current];
    if (this.prompt === "hold") return undefined;
    const [name, turn, steps, undoing] = this.moves[this.goal];
    return [undoing, turn, -steps, name];
  }

  /** How many moves the puzzle in someone's hands has made. After a step, the picture follows it. */
  get current() {
    if (this.prompt === "undo") return this.goal + 1;
    return this.playing ? this.done : Math.floor(this.goal);
  }

  /**
   * The turn that was on show before a step back, which is taken not to have been made.
   * @returns {Move | undefined}
   */
  get unmade() {
    return this.prompt !== "turn" && this.#wasAsked ? this.moves[this.current] : undefined;
  }

  /** How far round the move is. It gathers speed, slows, and rests a moment at the end. */
  get progress() {
    const share = Math.min(1, (this.time - this.done) / 0.88);
    return share * share * (3 - 2 * share);
  }

  /** @returns {Place} Where to take the solve up again. */
  get place() {
    const done = this.playing ? this.done : Math.round(this.goal);
    return { done, prompt: this.prompt, wasAsked: this.#wasAsked };
  }

  set place({ done, prompt, wasAsked = false }) {
    this.seek(done, prompt);
    this.#wasAsked = wasAsked;
  }

  play() {
    if (this.time === this.moves.length) this.time = 0;
    [this.goal, this.playing, this.prompt] = [this.moves.length, this.moves.length > 0, "turn"];
  }

  /** Stops once the move under way is complete. */
  pause() {
    if (this.playing) [this.goal, this.playing] = [Math.ceil(this.time), false];
  }

  /** After a hold or an undoing, the next turn has yet to be read, so this only shows it. */
  stepForward() {
    const from = this.playing ? this.done : Math.round(this.goal);
    if (this.prompt === "turn") this.goal = Math.min(from + 1, this.moves.length);
    [this.playing, this.prompt] = [false, "turn"];
  }

  stepBack() {
    const from = this.playing ? Math.ceil(this.time) : Math.round(this.goal);
    this.goal = Math.max(from - 1, 0);
    this.#wasAsked = this.prompt === "turn" && !this.playing;
    [this.playing, this.prompt] = [false, from > 0 ? "undo" : this.#opening];
  }

  /**
   * Jumps to a time.
   * @param {number} time
   * @param {Prompt} [prompt]
   */
  seek(time, prompt = time === 0 ? this.#opening : "turn") {
    [this.time, this.goal, this.playing, this.prompt] = [time, time, false, prompt];
    this.#wasAsked = false;
  }

  /**
   * Goes on for a while, but never into another move, so that the camera can go first.
   * @param {number} seconds
   */
  advance(seconds) {
    const ahead = this.goal - this.time;
    // Steps that were asked for faster than they play are caught up with.
    const hurry = this.playing ? 1 : Math.max(1, Math.abs(ahead));
    const travel = (seconds * hurry) / (0.42 + 0.16 * Math.min(2, Math.abs(this.move?.[2] ?? 1)));
    const [back, forward] = [Math.ceil(this.time) - 1, this.done + 1];
    this.time = clamp(clamp(this.goal, this.time - travel, this.time + travel), back, forward);
    this.playing &&= this.time < this.goal;
  }
}
