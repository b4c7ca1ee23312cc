// Fingers, and the screens of tablets and phones.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, TWO_BALLS, Tab, assertNear, fragmentOf } from "./harness.js";

const screen = (width, height, more) => ({ viewport: { width, height }, hasTouch: true, isMobile: true, ...more });
const PHONE = screen(360, 640, { deviceScaleFactor: 2 });
const forStudents = (more) => TWO_BALLS.replace("paused: true", `paused: true, view: (${more})`);

test("one finger drags a ball, and two zoom and pan without touching it", async (t) => {
  const tab = await Tab.open(t, forStudents("student: (active: true, movable: [0])"), PHONE);
  const start = await tab.frame();
  const dragged = await tab.swipe([start.at(-4, 4), start.at(1, 2)]);
  assertNear(dragged.bodies[0], 1, 2);

  const ball = dragged.at(1, 2);
  const beside = (x, y) => ({ x: ball.x + x, y: ball.y + y });
  const zoomed = await tab.swipe([ball, beside(30, 0)], [beside(-60, 0), beside(-90, 0)]);
  assert.ok(Math.abs(zoomed.scale / dragged.scale - 2) < 0.01, `zoomed by ${zoomed.scale / dragged.scale}`);
  const panned = await tab.swipe([ball, beside(20, 50)], [beside(-60, 0), beside(-40, 50)]);
  assert.deepEqual([panned.originX - zoomed.originX, panned.originY - zoomed.originY].map(Math.round), [20, 50]);
  assert.deepEqual(panned.bodies, dragged.bodies);
});

test("a tap on a field asks for the keyboard, whose input method then types into it", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS, screen(1024, 768));
  const focus = () => tab.page.evaluate(() => document.activeElement.localName);
  const tap = ({ x, y }) => tab.page.touchscreen.tap(x, y);
  await tap(await tab.place("Scene"));
  assert.equal(await focus(), "canvas");
  const label = await tab.place("Title");
  const title = (await tab.frame()).texts.find((text) => text.words === "Two balls" && text.x > label.left && text.y > label.y);
  // iOS gives its keyboard only to a field that has the focus by the end of the tap.
  await tab.page.evaluate(() => addEventListener("touchend", () => (window.tapped = document.activeElement.localName)));
  await tap({ x: title.right + 20, y: title.y });
  assert.equal(await tab.find("the tap", () => tab.page.evaluate(() => window.tapped)), "textarea");
  await tab.settle();
  // egui takes two quick taps anywhere for a double click, which selects a word.
  await tab.keys("End");

  const session = await tab.page.context().newCDPSession(tab.page);
  for (const text of [" ma", " maca"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await session.send("Input.insertText", { text: " maçã" });
  await tab.keys("Enter");
  await tab.find("the title", async () => (await tab.page.title()) === "Two balls maçã – carom");
  await tab.find("the keyboard to go", async () => (await focus()) === "canvas");
});

test("a touch that the system takes over presses nothing, and moves nothing", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS, screen(1024, 768));
  const session = await tab.page.context().newCDPSession(tab.page);
  const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [start, { x, y }] = [await tab.frame(), await tab.place("Play")];
  for (const isHeld of [false, true]) {
    await send("touchStart", { x, y });
    if (isHeld) await sleep(300).then(() => tab.settle());
    await send("touchCancel");
  }
  await send("touchStart", start.at(-4, 4));
  await send("touchMove", start.at(1, 2));
  await tab.find("the drag", (frame) => frame.bodies[0].x > 0);
  await send("touchCancel");
  await tab.find("the ball to go back", (frame) => frame.bodies[0].x === -4);
  assert.equal((await tab.settle()).time, 0);
});

/** A shipped lesson as a student gets it. */
function handedOut(name) {
  const text = readFileSync(join(ROOT, "scenes/lessons", name), "utf8");
  if (/active: true/.test(text)) return text;
  return /student: \(/.test(text)
    ? text.replace("student: (", "student: (active: true, ")
    : text.replace("view: (", "view: (student: (active: true), ");
}

for (const [device, options] of Object.entries({
  phone: screen(360, 640),
  "phone on its side": screen(740, 360),
  "tablet, in Portuguese": screen(768, 1024, { locale: "pt-BR" }),
  "phone, in Spanish": screen(360, 640, { locale: "es-ES" }),
})) {
  test(`every lesson's student's view fits a ${device}`, async (t) => {
    const tab = await Tab.open(t, TWO_BALLS, options);
    const { width, height } = options.viewport;
    const faults = [];
    for (const name of readdirSync(join(ROOT, "scenes/lessons"))) {
      const before = await tab.page.title();
      await tab.page.evaluate((fragment) => (location.hash = fragment), fragmentOf(handedOut(name)));
      await tab.find(name, async () => (await tab.page.title()) !== before);
      const { texts } = await tab.settle();
      const isOutside = (text) => text.left < -1 || text.top < -1 || text.right > width + 1 || text.bottom > height + 1;
      const bar = texts.filter((text) => text.y < texts[0].bottom).sort((a, b) => a.left - b.left);
      const overlaps = bar.filter((text, place) => place > 0 && text.left < bar[place - 1].right - 1);
      faults.push(...[...texts.filter(isOutside), ...overlaps].map((text) => `${name}: ${text.words}`));
    }
    assert.deepEqual(faults, []);
  });
}
