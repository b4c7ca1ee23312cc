// Every shipped scene is stepped in the page and saved, and must then be what the native program makes of it.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { ROOT, Tab, TWO_BALLS, carom } from "./harness.js";

const STEPS = 480;

const scenes = readdirSync(join(ROOT, "scenes"), { recursive: true }).filter((name) => name.endsWith(".ron"));
const clockOf = (bodies) => Number(bodies.split("\n")[1].split(",")[0]);

/** Presses the key for one step forward, many times over. */
function step(count) {
  for (let press = 0; press < count; press += 1) {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key: ".", code: "Period" }));
  }
}

test("every shipped scene has the same bits in the browser as natively", async (t) => {
  assert.ok(scenes.length > 0);
  const tab = await Tab.open(t, TWO_BALLS, { viewport: { width: 720, height: 480 } });
  for (const name of scenes.sort()) {
    await t.test(name, async () => {
      const scene = join(ROOT, "scenes", name);
      await tab.openFile(scene);
      await tab.says(basename(name));
      await tab.page.evaluate(step, STEPS);
      const saved = await tab.download(async () => {
        await tab.keys("Control+s");
        await tab.says("This moment");
        await tab.keys("Enter");
      });
      // A scene that opens running has taken some steps more. The numbers of a report read back exactly.
      const inBrowser = carom("run", saved.path, "--steps", "0");
      assert.ok(clockOf(inBrowser) >= clockOf(carom("run", scene, "--steps", `${STEPS}`)));
      const seconds = clockOf(inBrowser) - clockOf(carom("run", scene, "--steps", "0"));
      assert.equal(inBrowser, carom("run", scene, "--seconds", `${seconds}`));
    });
  }
});
