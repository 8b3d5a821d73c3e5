// What passes between the user and the program's files: drops, the chooser, downloads and links.

import { hasUnstored, PASSING, read, write } from "./storage.js";

/** The program reads no file that is larger. */
const LARGEST_FILE = 512 * 2 ** 20;

/** @type {string[]} */
const arrivals = [];
let isBusy = false;
let folderCount = 0;

/**
 * Copies files into one new folder, where they can find one another.
 * @param {File[]} given
 * @returns {Promise<string[]>} Their paths. There is nothing at that of a file which could not be read.
 */
function copyIn(given) {
  const folder = `${PASSING}/${++folderCount}`;
  /** @param {File} file */
  const copy = async (file) => {
    const path = `${folder}/${file.name}`;
    const bytes = file.size <= LARGEST_FILE && (await file.arrayBuffer().catch(() => undefined));
    if (bytes) write(path, new Uint8Array(bytes));
    return path;
  };
  return Promise.all(given.map(copy));
}

/** @param {() => void} wake Called when something has arrived. */
export function listen(wake) {
  const takeLink = () => /^#(mod|from)=/.test(location.hash) && (arrivals.push(location.hash), wake());
  takeLink();
  addEventListener("hashchange", takeLink);
  /** @param {DragEvent} event */
  const takeDrop = async (event) => {
    event.preventDefault();
    arrivals.push(...(await copyIn([...(event.dataTransfer?.files ?? [])])));
    wake();
  };
  addEventListener("drop", takeDrop, { capture: true });
  addEventListener("beforeunload", (event) => (isBusy || hasUnstored()) && event.preventDefault());
}

export function takeArrivals() {
  return arrivals.splice(0);
}

/** @param {string} endings @param {(file?: string) => void} done */
export function chooseFile(endings, done) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: endings });
  input.onchange = input.oncancel = async () => done((await copyIn([...(input.files ?? [])]))[0]);
  input.click();
}

/** @param {string} file */
export function handOver(file) {
  const bytes = read(file);
  if (!bytes) return;
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function site() {
  return new URL(".", location.href).href;
}

export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {boolean} now */
export function setBusy(now) {
  isBusy = now;
}
