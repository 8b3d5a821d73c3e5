// One modder's visit, and their friend's. Each step goes on from the one before.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { openWorld, Tab } from "./driver.js";

let world, modder, tab, link;
before(async () => {
  world = await openWorld();
  modder = await world.profile();
});
after(() => world.close());

async function showLaser(tab) {
  await tab.click("Pause");
  await tab.goTo("laser-cannon");
}

test("a mod is made and changed, and its battle is played by a Web Worker", async () => {
  tab = await Tab.open(modder, world.site);
  await tab.click("Make a mod of Distant Sectors");
  await tab.click("Create");
  await tab.shows(" moves ");
  assert.ok(tab.page.workers().length > 0);
  await showLaser(tab);
  await tab.setNumber("max-power", 7);
  await tab.hasStored("max-power: 7");
});

test("after a reload the mod is there", async () => {
  await tab.page.reload();
  await tab.click("my-mod");
  await showLaser(tab);
  await tab.showsNumber("max-power", 7);
});

test("it goes out as a link, and as a zip that the desktop opens", async () => {
  await tab.menu("File", "Share this mod…");
  await tab.click("Copy the link");
  link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${world.site}#mod=`), link);
  const zip = await tab.download("Make the zip", world.folder);
  assert.equal(world.sandtable("show", "weapons.laser-cannon.max-power", "--pack", zip), "7");
  await tab.click("Close");
});

test("a sheet comes in by a drop", async () => {
  await tab.drop("weapons.csv", Buffer.from("id,max-power\ndistant-sectors:blaster-beam,11\n"));
  await tab.click("Import", "Button");
  await tab.hasStored("max-power: 11");
});

test("a second tab's edit reaches the first, whose next edit keeps it", async () => {
  const other = await Tab.open(modder, world.site);
  await other.click("my-mod");
  await showLaser(other);
  await other.setNumber("max-power", 8);
  await other.hasStored("max-power: 8");
  await other.page.close();
  await tab.goTo("laser-cannon");
  await tab.showsNumber("max-power", 8);
  await tab.goTo("blaster-beam");
  await tab.setNumber("max-power", 12);
  await tab.hasStored("max-power: 12");
  await tab.hasStored("max-power: 8");
});

test("full storage is reported, and the work is offered as a download", async () => {
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tab.setNumber("max-power", 13);
  await tab.shows("storage is full");
  const zip = await tab.download("Download this mod", world.folder);
  assert.equal(world.sandtable("show", "weapons.blaster-beam.max-power", "--pack", zip), "13");
  await tab.hasStored("max-power: 12");
  await tab.page.close();
});

test("a friend opens the link on a tablet, and plays by touch", async () => {
  world.requests.length = 0;
  const friend = await Tab.open(await world.profile({ hasTouch: true }), link);
  friend.isTouched = true;
  await friend.shows("It came inside the link.");
  await friend.click("Play", "Button");
  await friend.click("Set up a skirmish");
  await friend.click("Start the battle");
  await friend.click("End turn");
  await friend.click("Let the computer fly them");
  await friend.shows("Turn 2");
  assert.ok(!world.requests.some((request) => request.includes("mod=")));
  await friend.page.close();
});

test("the link leaves a mod of the same name as it was, and a damaged one says so", async () => {
  tab = await Tab.open(modder, link.slice(0, -12));
  await tab.shows("link is damaged");
  await tab.click("Close");
  await tab.page.evaluate((link) => (location.href = link), link);
  await tab.click("Make it mine");
  await tab.click("Pause");
  const holds = (files, folder, text) =>
    Object.entries(files).some(([path, has]) => path.startsWith(folder) && has.includes(text));
  await tab.until("the copy", async () => holds(await tab.stored(), "/Sandtable/my-mod-2/", "max-power: 7"));
  assert.ok(holds(await tab.stored(), "/Sandtable/my-mod/", "max-power: 8"));
});

test("a sweep runs in Web Workers", async () => {
  await tab.click("Balance");
  await tab.until("a rate", (widgets) => widgets.some(({ label, value }) => /\d%/.test(`${label} ${value}`)));
  await tab.click("Battle");
});

test("a larger mod is fetched from the address in its link", async () => {
  const zip = "my-mod-0.1.0.zip";
  const far = world.sandtable("link", zip, "--site", world.site, "--from", world.files + zip);
  await tab.page.evaluate((far) => (location.href = far), far);
  await tab.shows(`It came from ${world.files}${zip}`);
  await tab.click("Close");
});

test("the editor publishes a site", async () => {
  await tab.menu("File", "Publish as a web site…");
  const zip = readFileSync(join(world.folder, await tab.download("Publish", world.folder)));
  assert.ok(["index.html", "sandtable_bg.wasm", "game/my-mod-"].every((name) => zip.includes(name)));
  await tab.click("Close");
});

test("after one visit it works with no server", async () => {
  await tab.until("a kept copy", () => tab.page.evaluate(() => performance.getEntriesByName("kept").length));
  world.stopServer();
  await tab.page.reload();
  await tab.shows("my-mod-2");
});
