// Work that takes long leaves the page alive.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TWO_BALLS, Tab, fileOf } from "./harness.js";

test("while a file of 256 MiB opens, the page goes on and says that carom is working", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS);
  await tab.openFile(fileOf("large.ron", `${"// Nothing here\n".repeat(2 ** 24)}(paused: true, bodies: [()])`));
  // The page could neither show this nor answer if the work were on its own thread.
  await tab.page.getByText("Working…").waitFor();
  await tab.says("1 body");
  await tab.page.getByText("Working…").waitFor({ state: "hidden" });
});

test("the app answers during a sweep that would take days", async (t) => {
  const experiment = `experiment: (vary: [(target: "world.gravity.y", from: -1, to: -9, count: 5)],
    measures: ["world.lost_impacts"], stop: (seconds: 1000000))`;
  const tab = await Tab.open(t, TWO_BALLS.replace("paused: true", `paused: true, view: (panel: Sweep, ${experiment})`));
  await tab.click("Run the sweep");
  await tab.place("Cancel");
  await tab.drag([-4, 4], [1, 2]);
});

test("an animation is filmed frame by frame, and downloaded", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS);
  await tab.keys("Shift+P");
  await tab.settle();
  const film = await tab.download(() => tab.keys("Enter"));
  assert.deepEqual([film.name, film.text.slice(0, 6)], ["animation.gif", "GIF89a"]);
});
