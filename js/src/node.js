// The package, as Node gets it.

import { Client } from "./client.js";
import { scrambling } from "./events.js";
import * as platform from "./platform/node.js";
import { puzzles } from "./puzzles.js";

export * from "./errors.js";

const client = new Client(platform);
export const { megaminx, cube, board, puzzle, close } = puzzles(client);
export const scramble = scrambling(client);
