#!/usr/bin/env node
// Writes the page of `twistable serve`, with this package behind it, as files for any web host.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

import { Client } from "../src/client.js";
import * as platform from "../src/platform/node.js";

/** The part of the package that the page uses. */
const COPIED = [
  "site/service.js",
  "src/client.js",
  "src/errors.js",
  "src/platform/browser.js",
  "src/pool.js",
  "src/thread.js",
  "src/twistable.wasm",
  "src/worker/browser.js",
  "src/worker/database.js",
  "src/worker/engine.js",
];

const packaged = (/** @type {string} */ path) =>
  readFileSync(new URL(`../${path}`, import.meta.url));

const sha256 = (/** @type {string | Buffer} */ content) =>
  createHash("sha256").update(content).digest("hex");

/** Each file's path in the folder, and its content. */
async function site() {
  /** @type {Map<string, string | Buffer>} */
  const files = new Map(COPIED.map((path) => [path, packaged(path)]));
  files.set("index.html", await new Client(platform).page());
  files.set("service.js", 'export * from "./site/service.js";\n');

  const digests = Object.fromEntries([...files].map(([path, content]) => [path, sha256(content)]));
  const version = sha256(JSON.stringify(digests));
  const mark = `<meta name="twistable-version" content="${version}">\n</head>`;
  files.set("index.html", String(files.get("index.html")).replace("</head>", mark));
  const contents = JSON.stringify({ version, files: digests });
  return files.set("offline.js", `const SITE = ${contents};\n${packaged("site/offline.js")}`);
}

const [name, ...others] = process.argv.slice(2);
if (!name || name.startsWith("-") || others.length > 0) {
  console.error("Usage: twistable-site FOLDER\nWrites twistable's page there, as static files.");
  process.exit(name === "--help" || name === "-h" ? 0 : 2);
}
// `npm run` leaves the folder in which it was typed.
const isOwnScript = process.env.npm_package_name === "twistable";
const folder = resolve((isOwnScript && process.env.INIT_CWD) || ".", name);
try {
  for (const [path, content] of await site()) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  console.log(folder);
} catch (error) {
  console.error(`error: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 3;
}
