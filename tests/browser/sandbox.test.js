// The main job, with a mouse and a keyboard.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PAGE, TWO_BALLS, Tab, assertNear, fileOf } from "./harness.js";

test("a drag, the mode and a typed mass reach a file that opens again, with no request made", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS);
  await tab.drag([-4, 4], [1, 2]);
  await tab.click("Elastic");
  await tab.enter("Mass", "2.5");
  const saved = await tab.download(async () => {
    await tab.keys("Control+s");
    await tab.place("Download");
    await tab.keys(..."mine", "Enter");
  });
  assert.equal(saved.name, "mine.ron");
  assert.match(saved.text, /mode: Elastic/);
  assert.match(saved.text, /mass: 2\.5/);

  await tab.click("File", "New");
  await tab.find("an empty room", (frame) => frame.bodies.length === 0);
  await tab.openFile(saved.path);
  assertNear(await tab.find("the ball", (frame) => frame.bodies[0]), 1, 2);
  assert.equal(await tab.page.title(), "mine.ron – carom");
  assert.deepEqual(tab.requests.filter((address) => !/^(blob|data):/.test(address) && !address.includes("carom.html")), []);
  assert.ok(statSync(PAGE).size <= 5_000_000);
});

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

test("bodies go through the browser's clipboard, by key and by menu", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS, { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.keys("Control+a", "Control+c");
  await tab.find("the copy", async () => (await tab.page.evaluate(() => navigator.clipboard.readText())).includes("bodies"));
  await tab.keys("Control+v");
  await tab.find("four bodies", (frame) => frame.bodies.length === 4);
  await tab.click("Edit", "Paste");
  await tab.find("six bodies", (frame) => frame.bodies.length === 6);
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
