// A server with no special headers, a real browser, and a user's hands.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const TARGET = resolve(fileURLToPath(import.meta.url), "../../../..", process.env.CARGO_TARGET_DIR ?? "target");
export const PLAYER = process.env.SANDTABLE_PLAYER ?? join(TARGET, "web");
const COMMAND = process.env.SANDTABLE_COMMAND ?? join(TARGET, "debug/sandtable");
const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const PATIENCE = Number(process.env.SANDTABLE_PATIENCE ?? 120) * 1000;

/** A folder, a server and a browser of its own. The player is at `site`, and the folder at `files`. */
export async function openWorld() {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  const requests = [];
  const server = createServer((request, reply) => {
    requests.push(request.url);
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const [, place, rest] = path.match(/^\/(some\/folder|files)\/(.*)/) ?? [];
    const file = place && join(place === "files" ? folder : PLAYER, rest);
    if (!file || !existsSync(file) || !statSync(file).isFile()) return reply.writeHead(404).end();
    reply.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    reply.end(readFileSync(file));
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const places = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  const browser = await chromium.launch({ executablePath, args });
  const stopServer = () => (server.close(), server.closeAllConnections());
  return {
    site: `${origin}/some/folder/`,
    files: `${origin}/files/`,
    folder,
    requests,
    stopServer,
    write(path, text) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    },
    /** Runs the desktop's command in the folder. */
    sandtable(...words) {
      const env = { ...process.env, SANDTABLE_HOME: join(folder, "home") };
      return execFileSync(COMMAND, words, { cwd: folder, env, encoding: "utf8", maxBuffer: 2 ** 28 }).trim();
    },
    /** A person who has never been here. Drawing with no graphics card takes most of the time, so it is asked for. */
    async profile({ isDrawn = false, ...options } = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const profile = await browser.newContext({ viewport: { width: 1280, height: 720 }, permissions, ...options });
      if (!isDrawn) {
        await profile.addInitScript(() =>
          Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, clear() {} }),
        );
      }
      return profile;
    },
    async close() {
      await browser.close();
      stopServer();
      rmSync(folder, { recursive: true });
    },
  };
}

export class Tab {
  static async open(profile, address) {
    const tab = Object.assign(new Tab(), { page: await profile.newPage(), errors: [] });
    tab.page.setDefaultTimeout(PATIENCE);
    tab.page.on("pageerror", (error) => tab.errors.push(String(error.stack)));
    tab.page.on("console", (line) => line.type() === "error" && tab.errors.push(line.text()));
    await tab.page.goto(address);
    return tab;
  }

  /** Waits until `look` gives something, and gives that. */
  async until(what, look) {
    for (const end = Date.now() + PATIENCE; ; await pause(60)) {
      const widgets = JSON.parse(await this.page.evaluate(() => globalThis.sandtable?.widgets() ?? "[]"));
      const found = await look(widgets);
      if (found) return found;
      if (Date.now() > end || this.errors.some((error) => error.includes("panicked"))) {
        const words = widgets.flatMap(({ label, value }) => [label, value]).filter(Boolean);
        throw new Error(`Never saw ${what}, but: ${words.join(" | ")}\n${this.errors.join("\n")}`);
      }
    }
  }

  shows(text) {
    return this.until(text, (widgets) => widgets.find(({ label, value }) => `${label} ${value}`.includes(text)));
  }

  /** The topmost widget of that name, once it has stopped moving. */
  find(name, role) {
    let before;
    const suits = (it) =>
      it.isEnabled && (it.label ?? it.value)?.trim() === name && (role ? it.role === role : it.role !== "TextRun");
    return this.until(name, async (widgets) => {
      await this.frames();
      const [found, earlier] = [widgets.findLast(suits), before];
      before = found;
      return found?.x === earlier?.x && found?.y === earlier?.y && found;
    });
  }

  frames() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async click(name, role) {
    const { x, y, width, height } = await this.find(name, role);
    const at = [x + width / 2, y + height / 2];
    await (this.isTouched ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
    await this.frames();
  }

  async press(keys) {
    await this.page.keyboard.press(keys);
    await this.frames();
  }

  async type(text) {
    await this.page.keyboard.insertText(text);
    await this.frames();
  }

  async goTo(name) {
    await this.press("Control+p");
    await this.frames();
    await this.type(name);
    await this.press("Enter");
  }

  async setNumber(name, number) {
    await this.click(name, "SpinButton");
    await this.press("Control+a");
    await this.type(String(number));
    await this.press("Enter");
  }

  showsNumber(name, number) {
    return this.until(`${name} at ${number}`, (widgets) =>
      widgets.some((it) => it.label === name && it.number === number),
    );
  }

  async menu(title, item) {
    await this.click(title);
    await this.click(item);
  }

  /** Clicks, and gives where the download that follows has been put. */
  async download(name, folder) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    await download.saveAs(join(folder, download.suggestedFilename()));
    return download.suggestedFilename();
  }

  async drop(name, bytes) {
    const drop = ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    await this.page.evaluate(drop, [name, [...bytes]]);
  }

  /** The text of each file that the browser has stored, by its path. */
  stored() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await answer(indexedDB.open("sandtable"));
      const files = database.transaction("files").objectStore("files");
      const [paths, entries] = await Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
      database.close();
      return Object.fromEntries(paths.map((path, place) => [path, new TextDecoder().decode(entries[place].bytes)]));
    });
  }

  hasStored(text) {
    return this.until(`${text} in storage`, async () =>
      Object.values(await this.stored())
        .join()
        .includes(text),
    );
  }
}
