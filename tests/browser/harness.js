// Drives dist/carom.html in a browser, and reads what it shows from the probe of docs/contributing/testing.md.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { chromium, firefox } from "playwright-core";
import { WebKit } from "./webkit.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = join(ROOT, "dist/carom.html");
export const TWO_BALLS = `(title: "Two balls", paused: true, world: (walls: (min: (-8, 0), max: (8, 9))),
    bodies: [(pos: (-4, 4)), (pos: (6, 7))])`;
export const BROWSERS = (process.env.BROWSERS ?? "Chromium Firefox WebKit").split(" ");
/** In ms. Only a test that fails waits this long. */
const PATIENCE = Number(process.env.PATIENCE ?? 180_000);
const SOFTWARE_GRAPHICS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

const folder = mkdtempSync(join(tmpdir(), "carom-"));
const downloads = join(folder, "downloads");
mkdirSync(downloads);
const launched = new Map();
after(async () => {
  for (const browser of launched.values()) await browser.close();
  rmSync(folder, { recursive: true });
});

function launch(browser, args) {
  const find = (...names) => execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")]).toString().trim();
  if (browser === "Chromium") return chromium.launch({ executablePath: process.env.CHROMIUM ?? find("chromium"), args });
  return firefox.launch({
    executablePath: process.env.FIREFOX ?? find("firefox-esr", "firefox"),
    // A Firefox that is not of Playwright's making. From 1.65 on, Playwright asks more than Firefox 153 knows.
    channel: "moz-firefox",
    // It has WebGL only on a display.
    headless: false,
    downloadsPath: downloads,
    env: { ...process.env, HOME: folder },
    firefoxUserPrefs: { "browser.download.alwaysOpenPanel": false },
    timeout: PATIENCE,
  });
}

/** A notice goes by itself, and on a busy machine no look at the page may fall within its time. */
function rememberTexts() {
  let last;
  window.textsSoFar = new Set();
  const set = (lines) => (last = lines).split("\n").forEach((line) => textsSoFar.add(line.split("\t")[5]));
  Object.defineProperty(window, "caromProbe", { get: () => last, set });
}

async function newContext(browser, args, options) {
  if (browser === "WebKit") return WebKit.launch(downloads, options.viewport, PATIENCE);
  const key = `${browser} ${args}`;
  if (!launched.has(key)) launched.set(key, await launch(browser, args));
  const context = await launched.get(key).newContext(options);
  context.setDefaultTimeout(PATIENCE);
  // No driver can answer the system's save dialog.
  await context.addInitScript(() => delete window.showSaveFilePicker);
  if (browser === "Chromium") await context.addInitScript(rememberTexts);
  return context;
}

/** Writes a file that lasts until the tests end, and returns its path. */
export function fileOf(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** What the native program prints. */
export function carom(...args) {
  const program = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/carom");
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: Infinity });
}

