// The package as its users get it: packed, and installed in a project outside the checkout.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { after } from "node:test";

const here = (path) => join(import.meta.dirname, path);
const { version } = JSON.parse(readFileSync(here("../package.json"), "utf8"));
export const tarball = here(`../twistable-${version}.tgz`);

export const project = mkdtempSync(join(tmpdir(), "twistable-js-"));
after(() => rmSync(project, { recursive: true }));

/** Runs a command in the project, and returns its standard output. */
export function run(command, ...words) {
  return execFileSync(command, words, { cwd: project, encoding: "utf8", stdio: "pipe" });
}

export function write(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball);

const PROGRAM = resolve(process.env.TWISTABLE_BIN ?? here("../../target/debug/twistable"));

/** The program's table folder. */
export const native = resolve(process.env.TWISTABLE_TABLES ?? join(project, "native"));

/** The lines that the program prints, on the package's table size and with tables of its own. */
export function program(...words) {
  const tables = ["--table-size", "32M", "--tables", native];
  return run(PROGRAM, ...words, ...tables)
    .trimEnd()
    .split("\n");
}

/**
 * The plainest web host: no special header, and not even WebAssembly's content type.
 * A request for which `intercept` returns something is left to it.
 */
export async function host(t, folder, intercept = () => false) {
  const types = { ".html": "text/html", ".js": "text/javascript" };
  const server = createServer(async ({ url }, response) => {
    if (intercept(url, response)) return;
    const file = join(project, folder, url.replace(/\/$/, "/index.html"));
    const content = await readFile(file).catch(() => null);
    response.writeHead(content ? 200 : 404, {
      "content-type": types[extname(file)] ?? "application/octet-stream",
    });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { address: `http://127.0.0.1:${server.address().port}/`, stop };
}
