// A worker in a browser.

import { Database } from "./database.js";
import { listener } from "./engine.js";

const listen = listener(
  (report) => postMessage(report),
  (name) => new Database(name),
);
onmessage = ({ data }) => listen(data);
