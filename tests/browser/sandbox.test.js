// The main job, with a mouse and a keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BROWSERS, TWO_BALLS, Tab, assertNear, fileOf } from "./harness.js";

for (const browser of BROWSERS) {
  test(`in ${browser}, a drag, the mode and a mass that is typed in a run reach a file that opens again`, async (t) => {
    const tab = await Tab.open(t, TWO_BALLS, { browser });
    await tab.drag([-4, 4], [1, 2]);
    await tab.click("Elastic", "Play");
    await tab.find("the clock to run", (frame) => frame.time > 0);
    // Without Enter.
    await tab.type("Mass", "2.5");
    const saved = await tab.download(async () => {
      await tab.keys("Control+s");
      await tab.place("Download");
      await tab.keys("Backspace", "Enter");
      await tab.says("needs a name");
      await tab.settle();
      await tab.keys(..."mine", "Enter");
    });
    assert.equal(saved.name, "mine.ron");
    assert.match(saved.text, /mode: Elastic/);
    assert.match(saved.text, /mass: 2\.5/);

    await tab.click("File", "New");
    await tab.find("an empty room", (frame) => frame.bodies.length === 0);
    await tab.openFile(saved.path);
    assertNear(await tab.find("the ball", (frame) => frame.bodies[0]), 1, 2);
    await tab.find("the title", async () => (await tab.page.title()) === "mine.ron – carom");
    assert.deepEqual(tab.requests.filter((address) => !/^(blob|data):/.test(address) && !address.includes("carom.html")), []);
  });

  test(`in ${browser}, bodies are cut and pasted by key, once`, async (t) => {
    const tab = await Tab.open(t, TWO_BALLS, { browser });
    await tab.keys("Control+a");
    // WebKit refuses a copy if the app takes a second to answer, as on a busy machine.
    await tab.find("the cut", async () => (await tab.keys("Control+x"), (await tab.settle()).bodies.length === 0));
    await tab.keys("Control+v");
    await tab.find("the paste", (frame) => frame.bodies.length > 0);
    await tab.click("Elastic");
    assert.equal((await tab.settle()).bodies.length, 2);
  });
}

test("the playground runs, pauses, idles and runs on", async (t) => {
  const tab = await Tab.open(t);
  await tab.find("the clock to run", (frame) => frame.time > 0);
  await tab.keys("Space");
  const paused = await tab.place("Play").then(() => tab.frame());
  await tab.find("a second with hardly a frame", async ({ number }) => {
    await sleep(1000);
    return (await tab.frame()).number <= number + 3;
  });
  assert.deepEqual((await tab.frame()).bodies, paused.bodies);
  await tab.keys("Space");
  await tab.find("the clock to run on", (frame) => frame.time > paused.time);
});

test("the wheel zooms, and the right button pans", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS);
  const before = await tab.frame();
  const { x, y } = before.at(0, 4);
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.wheel(0, -100);
  const zoomed = await tab.find("the zoom", (frame) => Math.abs(frame.scale / before.scale - 1.18) < 0.01 && frame);
  await tab.page.mouse.down({ button: "right" });
  await tab.page.mouse.move(x + 100, y, { steps: 4 });
  await tab.page.mouse.up({ button: "right" });
  await tab.find("the pan", (frame) => Math.abs(frame.originX - zoomed.originX - 100) < 2);
});

test("the menu pastes once, and so does the key where the clipboard may be read", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS, { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.keys("Control+a", "Control+c");
  await tab.find("the copy", async () => (await tab.page.evaluate(() => navigator.clipboard.readText())).includes("bodies"));
  await tab.keys("Control+v");
  await tab.click("Edit");
  assert.equal((await tab.settle()).bodies.length, 4);
  await tab.click("Paste");
  await tab.find("six bodies", (frame) => frame.bodies.length === 6);
});

test("a cut whose copy is refused deletes nothing", async (t) => {
  const script = () => (navigator.clipboard.writeText = () => Promise.reject(new Error("Not now")));
  const tab = await Tab.open(t, TWO_BALLS, { script });
  await tab.keys("Control+a", "Control+x");
  await tab.hasSaid("Not now");
  assert.equal((await tab.settle()).bodies.length, 2);
});

test("a bad file is refused with its place, and a picture is downloaded", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS);
  await tab.openFile(fileOf("bad.ron", "(bodies: [(velocity: (1, 0))])"));
  await tab.says("bad.ron:1:12");
  assert.equal((await tab.frame()).bodies.length, 2);
  await tab.keys("Control+p");
  await tab.settle();
  const picture = await tab.download(() => tab.keys("Enter"));
  assert.deepEqual([picture.name, picture.text.slice(1, 4)], ["canvas.png", "PNG"]);
});

test("the browser's language is the app's, and the page's own when WebGL is missing", async (t) => {
  await (await Tab.open(t, TWO_BALLS, { locale: "es-ES" })).says("2 cuerpos");
  const tab = await Tab.open(t, null, { locale: "pt-BR", args: ["--disable-gpu", "--disable-software-rasterizer"] });
  await tab.page.getByText("desenha com WebGL 2").waitFor();
});

test("a browser that is too old is told what carom needs", async (t) => {
  const tab = await Tab.open(t, null, { args: [], script: () => delete String.prototype.toWellFormed });
  for (const words of ["carom needs", "carom necesita", "carom precisa"]) await tab.page.getByText(words).last().waitFor();
});

test("graphics that were lost come back as they were", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS);
  const [worker] = tab.page.workers();
  const before = await tab.page.screenshot();
  await worker.evaluate(() => (self.switch = gl.getExtension("WEBGL_lose_context")).loseContext());
  await tab.page.getByText("taken the graphics away").waitFor();
  await tab.settle();
  await worker.evaluate(() => self.switch.restoreContext());
  await tab.find("the same picture", async () => before.equals(await tab.page.screenshot()));
  await tab.drag([-4, 4], [1, 2]);
});
