// WebKitGTK through its WebDriver, with as much of Playwright's interface as the tests of every browser use.
// Playwright itself drives only a WebKit of its own making.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const KEYS = { Control: "\uE009", Shift: "\uE008", Backspace: "\uE003", Enter: "\uE006", Escape: "\uE00C", Space: " " };
/** In pixels, about. */
const TOOLBAR = 40;
/** With an accelerated canvas, WebKitGTK 2.50 frees a worker's frames on another thread, and now and then crashes. */
const FEATURES = "+AllowWebGLInWorkers,-CanvasUsesAcceleratedDrawing";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function miniBrowser() {
  const folders = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  return process.env.WEBKIT ?? folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
}

/** A browser that is its own context and its only page. */
export class WebKit {
  #driver;
  #address;
  #patience;
  #lastCall = Promise.resolve();

  /** Downloads land in `home`. */
  static async launch(home, viewport, patience) {
    const [browser, port] = [new WebKit(), await freePort()];
    [browser.#address, browser.#patience] = [`http://127.0.0.1:${port}`, patience];
    const { PATH, DISPLAY, XAUTHORITY } = process.env;
    const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, LANG: "C.UTF-8" };
    browser.#driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    try {
      await browser.#until("its driver", () => browser.#call("GET", "/status").catch(() => false));
      const options = { binary: miniBrowser(), args: ["--automation", `--features=${FEATURES}`] };
      const alwaysMatch = { "webkitgtk:browserOptions": options, timeouts: { script: patience } };
      const { sessionId } = await browser.#call("POST", "/session", { capabilities: { alwaysMatch } });
      browser.#address += `/session/${sessionId}`;
      await browser.#call("POST", "/window/rect", { width: viewport.width, height: viewport.height + TOOLBAR });
    } catch (error) {
      browser.#driver.kill();
      throw error;
    }
    return browser;
  }

  async close() {
    await this.#call("DELETE", "").finally(() => this.#driver.kill());
  }

  /** WebDriver takes one command at a time. */
  #call(method, path, body) {
    const send = () => this.#send(method, path, body);
    return (this.#lastCall = this.#lastCall.then(send, send));
  }

  async #send(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async #until(what, answer) {
    for (const end = Date.now() + this.#patience; Date.now() < end; await sleep(50)) {
      const found = await answer();
      if (found) return found;
    }
    throw new Error(`WebKit: waited in vain for ${what}`);
  }

  #act = (type, actions) => this.#call("POST", "/actions", { actions: [{ type, id: type, actions }] });

  newPage = () => this;
  /** WebDriver tells of neither requests nor errors. */
  on() {}
  title = () => this.#call("GET", "/title");
  evaluate = (script, ...args) => this.#call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });

  async goto(url) {
    await this.#call("POST", "/url", { url });
    await this.evaluate(() => addEventListener("cancel", () => (window.hasCancelled = true), true));
  }

  mouse = {
    move: (x, y) => this.#act("pointer", [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }]),
    down: () => this.#act("pointer", [{ type: "pointerDown", button: 0 }]),
    up: () => this.#act("pointer", [{ type: "pointerUp", button: 0 }]),
    click: (x, y) => this.mouse.move(x, y).then(this.mouse.down).then(this.mouse.up),
  };

  keyboard = {
    press: (chord) => {
      const keys = chord.split("+").map((key) => KEYS[key] ?? key);
      const all = (type) => keys.map((value) => ({ type, value }));
      return this.#act("key", [...all("keyDown"), ...all("keyUp").reverse()]);
    },
  };

  /** For "filechooser" alone. The driver cancels each dialog that opens, and then gives the file without one. */
  async waitForEvent() {
    await this.#until("the dialog for a file", () => this.evaluate(() => window.hasCancelled && delete window.hasCancelled));
    const [input] = Object.values(await this.#call("POST", "/element", { using: "css selector", value: "input" }));
    return { setFiles: (text) => this.#call("POST", `/element/${input}/value`, { text }) };
  }
}
