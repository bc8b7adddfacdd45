// The package's types. The options mean what the program's flags mean.

export type Effort = "instant" | "fast" | "normal" | "best";
export type Metric = "turn" | "step" | "htm" | "qtm" | "axial" | "axial-step";
export type Notation = "twizzle" | "cstimer" | "cayleypy";

/** What a call is busy with. */
export type Progress =
  /** A stored table is unfit, and will be built again. */
  | { stage: "repairing"; message: string }
  /** `fraction` runs from 0 to 1. */
  | { stage: "building"; fraction: number }
  /** The tables are built. The finder also tells each length that it reaches. */
  | { stage: "searching"; depth?: number };

export interface CallOptions {
  /** Stops the call at once, which is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

export interface TableOptions extends CallOptions {
  onProgress?: (progress: Progress) => void;
  /** Where tables are kept: a folder in Node, and the name of a database in a browser. */
  tables?: string;
  /** The most that the tables may take: bytes, or a string such as the default, `"32M"`. */
  tableSize?: number | string;
  /** Builds the tables for this page or process alone, and stores nothing. */
  tablesInMemory?: boolean;
  /** How many calls may search at once, each in a worker with its own tables. The default is 1. */
  threads?: number;
}

export interface SeedOptions {
  /** From 0 to 2⁶⁴ − 1, or 64 hexadecimal digits. It gives the same as the program's `--seed`. */
  seed?: number | bigint | string;
}

export interface FaceOptions {
  /** The only faces to turn, as in `"R,U,F"` or `"urfdl"`. */
  faces?: string;
}

export interface MoveOptions extends FaceOptions {
  /** In place of `faces`: names, as in `"R,U,F"`, or single moves, as in `"U,D,R2,L2"`. */
  moves?: string;
}

export interface ScrambleOptions extends TableOptions, SeedOptions, MoveOptions {
  effort?: Effort;
  metric?: Metric;
}

export interface SetScrambleOptions extends ScrambleOptions {
  /** Keeps to one case, such as `"T"`. */
  case?: string;
}

export interface ShortenOptions extends TableOptions, FaceOptions {
  /** The default is `"normal"`. */
  effort?: Effort;
  metric?: Metric;
  maxLength?: number;
  /** Seconds to search for, in place of the effort's budget. */
  time?: number;
  /** The most that a search may take beside its tables. With `time` the default is `"64M"`. */
  memory?: number | string;
}

export interface SolveOptions extends ShortenOptions, MoveOptions {
  /** A position or a goal to reach, in place of the solved puzzle. */
  to?: string;
  /** How many to look for. All but the first are the `alternatives`. */
  solutions?: number;
  /** An earlier solution, than which the answer is no longer. */
  improve?: string | Moves;
  /** Finds a shortest solution, and proves it. */
  optimal?: boolean;
  /** The subgroups at which the phases end, or the text of a written plan. */
  plan?: string;
}

export interface FindOptions extends Omit<TableOptions, "threads">, MoveOptions {
  /** What must be right at the end, such as `"oll"`, `"cross:any"` or `"dr"`. */
  goal?: string;
  /** For `find`, the goals of further steps, each of which keeps what is solved. */
  then?: string | string[];
  /** Stops the search after so many seconds. */
  time?: number;
  /** Allows a free turn of `U` before and after. */
  auf?: boolean;
  metric?: Metric;
  /** As in `"R2=3,F=2"`. */
  cost?: string;
  /** Gives the easiest first. `""` is the usual model, and `"F=3,regrip=4"` changes it. */
  ease?: string;
  /** How much longer than the shortest they may be. */
  slack?: number;
  maxLength?: number;
  solutions?: number;
}

export interface PictureOptions extends CallOptions {
  /** Moves to show with the position. */
  solution?: string | Moves;
  title?: string;
}

/** `String(moves)` is their `text`. */
export interface Moves extends Iterable<string> {
  /** As the program prints them. */
  readonly text: string;
  readonly moves: readonly string[];
  readonly turns: number;
  readonly steps: number;
  /** A warning, if the position could have been meant in another way or the search left a move out. */
  readonly note: string | undefined;
}

export interface Solution extends Moves {
  /** Whether it is proved that none is shorter. */
  readonly optimal: boolean;
  /** Whether the search was cancelled, or ran out of time while it listed optimal solutions. */
  readonly cutShort: boolean;
  /** With the option `optimal`, the length that no solution is proved to be shorter than. */
  readonly lowerBound: number | undefined;
  /** In an axial metric, the moves that are made together. */
  readonly groups: readonly (readonly string[])[] | undefined;
  readonly alternatives: readonly Solution[];
}

/** Its free turns are in its `text` and `moves`, and count towards none of its measures. */
export interface Algorithm extends Moves {
  /** The length that was minimised. */
  readonly cost: number;
  /** How hard it is to turn. */
  readonly effort: number;
  /** Of several goals, the one that it ends at, such as `"cross:F"`. */
  readonly goal: string | undefined;
  /** The same in colours, such as `"green cross"`. */
  readonly reached: string | undefined;
  /** How to hold the puzzle so that its first goal is in the usual place. */
  readonly hold: string | undefined;
  /** Its moves with the puzzle held in that way. */
  readonly held: string | undefined;
  /** With `then`, its steps. */
  readonly stages: Stage[];
}

/** One step of an algorithm. */
export interface Stage {
  solution: string;
  turns: number;
  goal: string;
  reached: string;
  held?: string;
}

