// Where a solve has got to. Time is counted in moves: 2.5 is half way through the third.

import { afterMove } from "../model.js";
import { clamp } from "../scene/vector.js";

/** @import { Model, Move } from "../model.js" */

export class Timeline {
  time = 0;
  /** The time that it is on its way to. */
  goal = 0;
  playing = false;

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
    return this.moves[this.goal < this.time ? Math.ceil(this.time) - 1 : this.done];
  }

  /** How far round the move is. It gathers speed, slows, and rests a moment at the end. */
  get progress() {
    const share = Math.min(1, (this.time - this.done) / 0.88);
    return share * share * (3 - 2 * share);
  }

  play() {
    if (this.time === this.moves.length) this.time = 0;
    [this.goal, this.playing] = [this.moves.length, this.moves.length > 0];
  }

  /** Stops once the move under way is complete. */
  pause() {
    [this.goal, this.playing] = [Math.ceil(this.time), false];
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const from = this.playing ? (direction > 0 ? this.done : Math.ceil(this.time)) : this.goal;
    this.goal = clamp(Math.round(from) + direction, 0, this.moves.length);
    this.playing = false;
  }

  /**
   * Jumps to a time, and then plays to `goal`.
   * @param {number} time
   */
  seek(time, goal = time) {
    [this.time, this.goal, this.playing] = [time, goal, false];
  }

  /**
   * Goes on for a while, but never into another move, so that the camera can go first.
   * @param {number} seconds
   */
  advance(seconds) {
    const ahead = this.goal - this.time;
    // Steps that were asked for faster than they play are caught up with.
    const hurry = this.playing ? 1 : Math.max(1, Math.abs(ahead));
    const travel = (seconds * hurry) / (0.42 + 0.16 * Math.abs(this.move?.[2] ?? 1));
    const [back, forward] = [Math.ceil(this.time) - 1, this.done + 1];
    this.time = clamp(clamp(this.goal, this.time - travel, this.time + travel), back, forward);
    this.playing &&= this.time < this.goal;
  }
}