/** Serves the page for the length of `test`, as { page, paths }: its address, and all that is asked for. */
export async function host(test) {
  const paths = new Set();
  const server = createServer((request, response) => {
    const [path] = request.url.split("?");
    paths.add(path);
    response.setHeader("Content-Type", "text/html").end(path === "/carom.html" ? readFileSync(PAGE) : "Elsewhere");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return { page: `http://127.0.0.1:${server.address().port}/carom.html`, paths };
}

export const fragmentOf = (scene) => `#scene=${deflateSync(scene).toString("base64url")}`;

export function assertNear(point, x, y) {
  assert.ok(Math.hypot(point.x - x, point.y - y) < 0.1, `(${point.x}, ${point.y}) is not (${x}, ${y})`);
}

/** One frame. Places on the screen are in CSS pixels. */
class Frame {
  constructor(lines, density) {
    const rows = (kind) => lines.split("\n").map((line) => line.split("\t")).filter(([first]) => first === kind);
    const scaled = (fields) => fields.map((pixels) => pixels / density);
    this.number = Number(rows("frame")[0][1]);
    [this.originX, this.originY, this.scale] = scaled(rows("origin")[0].slice(1));
    this.bodies = rows("body").map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
    this.texts = rows("text").map((row) => {
      const [left, top, right, bottom] = scaled(row.slice(1, 5));
      // Icons are private characters.
      const words = row[5].replace(/\p{Co}/gu, "").trim();
      return { left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2, words, signs: row[5] };
    });
  }

  /** The foremost text of just these words. */
  text(words) {
    return this.texts.findLast((text) => text.words === words);
  }

  says(words) {
    return this.texts.some((text) => text.words.includes(words));
  }

  /** The first number to the right of a label. */
  numberBeside(words) {
    const label = this.texts.find((text) => text.words === words);
    const isBeside = (text) => text.left > label.left && Math.abs(text.y - label.y) < 8 && /^\d/.test(text.words);
    return label && this.texts.find(isBeside);
  }

  /** In s. */
  get time() {
    return parseFloat(this.texts[this.texts.findIndex((text) => text.words === "Time") + 1].words);
  }

  /** Where a point of the world is on the screen. */
  at(x, y) {
    return { x: this.originX + x * this.scale, y: this.originY - y * this.scale };
  }
}

export class Tab {
  /** Every address that the page has asked for, and every error that it has had. */
  requests = [];
  errors = [];

  /**
   * Opens a page for the length of `test`, on a scene's text if one is given. `script` runs before each page of
   * its context does, and `options` are Playwright's.
   */
  static async open(test, scene, settings = {}) {
    const { browser = "Chromium", page = pathToFileURL(PAGE), fragment = "", args = SOFTWARE_GRAPHICS, script, ...options } = settings;
    const context = await newContext(browser, args, { viewport: { width: 1200, height: 760 }, locale: "en-US", ...options });
    test.after(() => context.close());
    if (script) await context.addInitScript(script);
    const tab = await Tab.visit(context, `${page}?probe${scene ? fragmentOf(scene) : fragment}`);
    if (args === SOFTWARE_GRAPHICS) await tab.settle();
    return tab;
  }

  static async visit(context, address) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    tab.page.on("request", (request) => tab.requests.push(request.url()));
    tab.page.on("pageerror", (error) => tab.errors.push(error.message));
    tab.page.on("console", (line) => /error|panic/i.test(line.type() + line.text()) && tab.errors.push(line.text()));
    await tab.page.goto(address);
    return tab;
  }

  /** Waits until `answer` gives something for a frame, and returns that. */
  async find(what, answer) {
    let frame;
    for (const end = Date.now() + PATIENCE; Date.now() < end && this.errors.length === 0; await sleep(30)) {
      const [lines, density] = await this.page.evaluate(() => [window.caromProbe, devicePixelRatio]);
      frame = lines && new Frame(lines, density);
      const found = frame && (await answer(frame));
      if (found) return found;
    }
    const shown = frame?.texts.map((text) => text.words).join(" | ");
    assert.fail(`waited in vain for ${what}\nerrors: ${this.errors}\nshown: ${shown}`);
  }

  frame() {
    return this.find("a frame", (frame) => frame);
  }

  /** A frame that has taken in all input so far, and has been laid out for it. */
  async settle() {
    const { number } = await this.frame();
    return this.find("three more frames", (frame) => frame.number >= number + 3 && frame);
  }

  says(words) {
    return this.find(`"${words}"`, (frame) => frame.says(words));
  }

  /** Waits until these words have been shown, however briefly. */
  hasSaid(words) {
    return this.find(`"${words}"`, () => this.page.evaluate((words) => [...textsSoFar].join().includes(words), words));
  }

  async place(words) {
    await this.find(`"${words}"`, (frame) => frame.text(words));
    return (await this.settle()).text(words);
  }

  async click(...labels) {
    for (const words of labels) {
      const { x, y } = await this.place(words);
      await this.page.mouse.click(x, y);
    }
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Between two points of the world. */
  async drag(from, to) {
    const frame = await this.settle();
    const [start, end] = [frame.at(...from), frame.at(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
    await this.find("the drag", (frame) => frame.bodies.some(({ x, y }) => Math.hypot(x - to[0], y - to[1]) < 0.1));
  }

  async type(label, number) {
    const { x, y } = await this.find(`the number of ${label}`, (frame) => frame.numberBeside(label));
    await this.page.mouse.click(x, y);
    await this.keys("Control+a", ...number);
  }

  /** Puts fingers down on the first of each path's two places, moves them to the second, and lifts them. */
  async swipe(...paths) {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const along = (share) =>
      paths.map(([from, to], id) => ({ id, x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
    await send("touchStart", along(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await send("touchMove", along(share));
    await send("touchEnd", []);
    return this.settle();
  }

  /** The file that `action` has the browser download, as { name, path, text }. */
  async download(action) {
    const isChromium = this.page.context?.().browser().browserType() === chromium;
    const [[name, path]] = await Promise.all([isChromium ? this.#downloadEvent() : this.#downloadedFile(), action()]);
    renameSync(path, join(folder, name));
    return { name, path: join(folder, name), text: readFileSync(join(folder, name), "utf8") };
  }

  async #downloadEvent() {
    const download = await this.page.waitForEvent("download");
    return [download.suggestedFilename(), await download.path()];
  }

  /** Firefox and WebKit tell of no download. They keep its name with an empty file, until it is whole. */
  #downloadedFile() {
    return this.find("a download", () => {
      const name = readdirSync(downloads).find((name) => name.endsWith(".ron"));
      return name && statSync(join(downloads, name), { throwIfNoEntry: false })?.size > 0 && [name, join(downloads, name)];
    });
  }

  dropFile(...paths) {
    const drop = (all) => {
      const dataTransfer = { files: all.map(([name, text]) => new File([text], name)) };
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    };
    return this.page.evaluate(drop, paths.map((path) => [basename(path), readFileSync(path, "utf8")]));
  }

  /** Once for each tab of Firefox, whose own dialog then stays open. */
  async openFile(path) {
    const opening = this.page.waitForEvent("filechooser");
    // A browser shows no dialog if the app is some seconds late in asking for it.
    const chooser = await this.find("the dialog for a file", async () => {
      await this.keys("Control+o");
      return Promise.race([opening, this.settle().then(() => sleep(5000, null, { ref: false }), () => {})]);
    });
    await chooser.setFiles(path);
  }
}