export interface Case {
  name: string;
  stickers: string;
  /** From the best. */
  algorithms: Algorithm[];
  /** Why it has none. */
  error: string | null;
  /** A warning, if the search left a move out. */
  note?: string;
}

/** The calls that need no tables. A position is a string, in any form that the program reads. */
export interface Pictures<Reading> {
  /** The position's sticker string, or for a definition's text a KPattern in JSON. An illegal position is an `InputError`. */
  stickers(position: string, options?: CallOptions & Reading): Promise<string>;
  /** The net or a grid of the orbits, or with a solution, a sheet to follow. */
  svg(position: string, options?: PictureOptions & Reading): Promise<string>;
  /** A self-contained page with the player. */
  html(position: string, options?: PictureOptions & Reading): Promise<string>;
}

/** `Reading` says how positions and moves are written, and `Solving` adds the puzzle's own options. */
export interface TurningPuzzle<Reading, Solving = {}> extends Pictures<Reading> {
  solve(position: string, options?: SolveOptions & Reading & Solving): Promise<Solution>;
  /** Moves with the same effect, and never more. */
  shorten(moves: string | Moves, options?: ShortenOptions & Reading): Promise<Solution>;
  /** Moves that make a uniformly random position. */
  scramble(options?: ScrambleOptions & Reading): Promise<string>;
  /** A scramble for practising a set, such as `"pll"` or a goal, and the name of its case if it has cases. */
  scrambleSet(
    set: string,
    options?: SetScrambleOptions & Reading,
  ): Promise<{ case: string | null; scramble: string; note?: string }>;
  /** A case's algorithms, shortest first. It searches only as far as it is asked. */
  find(position: string, options?: FindOptions & Reading): AsyncGenerator<Algorithm, void>;
  /** A set's cases, each as soon as it is complete. */
  findSet(
    set: string,
    options?: FindOptions & Reading & { case?: string },
  ): AsyncGenerator<Case, void>;
}

export type Megaminx = TurningPuzzle<{ notation?: Notation; colors?: 6 | 12 }, {}>;
export type Cube = TurningPuzzle<{ faceOrder?: string }, {}>;

/** An option that has no meaning for the puzzle is an `OptionsError`. */
export type Puzzle = TurningPuzzle<{
  notation?: Notation;
  colors?: 6 | 12;
  faceOrder?: string;
  /** Takes a definition as solved however it is held. The named puzzles always are. */
  anyOrientation?: boolean;
}>;

export type PuzzleName =
  | "megaminx"
  | "cube"
  | "3x3x3"
  | "2x2x2"
  | "4x4x4"
  | "5x5x5"
  | "6x6x6"
  | "7x7x7"
  | "pyraminx"
  | "skewb"
  | "kilominx"
  | "fto"
  | "gigaminx";

/** A board's moves lead from `start` to the position. */
export interface Board extends Pictures<{ start?: string }> {
  solve(position: string, options?: CallOptions & { start?: string }): Promise<Solution>;
  /** A uniformly random board. */
  scramble(options?: CallOptions & SeedOptions): Promise<string>;
}

export type EventName =
  | "222"
  | "333"
  | "333bf"
  | "333fm"
  | "333oh"
  | "444"
  | "444bf"
  | "555"
  | "555bf"
  | "666"
  | "777"
  | "minx"
  | "pyram"
  | "skewb"
  | "fto"
  | "kilominx";

export interface EventOptions extends TableOptions, SeedOptions {
  /** Draws a uniformly random position, even where the official scramble is of random moves. */
  randomState?: boolean;
  /** More gives shorter scrambles of the same positions. The default suits a timer. */
  effort?: Effort;
  /** The net's colours: one for each face, or some by name, as in `{ U: "yellow", D: "#ffffff" }`. */
  scheme?: string | readonly string[] | Record<string, string>;
}

/** `String(scramble)` is its `text`. */
export interface Scramble extends Iterable<string> {
  readonly event: EventName;
  /** Its moves, on one line. */
  readonly text: string;
  readonly moves: readonly string[];
  /** The lines to show it on: seven for an official megaminx scramble, and otherwise one. */
  readonly rows: readonly string[];
  /** The number of moves, without rotations. */
  readonly turns: number;
  /** Gives the same scramble again. */
  readonly seed: string;
  /** The net of the puzzle as the moves leave it. */
  readonly svg: string;
}

/** A scramble by the WCA's regulations, for practice. A competition may use only the WCA's own program. */
export function scramble(
  event: EventName | (string & {}),
  options?: EventOptions,
): Promise<Scramble>;

export const megaminx: Megaminx;
export const cube: Cube;
export const board: Board;

/**
 * The puzzle with a name, or with a definition: the text of a `.tws` file, or a KPuzzle as JSON or
 * as an object. An unknown name or a faulty definition is refused by each call.
 */
export function puzzle(source: PuzzleName | (string & {}) | { orbits: unknown }): Puzzle;

/** Ends the workers, which frees their memory and rejects the calls under way. Later calls start new ones. */
export function close(): void;

export class TwistableError extends Error {}

/** Text that is not a legal position. */
export class InputError extends TwistableError {
  /** Counted from 1. */
  line: number | undefined;
  column: number | undefined;
  /** Those at fault, as indices from 0 into the sticker string. */
  stickers: number[];
}

/** There is no solution within `maxLength`, `time`, `faces` or `moves`. */
export class UnsolvedError extends TwistableError {
  /** Whether that is proved. */
  impossible: boolean;
}

/** An option that the call does not have, or a value that it cannot take. */
export class OptionsError extends TwistableError {}

/** Tables that cannot be built. */
export class TableError extends TwistableError {}
