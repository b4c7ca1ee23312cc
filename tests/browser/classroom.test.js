// A table's fit and a class's files, from a phone to the teacher.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, carom, fileOf } from "./harness.js";

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const THROW = `(title: "Throw", paused: true, world: (gravity: (0, -10), walls: (min: (-2, -0.5), max: (14, 8))),
    bodies: [(name: "shot", vel: (8, 6))],
    view: (questions: [(label: "Range", predict: (measure: "shot.x", stop: (impact: true)))],
        student: (active: true, own_values: [(target: "shot.speed", from: 8, to: 10)])))`;

async function tap(tab, ...labels) {
  for (const words of labels) {
    const { x, y } = await tab.place(words);
    await tab.page.touchscreen.tap(x, y);
  }
}

test("on a phone, a table is picked and fitted, to the desktop's value", async (t) => {
  const scene = `(paused: true, world: (gravity: (0, -5)), bodies: [(name: "ball", pos: (0, 2))], view: (panel: Data))`;
  const row = (_, row) => `${row / 20},${2 - 4.9 * (row / 20) ** 2 + (row % 2) / 500}\n`;
  const table = fileOf("fall.csv", `t,y\n${Array.from({ length: 12 }, row).join("")}`);
  const tab = await Tab.open(t, scene, PHONE);
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tap(tab, "Open measured data…")]);
  await chooser.setFiles(table);
  await tap(tab, "Add to the scene", "world: gravity y", "Fit");
  const free = ["world.gravity.y", "ball.y", "ball.vy"].flatMap((name) => ["--free", name]);
  const gravity = carom("fit", fileOf("fall.ron", scene), table, "--match", "ball.y=y", ...free).split("\n")[1].split(",")[1];
  await tab.says(`${(-gravity).toFixed(3)} ±`);
});

test("what a student hands in from a phone is marked the same by the page and by the desktop", async (t) => {
  const student = await Tab.open(t, THROW, PHONE);
  const name = await student.place("Your name:");
  await student.page.touchscreen.tap(name.right + 40, name.y);
  await student.keys(..."Ana", "Enter");
  const own = await student.find("her speed", (frame) => frame.texts.find((text) => text.words.startsWith("shot: speed =")));
  await tap(student, "?");
  await student.keys(...(0.096 * parseFloat(own.words.split("=")[1]) ** 2).toFixed(4));
  await tap(student, "Play");
  await student.says("Spot on");
  await tap(student, "Hand in");
  const file = await student.download(() => tap(student, "Save the file"));
  assert.equal(file.name, "ana-throw.handin");
  const [, row] = carom("collect", fileOf("throw.ron", THROW), file.path).trim().split("\n");
  assert.match(row, /,Ana,,1,1,.*,right$/);
  assert.ok(file.text.includes(`measured: ${row.split(",").at(-2)},`), "the desktop's run has other bits");

  const teacher = await Tab.open(t, THROW.replace("active: true, ", ""));
  await teacher.dropFile(file.path, fileOf("cut.handin", file.text.slice(0, 99)));
  await teacher.says("1 of 2 files");
  await teacher.says("damaged, or not a hand-in");
  assert.match((await teacher.download(() => teacher.click("CSV"))).text, /ana-throw.handin,Ana,,1,1,/);
});
