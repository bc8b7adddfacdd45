// Compiles the engine, and gathers what the package takes from outside this folder.

import { execSync, spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";

const here = (/** @type {string} */ path) => new URL(path, import.meta.url);

const build = ["build", "--release", "--locked", "--message-format=json-render-diagnostics"];
const { status, stdout } = spawnSync("cargo", build, {
  cwd: here("engine"),
  encoding: "utf8",
  stdio: ["ignore", "pipe", "inherit"],
});
if (status !== 0) {
  console.error("This needs Rust, and its target: rustup target add wasm32-unknown-unknown");
  process.exit(1);
}
// Only cargo knows where its settings put the result.
const messages = stdout.trim().split("\n");
const files = messages.flatMap((line) => JSON.parse(line).filenames ?? []);
const module = files.find((file) => file.endsWith(".wasm"));

copyFileSync(module, here("src/twistable.wasm"));
// Copies of one generic function compress far better side by side. Their names have then served.
const passes = "--reorder-locals --reorder-functions-by-name --strip-debug --strip-producers";
execSync(`npx --yes --package=binaryen@132 wasm-opt twistable.wasm ${passes} -o twistable.wasm`, {
  cwd: here("src"),
  stdio: ["ignore", "ignore", "inherit"],
});
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  copyFileSync(here(`../${licence}`), here(licence));
}
copyFileSync(here("../docs/javascript.md"), here("README.md"));
