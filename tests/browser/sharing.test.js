// Exported pages and links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { TWO_BALLS, Tab, assertNear, fragmentOf, host } from "./harness.js";

const MARKUP = "</script><script>window.wasRun = true</script><!--";

test("an exported page opens on the scene in the student's view, keeps its text as text, and exports again", async (t) => {
  const tab = await Tab.open(t, TWO_BALLS.replace("Two balls", MARKUP));
  await tab.drag([-4, 4], [1, 2]);
  const exported = await tab.download(() => tab.click("File", "Export as a web page…"));

  const student = await Tab.open(t, null, { page: pathToFileURL(exported.path) });
  await student.says("Student's view");
  await student.says(MARKUP);
  assertNear((await student.frame()).bodies[0], 1, 2);
  assert.equal(await student.page.evaluate(() => window.wasRun), undefined);
  const again = await student.download(() => student.click("File", "Export as a web page…"));
  assert.ok(again.text === exported.text, "the copy of a copy differs");
});

test("on a static host, a copied link opens the scene, and only the page is ever requested", async (t) => {
  const { page, paths } = await host(t);
  const tab = await Tab.open(t, TWO_BALLS, { page, permissions: ["clipboard-read", "clipboard-write"] });
  await tab.drag([-4, 4], [1, 2]);
  await tab.click("File", "Copy link");
  const link = new URL(await tab.find("the link", () => tab.page.evaluate(() => navigator.clipboard.readText())));
  assert.equal(link.origin + link.pathname + link.search, `${page}?probe`);
  assert.equal(new URL(tab.page.url()).hash, fragmentOf(TWO_BALLS));
  await tab.hasSaid("Copied a link");

  const reader = await Tab.open(t, null, { page, fragment: link.hash });
  assertNear((await reader.frame()).bodies[0], 1, 2);
  assert.deepEqual([...paths], ["/carom.html"]);
});

test("a damaged link, and one that unpacks past the limit, get a message", async (t) => {
  const tab = await Tab.open(t, null, { fragment: fragmentOf(TWO_BALLS).slice(0, -9) });
  await tab.says("The link is damaged");
  const follow = (fragment) => tab.page.evaluate((fragment) => (location.hash = fragment), fragment);
  await follow(fragmentOf(Buffer.alloc(200 * 2 ** 20, " ")));
  await tab.says("more than 16 MiB");
  await follow(fragmentOf(TWO_BALLS));
  await tab.find("a good link's scene", (frame) => frame.bodies.length === 2 && !frame.says("cannot be opened"));
});
