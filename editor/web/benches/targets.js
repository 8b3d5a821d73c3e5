// The browser's figures in docs/performance.md. Run `cargo xtask web` and `cargo build --release`, and then
// `SANDTABLE_COMMAND=target/release/sandtable node editor/web/benches/targets.js [size|start|slider|sweep|hashes]...`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { openWorld, PLAYER, Tab } from "../tests/driver.js";

const world = await openWorld();
const { player } = JSON.parse(readFileSync(join(PLAYER, "site.json")));
const median = (times) => Math.round(times.sort((a, b) => a - b)[Math.floor(times.length / 2)]);

/** In the page: presses the mouse on the canvas, or moves it, and gives the time until a widget shows the result. */
async function timeUntil({ events, x, y, pattern }) {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  const where = { clientX: x, clientY: y, bubbles: true, isPrimary: true, pointerType: "mouse" };
  events.forEach((type) => document.querySelector("canvas").dispatchEvent(new PointerEvent(type, where)));
  const seen = () => globalThis.sandtable.widgets().match(new RegExp(pattern))?.[0];
  for (const before = seen(); seen() === before;) await frame();
  return performance.now() - start;
}

const benches = {
  size() {
    const bytes = Object.keys(player).reduce((sum, path) => sum + gzipSync(readFileSync(join(PLAYER, path))).length, 0);
    return `${(bytes / 1e6).toFixed(2)} MB with gzip`;
  },

  async start() {
    const tab = await Tab.open(await world.profile(), world.site);
    await tab.shows("Watch Distant Sectors");
    const first = await tab.page.evaluate(
      () => performance.now() - performance.getEntriesByName("arrived")[0].startTime,
    );
    const { x, y } = await tab.find("Watch Distant Sectors");
    await tab.page.mouse.move(x + 5, y + 5);
    const click = { events: ["pointerdown", "pointerup"], x: x + 5, y: y + 5, pattern: "Turn 1 of" };
    const battle = await tab.page.evaluate(timeUntil, click);
    await tab.page.close();
    return `${Math.round(first)} ms to the start page, and ${Math.round(battle)} ms from a click to the battle`;
  },

  async slider() {
    const tab = await Tab.open(await world.profile(), world.site);
    await tab.click("Make a mod of Distant Sectors");
    await tab.click("Create");
    await tab.click("Pause");
    await tab.click("Inspect Earth light cruiser 1");
    await tab.click("Find a field");
    await tab.type("structure");
    const { x, y, width, height } = await tab.find("structure", "Slider");
    await tab.page.mouse.move(x + width * 0.3, y + height / 2);
    await tab.page.mouse.down();
    await tab.frames();
    const times = [];
    for (let move = 0; move < 21; move++) {
      const to = { x: x + width * (move % 2 ? 0.3 : 0.8), y: y + height / 2 };
      const pattern = "Earth light cruiser 1, structure: \\d+ / \\d+";
      times.push(await tab.page.evaluate(timeUntil, { events: ["pointermove", "mousemove"], ...to, pattern }));
    }
    await tab.page.close();
    return `${median(times)} ms from a move to the gauge`;
  },

  /** The study is split between two workers as the Balance panel splits it, once each has loaded the packs. */
  async sweep() {
    const tab = await Tab.open(await world.profile(), world.site);
    await tab.shows("Sandtable");
    const battles = Number(process.env.BATTLES ?? 100);
    world.sandtable("run", "distant-sectors:first-contact", "--record", "recording.json");
    const { content } = JSON.parse(readFileSync(join(world.folder, "recording.json")));
    const sweep = async ({ script, game, battles }) => {
      const { send } = await import(script);
      const request = { subjects: ["distant-sectors:factions"], players: [], guests: [], buys_all: false, battles };
      const question = (index) => JSON.stringify({ Sweep: { request, stronger: false, part: { index, count: 2 } } });
      let last;
      const part = (index) =>
        new Promise((done) => send("lab", [game, question(index)], (news) => (news ? (last = news) : done())));
      const start = performance.now();
      await Promise.all([1, 2].map(part));
      if (!last?.startsWith('{"Sweep"')) throw new Error(last);
      return Math.round(performance.now() - start);
    };
    const script = world.site + Object.keys(player).find((path) => path.endsWith("errand.js"));
    await tab.page.evaluate(sweep, { script, game: JSON.stringify(content), battles: 4 });
    const inBrowser = await tab.page.evaluate(sweep, { script, game: JSON.stringify(content), battles });
    await tab.page.close();
    const start = performance.now();
    world.sandtable("sweep", "distant-sectors:factions", "--battles", `${battles}`, "--jobs", "2", "--json");
    return `${inBrowser} ms on two workers, and ${Math.round(performance.now() - start)} ms on two threads`;
  },

  async hashes() {
    const tab = await Tab.open(await world.profile(), world.site);
    await tab.shows("Sandtable");
    const packs = JSON.parse(world.sandtable("installed", "--json")).packs.map(({ id }) => id);
    const all = packs.flatMap(
      (pack) => world.sandtable("list", "scenarios", "--pack", pack).match(new RegExp(`^${pack}:\\S+`, "gm")) ?? [],
    );
    const odd = [];
    let count = 0;
    for (const id of all) {
      const hash = await tab.page
        .evaluate((id) => globalThis.sandtable.fight(id.split(":")[0], id, 10_000), id)
        .catch(String);
      if (hash.includes("only a template")) continue;
      count++;
      if (!world.sandtable("run", id, "--json").includes(`"${hash}"`)) odd.push(id);
    }
    await tab.page.close();
    return `${count - odd.length} of ${count} scenarios end as on the desktop ${odd.join(" ")}`;
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benches)) {
  console.log(`${name}: ${await benches[name]()}`);
}
await world.close();
