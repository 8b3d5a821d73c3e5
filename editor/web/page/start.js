// Fetches the program and the game, and opens the window.

import { prepare } from "./errand.js";
import { listen } from "./host.js";
import { keepForOffline } from "./keeping.js";
import instantiate, * as program from "./sandtable.js";
import { mount, PASSING, write } from "./storage.js";
import { guardKeys, notice, showProgress } from "./window.js";

/**
 * What `site.json` says.
 * @typedef {{player: Record<string, number>, game?: {id: string, title: string, zips: Record<string, number>}}} Site
 */

/** @param {string} path */
async function get(path) {
  const reply = await fetch(path, path === "site.json" ? { cache: "no-cache" } : {});
  if (!reply.ok) throw new Error(`${path} is missing (${reply.status})`);
  return reply;
}

/**
 * A reply that moves the loading bar as it is read. Its type is ours to give, as not every host knows WebAssembly's.
 * @param {string} path @param {(bytes: number) => void} count
 */
async function getCounting(path, count) {
  const counter = new TransformStream({ transform: (part, out) => (count(part.length), out.enqueue(part)) });
  return new Response((await get(path)).body?.pipeThrough(counter), {
    headers: { "content-type": "application/wasm" },
  });
}

async function start() {
  /** @type {Site} */
  const { player, game } = await (await get("site.json")).json();
  const code = new URL("sandtable_bg.wasm", import.meta.url).href;
  const zips = Object.keys(game?.zips ?? {});
  const sizes = Object.entries({ ...player, ...game?.zips }).filter(([path]) => /\.(wasm|zip)$/.test(path));
  const count = showProgress(sizes.reduce((sum, [, size]) => sum + size, 0));
  /** @param {string} zip */
  const copyIn = async (zip) => {
    write(`${PASSING}/${zip}`, new Uint8Array(await (await getCounting(zip, count)).arrayBuffer()));
  };
  let wake = () => {};
  const [compiled] = await Promise.all([
    WebAssembly.compileStreaming(getCounting(code, count)),
    // Hosts put many people's games under one address, so each game has files of its own.
    mount(game ? `sandtable-game-${game.id}` : "sandtable", () => wake()),
    ...zips.map(copyIn),
  ]);
  performance.mark("arrived");
  prepare(compiled);
  await instantiate({ module_or_path: compiled });
  wake = program.wake;
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("window"));
  const packs = game ? (zips.length ? zips.map((zip) => `${PASSING}/${zip}`) : [game.id]) : [];
  listen(wake);
  guardKeys();
  await program.start(canvas, "/data", packs, game?.title ?? "");
  notice();
  canvas.focus();
  Object.assign(globalThis, { sandtable: { widgets: program.widgets, fight: program.fight } });
  await keepForOffline([...Object.keys(player), ...zips]).catch(console.warn);
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError)
    notice("Sandtable has stopped. Reload the page to go on with what was saved.");
});
start().catch((error) => notice(`This could not be started: ${error.message ?? error}. Reload the page to try again.`));
