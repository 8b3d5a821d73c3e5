// Published sites, the storage beneath the program, and browsers that lack something.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, before, test } from "node:test";

import { openWorld, PLAYER, Tab } from "./driver.js";

const TITLE = "</title><img src=/files/seen> & Co";
let world;
before(async () => (world = await openWorld()));
after(() => world.close());

/** A page that has only the storage, on the same files as the others of its profile. */
async function storagePage(profile) {
  const page = await profile.newPage();
  await page.goto(`${world.files}blank.html`);
  const program = readdirSync(PLAYER).find((name) => name.startsWith("program-"));
  await page.evaluate(async (address) => {
    globalThis.storage = await import(address);
    globalThis.write = (path, text) => globalThis.storage.write(path, new TextEncoder().encode(text));
    globalThis.read = (path) => new TextDecoder().decode(globalThis.storage.read(path));
    await globalThis.storage.mount("test", () => {});
  }, `${world.site}${program}/storage.js`);
  return page;
}

test("a published site opens into its game inside a frame, under its own title, and fights as the desktop does", async () => {
  const manifest = { id: "ember", name: TITLE, version: "1.0.0", format: 1, depends: { "distant-sectors": "^1" } };
  world.write("ember/pack.yaml", JSON.stringify(manifest));
  world.write("framed.html", '<iframe src="site/" width="1200" height="680"></iframe>');
  world.sandtable("publish", "ember", "-o", "site", "--player", PLAYER);
  const tab = await Tab.open(await world.profile({ isDrawn: true }), `${world.files}framed.html`);
  tab.page = tab.page.frames()[1];
  await tab.shows("Set up a skirmish");
  // A picture of one colour is about 5 KB.
  assert.ok((await tab.page.page().screenshot()).length > 15_000);
  assert.equal(await tab.page.title(), TITLE);
  assert.ok(!world.requests.includes("/files/seen"));
  for (const scenario of ["distant-sectors:wall-and-cannon", "lunar-front:first-landing"]) {
    const hash = await tab.page.evaluate((id) => globalThis.sandtable.fight(id.split(":")[0], id, 1000), scenario);
    assert.ok(world.sandtable("run", scenario, "--json").includes(`"${hash}"`), scenario);
  }
  await tab.page.page().close();
});

test("of two tabs that change one file before either hears of the other, the second stores nothing and says so", async () => {
  world.write("blank.html", "");
  const profile = await world.profile();
  await profile.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const [first, second] = [await storagePage(profile), await storagePage(profile)];
  await first.evaluate("write('/a', 'first')");
  await first.waitForFunction("!storage.hasUnstored()");
  await second.evaluate("write('/b', 'second'), write('/a', 'second')");
  await second.waitForFunction("storage.trouble()");
  assert.deepEqual(await second.evaluate("[storage.trouble(), read('/a')]"), [
    "another tab has changed /a as well",
    "second",
  ]);
  assert.deepEqual(await (await storagePage(profile)).evaluate("[read('/a'), storage.children('/')]"), [
    "first",
    ["a"],
  ]);
});

test("where storage is refused, the files last as long as the page, and it says so", async () => {
  const profile = await world.profile();
  await profile.addInitScript(() => Object.defineProperty(globalThis, "indexedDB", { value: undefined }));
  const page = await storagePage(profile);
  const found = await page.evaluate("write('/a', 'mine'), [storage.trouble(), read('/a'), storage.hasUnstored()]");
  assert.deepEqual(found, ["the browser does not let this page store anything", "mine", true]);
});

test("a browser without WebGL is told what it needs", async () => {
  const profile = await world.profile();
  await profile.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const { page } = await Tab.open(profile, world.site);
  assert.ok(await page.getByText("This needs a browser with WebGL").isVisible());
});
