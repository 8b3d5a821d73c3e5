// The program's files. It reads and writes them in memory, where nothing has to be waited for. All that it wrote in one
// go is then stored in one transaction, and the other tabs are told.

import { openDatabase, Overtaken } from "./database.js";

/** @typedef {import("./database.js").Entry} Entry */

/** What is in this folder lasts only as long as the page. */
export const PASSING = "/passing";
/** Changes count as one once this much quiet follows. */
const QUIET_MILLISECONDS = 25;

/** @type {Map<string, Entry>} */
const files = new Map();
/** Folders are there for as long as files are in them. These are there even so. */
const folders = new Set(["/"]);
/** The stamp of each file as it was stored, when this tab last knew. @type {Map<string, string>} */
const stamps = new Map();
/** The files that differ from what is stored. @type {Set<string>} */
const unstored = new Set();
/** @type {Map<number, {paths: string[], changed: () => void, timer?: ReturnType<typeof setTimeout>}>} */
const watches = new Map();
/** This tab's, each with what lets it go. @type {Map<string, () => void>} */
const ownLocks = new Map();
/** @type {Set<string | undefined>} */
let othersLocks = new Set();
/** @type {Awaited<ReturnType<typeof openDatabase>> | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let tabs;
/** @type {string | undefined} */
let failure;
let place = "";
let watchCount = 0;
let onTrouble = () => {};
/** Storing, and reading what other tabs stored, take turns. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} work */
function inTurn(work) {
  queue = queue.then(work).catch(fail);
  return queue;
}

/** @param {unknown} error */
function fail(error) {
  const name = error instanceof Error ? error.name : "";
  if (error instanceof Overtaken) failure = `another tab has changed ${error.message} as well`;
  else if (name === "QuotaExceededError") failure = "the browser's storage is full";
  else failure = "the browser does not let this page store anything";
  onTrouble();
}

/** @param {string} path @param {string} folder */
function isWithin(path, folder) {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

/** @param {string} path @param {Entry | undefined} entry */
function put(path, entry) {
  if (entry) files.set(path, entry);
  else files.delete(path);
  for (const watch of watches.values()) {
    if (!watch.paths.some((watched) => isWithin(path, watched))) continue;
    clearTimeout(watch.timer);
    watch.timer = setTimeout(watch.changed, QUIET_MILLISECONDS);
  }
}

/** @param {string} path @param {Entry | undefined} entry */
function noteStored(path, entry) {
  if (entry) stamps.set(path, entry.stamp);
  else stamps.delete(path);
}

/** @param {string} path @param {Uint8Array<ArrayBuffer> | undefined} bytes */
function change(path, bytes) {
  // Two versions of a file never have one time, since that is how a changed picture is known.
  const time = Math.max(Date.now(), (files.get(path)?.time ?? 0) + 1);
  put(path, bytes && { bytes, time, stamp: `${time} ${Math.random()}` });
  if (isWithin(path, PASSING)) return;
  unstored.add(path);
  inTurn(store);
}

async function store() {
  if (!unstored.size) return;
  if (!database) throw new Error("no database");
  const changes = [...unstored].map((path) => ({ path, entry: files.get(path), stamp: stamps.get(path) }));
  await database.write(changes);
  for (const { path, entry } of changes) {
    noteStored(path, entry);
    if (files.get(path) === entry) unstored.delete(path);
  }
  tabs?.postMessage(changes.map(({ path }) => path));
  // A browser that is short of room may delete what it has not been asked to keep. A visitor who only plays is not asked.
  if (changes.some(({ path, entry, stamp }) => entry && !stamp && path.endsWith("/pack.yaml")))
    navigator.storage?.persist?.();
  if (failure) onTrouble();
  failure = undefined;
}

/** Takes in what is stored, but for files that this tab has changed too. @param {string[]} [paths] */
async function catchUp(paths) {
  for (const [path, entry] of (await database?.read(paths)) ?? []) {
    if (unstored.has(path) || stamps.get(path) === entry?.stamp) continue;
    noteStored(path, entry);
    put(path, entry);
  }
}

async function learnLocks() {
  const { held } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  othersLocks = new Set(held?.map(({ name }) => name));
}

/**
 * @param {string} name Pages that give the same name have the same files.
 * @param {() => void} troubled Called when `trouble` has changed.
 */
export async function mount(name, troubled) {
  [place, onTrouble] = [name, troubled];
  await inTurn(async () => {
    database = await openDatabase(name);
    tabs = new BroadcastChannel(name);
    tabs.onmessage = ({ data }) => Promise.all([inTurn(() => catchUp(data)), learnLocks()]);
    addEventListener("focus", learnLocks);
    await Promise.all([catchUp(), learnLocks()]);
  });
}

/** Whether closing the page would lose something. */
export function hasUnstored() {
  return unstored.size > 0;
}

export function trouble() {
  return failure;
}

/** @param {string} file */
export function sizeAndTime(file) {
  const entry = files.get(file);
  return entry && Float64Array.of(entry.bytes.length, entry.time);
}

/** @param {string} file */
export function read(file) {
  return files.get(file)?.bytes;
}

/** @param {string} file @param {Uint8Array} bytes They may be a view of the program's memory. */
export function write(file, bytes) {
  change(file, bytes.slice());
}

/** @param {string} file */
export function remove(file) {
  const wasThere = files.has(file);
  if (wasThere) change(file, undefined);
  return wasThere;
}

/** @param {string} from A file or a folder. @param {string} to */
export function rename(from, to) {
  const moved = [...files].filter(([path]) => isWithin(path, from));
  moved.forEach(([path]) => change(path, undefined));
  moved.forEach(([path, { bytes }]) => change(to + path.slice(from.length), bytes));
  return [...folders].filter((folder) => isWithin(folder, from) && folders.delete(folder)).length + moved.length > 0;
}

/** @param {string} folder @returns {string[] | undefined} Nothing, if there is no such folder. */
export function children(folder) {
  const inside = [...files.keys(), ...folders].filter((path) => isWithin(path, folder));
  if (!inside.length || files.has(folder)) return undefined;
  const start = folder === "/" ? 1 : folder.length + 1;
  return [...new Set(inside.map((path) => path.slice(start).split("/")[0]))].filter(Boolean);
}

/** @param {string} folder @param {boolean} isKept */
export function keepFolder(folder, isKept) {
  if (isKept) folders.add(folder);
  else if (folder !== "/") folders.delete(folder);
}

/** Other tabs hear of a lock only if it is still held once the program has paused. @param {string} file */
export function lock(file) {
  const name = place + file;
  if (ownLocks.has(name) || othersLocks.has(name)) return false;
  const released = new Promise((release) => ownLocks.set(name, () => release(undefined)));
  queueMicrotask(() => {
    if (!ownLocks.has(name)) return;
    const hold = () => (tabs?.postMessage([]), released);
    navigator.locks?.request(name, hold).then(() => tabs?.postMessage([]), console.error);
  });
  return true;
}

/** @param {string} file */
export function unlock(file) {
  ownLocks.get(place + file)?.();
  ownLocks.delete(place + file);
  othersLocks.delete(place + file);
}

/** @param {string[]} paths @param {() => void} changed */
export function watch(paths, changed) {
  watches.set(watchCount, { paths, changed });
  return watchCount++;
}

/** @param {number} watch */
export function unwatch(watch) {
  clearTimeout(watches.get(watch)?.timer);
  watches.delete(watch);
}
