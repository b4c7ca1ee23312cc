// What outlasts a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TWO_BALLS, Tab, assertNear } from "./harness.js";

/** Waits until the browser has stored a file whose path ends so, and whose text matches. */
function stored(tab, ending, pattern) {
  const read = async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const files = await answer((await answer(indexedDB.open("carom"))).transaction("files").objectStore("files").getAll());
    return files.map(({ file, bytes }) => [file, new TextDecoder().decode(bytes)]);
  };
  const isWanted = ([file, text]) => file.endsWith(ending) && pattern.test(text);
  return tab.find(ending, async () => (await tab.page.evaluate(read)).some(isWanted));
}

/** Reloads, and returns whether the browser asked first. */
async function reload(tab) {
  let hasAsked = false;
  const accept = (dialog) => ((hasAsked = dialog.type() === "beforeunload"), dialog.accept());
  tab.page.on("dialog", accept);
  await tab.page.reload();
  tab.page.off("dialog", accept);
  return hasAsked;
}

test("a setting survives a reload, which asks nothing while all is saved", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS);
  await tab.click("View", "Large (125%)");
  await stored(tab, "settings.ron", /1\.25/);
  const large = await tab.place("File");
  assert.equal(await reload(tab), false);
  assert.deepEqual(await tab.place("File"), large);
});

test("unsaved edits are asked about, survive a reload, and are not offered to a second tab", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS);
  await tab.drag([-4, 4], [1, 2]);
  await tab.enter("Mass", "7");
  await stored(tab, "moment.ron", /mass: 7/);

  const second = await Tab.visit(tab.page.context(), tab.page.url());
  assert.ok(!(await second.settle()).says("Restore"));
  await second.page.close();

  assert.equal(await reload(tab), true);
  await tab.click("Restore");
  await tab.says("(edited)");
  assertNear((await tab.frame()).bodies[0], 1, 2);
});

test("where the browser keeps nothing, the app works and says so", async (t) => {
  const context = (await Tab.open(t, TWO_BALLS)).page.context();
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Storage is switched off.", "SecurityError");
    };
  });
  const tab = await Tab.visit(context, context.pages()[0].url());
  await tab.says("Storage is switched off.");
  await tab.drag([-4, 4], [1, 2]);
});
