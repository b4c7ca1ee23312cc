// Every shipped scene is stepped in the page and saved, and must then be what the native program makes of it.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { BROWSERS, ROOT, Tab, TWO_BALLS, carom, fileOf } from "./harness.js";

const STEPS = 480;
const STRESS_STEPS = 20;
const VIEWPORT = { width: 720, height: 480 };

const scenes = readdirSync(join(ROOT, "scenes"), { recursive: true }).filter((name) => name.endsWith(".ron"));
const clockOf = (bodies) => Number(bodies.split("\n")[1].split(",")[0]);

/** Presses the key for one step forward, many times over. */
function step(count) {
  for (let press = 0; press < count; press += 1) {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key: ".", code: "Period" }));
  }
}

/** A scene that opens running has taken some steps more than were asked for, so this goes by the clock. */
function assertSameBits(start, saved, leastSteps) {
  // The numbers of a report read back exactly.
  const [atStart, inBrowser] = [start, saved].map((file) => carom("run", file, "--steps", "0"));
  const natively = carom("run", start, "--seconds", `${clockOf(inBrowser) - clockOf(atStart)}`);
  assert.ok(clockOf(inBrowser) >= clockOf(carom("run", start, "--steps", `${leastSteps}`)), "too few steps");
  // A clock that no force reads may resume a last bit off. A file numbers its bodies anew, once a trigger has removed some.
  const [rows, nativeRows] = [inBrowser, natively].map((report) => report.replace(/^[^,]*,[^,]*/gm, "").split("\n"));
  assert.equal(rows.length, nativeRows.length);
  nativeRows.forEach((row, place) => assert.equal(rows[place], row));
}

const hasOpened = (tab, name) => tab.find(name, async () => (await tab.page.title()).startsWith(name));

for (const browser of BROWSERS) {
  test(`every shipped scene file has the same bits in ${browser} as natively`, async (t) => {
    assert.ok(scenes.length > 0);
    const tab = await Tab.open(t, TWO_BALLS, { browser, viewport: VIEWPORT });
    for (const name of scenes.sort()) {
      const scene = join(ROOT, "scenes", name);
      await tab.dropFile(scene);
      await hasOpened(tab, basename(name));
      await tab.page.evaluate(step, STEPS);
      const saved = await tab.download(() => tab.keys("Control+s"));
      await t.test(name, () => assertSameBits(scene, saved.path, STEPS));
    }
  });

  // These have no file, so the page saves them before the steps too.
  for (const title of ["Stress test", "100,000 balls"]) {
    test(`"${title}" has the same bits in ${browser} as natively`, async (t) => {
      const tab = await Tab.open(t, TWO_BALLS, { browser, viewport: VIEWPORT });
      await tab.click("File", "Shipped scenes", "Stress tests", title);
      await hasOpened(tab, title);
      await tab.page.evaluate(step, 1);
      const first = await tab.download(async () => {
        await tab.keys("Control+s");
        await tab.find("the field for a name", () => tab.page.evaluate(() => document.activeElement.localName === "textarea"));
        await tab.keys("Enter");
      });
      const before = fileOf("before.ron", first.text);
      await tab.page.evaluate(step, STRESS_STEPS);
      assertSameBits(before, (await tab.download(() => tab.keys("Control+s"))).path, STRESS_STEPS);
    });
  }
}
