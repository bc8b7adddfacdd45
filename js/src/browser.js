// The package, as browsers and bundlers get it.

import { Client } from "./client.js";
import * as platform from "./platform/browser.js";
import { puzzles } from "./puzzles.js";

export * from "./errors.js";
export const { megaminx, cube, board, puzzle, close } = puzzles(new Client(platform));
