// WebKit, which is Safari's engine, through WebDriver. It has only the calls that the tests need.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { installed } from "./harness.js";

const RIGHT_ARROW = "\uE014";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a page in a browser that ends with the test. */
export async function webkit(t, address) {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const words = ["--auto-servernum", installed("WebKitWebDriver"), `--port=${port}`];
  const driver = spawn(installed("xvfb-run"), words, { env, stdio: "ignore", detached: true });
  t.after(() => process.kill(-driver.pid));

  const call = async (path, body) => {
    const init = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, init)).json();
    assert.ok(!value?.error, value?.message);
    return value;
  };
  while (!(await call("/status").catch(() => null))) {
    assert.equal(driver.exitCode, null, "WebKit's driver has ended");
    await sleep(100);
  }
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  await call(`${session}/url`, { url: address });

  const evaluate = (script, ...args) =>
    call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  /** Waits for an element, and gives its text. */
  const textOf = async (selector) => {
    for (const end = Date.now() + 120_000; Date.now() < end; await sleep(50)) {
      const text = await evaluate((it) => document.querySelector(it)?.textContent, selector);
      if (text !== null) return text;
    }
    assert.fail(`no ${selector} appeared`);
  };
  const enter = (selector, value) =>
    evaluate(
      (it, text) => {
        const control = Object.assign(document.querySelector(it), { value: text });
        for (const type of ["input", "change"])
          control.dispatchEvent(new Event(type, { bubbles: true }));
      },
      selector,
      value,
    );

  /** Obeys the player to the end, with the arrow key. */
  const follow = async (hand) => {
    await textOf("#player[data-prompt=hold]");
    await enter("#speed", "10");
    for (let done = 0; await textOf("#instruction"); done++) {
      hand.obey(await textOf("#instruction"), await textOf("#hint"));
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: RIGHT_ARROW }));
      await call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
      await textOf(`#player[data-prompt=turn]:has(#scrubber[aria-valuetext^="${done} /"])`);
      await textOf("#stage .arrow, [data-finished=true]");
    }
  };
  return { evaluate, textOf, enter, follow };
}
