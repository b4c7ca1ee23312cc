// What outlasts a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TWO_BALLS, Tab, assertNear, fragmentOf, host } from "./harness.js";

/** The text of each file that the browser has stored under a path that ends so. */
async function filesOf(tab, ending) {
  const read = async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const files = await answer((await answer(indexedDB.open("carom"))).transaction("files").objectStore("files").getAll());
    return files.map(({ file, bytes }) => [file, new TextDecoder().decode(bytes)]);
  };
  return (await tab.page.evaluate(read)).filter(([file]) => file.endsWith(ending)).map(([, text]) => text);
}

const stored = (tab, ending, pattern) => tab.find(ending, async () => (await filesOf(tab, ending)).some((text) => pattern.test(text)));
const noWorkIsStored = (tab) => tab.find("the copy to go", async () => (await filesOf(tab, "moment.ron")).length === 0);
const beside = (tab, address = tab.page.url()) => Tab.visit(tab.page.context(), address);

/** Drags a ball to (x, 2), and waits until that is written aside. */
async function edit(tab, x) {
  await tab.drag([-4, 4], [x, 2]);
  // The mass comes last, so the copy that has it has all.
  await tab.type("Mass", `7.${x}`);
  await tab.keys("Enter");
  await stored(tab, "moment.ron", new RegExp(`mass: 7\\.${x}`));
}

async function restore(tab, x) {
  await tab.click("Restore");
  await tab.says("(edited)");
  assertNear((await tab.frame()).bodies[0], x, 2);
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

test("each of two tabs asks before a reload, and gets its own work back", async (t) => {
  const first = await Tab.open(t, TWO_BALLS);
  await edit(first, 1);
  const second = await beside(first);
  assert.ok(!/Restore|earlier work/.test((await second.settle()).texts.map((text) => text.words).join()));
  await edit(second, 2);
  for (const tab of [first, second]) assert.equal(await reload(tab), true);
  // Both copies are free now, and the second's is the newer.
  await reload(first);
  await restore(first, 1);
  await restore(second, 2);
});

test("work that is put off, or whose tab has closed since, is in the menu", async (t) => {
  const first = await Tab.open(t, TWO_BALLS);
  const second = await beside(first, first.page.url().split("#")[0] + fragmentOf("(paused: true)"));
  await second.settle();
  await edit(first, 1);
  await first.page.close();
  await second.find("the lock to go", () => second.page.evaluate(async () => (await navigator.locks.query()).held.length === 0));
  for (const answer of ["Later", null]) {
    await second.click("File");
    await second.find("the copy in the menu", async () => (await second.click("Unsaved work"), (await second.settle()).says("Two balls")));
    await second.click("Two balls");
    await (answer ? second.click(answer) : restore(second, 1));
  }
});

test("an old offer does not cover a link that is opened, in a new tab or in this one", async (t) => {
  const first = await Tab.open(t, TWO_BALLS);
  await edit(first, 1);
  await reload(first);
  await first.place("Restore");
  const link = fragmentOf("(paused: true, bodies: [()])");
  const second = await beside(first, first.page.url().split("#")[0] + link);
  await first.page.evaluate((link) => (location.hash = link), link);
  for (const tab of [first, second]) {
    await tab.says("1 body");
    assert.ok(!(await tab.settle()).text("Restore"));
  }
  assert.equal((await filesOf(first, "moment.ron")).length, 1);
});

test("a page that is kept for the Back button leaves its work to others, and takes it up again", async (t) => {
  const first = await Tab.open(t, TWO_BALLS);
  await edit(first, 1);
  // Playwright switches that cache off, so these are the events that it would bring.
  await first.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
  const second = await beside(first, first.page.url().split("#")[0]);
  await second.click("Discard");
  await noWorkIsStored(second);
  await first.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await stored(second, "moment.ron", /mass: 7/);
  await reload(second);
  assert.ok(!(await second.settle()).text("Restore"));
});

test("work is still written aside after the browser has closed its storage", async (t) => {
  const { page } = await host(t);
  const tab = await Tab.open(t, TWO_BALLS, { page });
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(page).origin, storageTypes: "indexeddb" });
  await tab.click("View", "Large (125%)");
  await edit(tab, 1);
});

test("a download may have been refused, so its work is kept", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS, { acceptDownloads: false });
  await edit(tab, 1);
  await tab.keys("Control+s");
  await tab.click("Download");
  await tab.hasSaid("was handed to the browser");
  await stored(tab, "spare", /yes/);
  await tab.find("one copy", async () => (await filesOf(tab, "moment.ron")).length === 1);
  await reload(tab);
  await restore(tab, 1);
});

/** Stands for the browser's save dialog, which is first cancelled, then meets a full disk, and then works. */
function addSaveDialog() {
  Object.assign(window, { dialogs: 0, written: [] });
  const close = async () => dialogs === 2 && Promise.reject(new Error("The disk is full"));
  const write = async (bytes) => written.push(new TextDecoder().decode(bytes));
  window.showSaveFilePicker = async () => {
    if (++dialogs === 1) throw new DOMException("", "AbortError");
    return { name: "picked.ron", createWritable: async () => ({ write, close }) };
  };
}

test("with a save dialog, only a file that was written counts as saved, and Save goes there again", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS, { script: addSaveDialog });
  await edit(tab, 1);
  await tab.keys("Control+s");
  await tab.find("the dialog", () => tab.page.evaluate(() => dialogs === 1));
  assert.ok((await tab.settle()).says("(edited)"));
  await tab.keys("Control+s");
  await tab.says("The disk is full");
  assert.equal((await filesOf(tab, "moment.ron")).length, 1);
  await tab.keys("Enter");
  await tab.place("picked.ron");
  await noWorkIsStored(tab);

  await tab.click("Elastic");
  await tab.keys("Control+s");
  await tab.find("the second save", () => tab.page.evaluate(() => written.at(-1).includes("Elastic")));
  assert.equal(await tab.page.evaluate(() => dialogs), 3);
});

test("where the browser keeps nothing, the app works and says so", async (t) => {
  const script = () => {
    indexedDB.open = () => {
      throw new DOMException("Storage is switched off.", "SecurityError");
    };
  };
  const tab = await Tab.open(t, TWO_BALLS, { script });
  await tab.hasSaid("Storage is switched off.");
  await tab.drag([-4, 4], [1, 2]);
});
