// The Web Workers. Each runs the same program as the page, and does one errand at a time.

/** Each holds a copy of the packs, so more would cost a tablet too much memory. */
const MOST_SIDE_BY_SIDE = 4;
/** A drag stops each errand as soon as it is sent, and a new worker is too dear to start for that. */
const PAUSE_AFTER_STOP = 250;

/** @type {WebAssembly.Module | undefined} */
let program;
/** The one that was used last comes last, as it is the likeliest to have the packs loaded. @type {Worker[]} */
const idle = [];
/** @type {Map<number, (isSound: boolean) => void>} */
const endings = new Map();
let count = 0;
let lastStop = -Infinity;

function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(program);
  return worker;
}

/** @param {WebAssembly.Module} compiled */
export function prepare(compiled) {
  program = compiled;
}

export function sideBySide() {
  return Math.min(navigator.hardwareConcurrency || 1, MOST_SIDE_BY_SIDE);
}

/**
 * @param {string} name
 * @param {string[]} texts
 * @param {(news?: string) => void} hear Called with nothing at the end, and never during a call from the program.
 * @returns {number} What `stop` takes.
 */
export function send(name, texts, hear) {
  const errand = count++;
  /** @type {Worker | undefined} */
  let worker;
  /** @param {boolean} isSound */
  const end = (isSound) => {
    if (!endings.delete(errand)) return;
    if (worker) worker.onmessage = null;
    if (isSound && worker) idle.push(worker);
    else worker?.terminate();
    queueMicrotask(() => hear());
  };
  endings.set(errand, end);
  const begin = () => {
    if (!endings.has(errand)) return;
    try {
      worker = idle.pop() ?? hire();
      worker.onmessage = ({ data }) => (typeof data === "string" ? hear(data) : end(data));
      worker.onerror = () => end(false);
      worker.postMessage({ name, texts });
    } catch (error) {
      console.error(error);
      end(false);
    }
  };
  const pause = lastStop + PAUSE_AFTER_STOP - performance.now();
  if (idle.length || pause <= 0) begin();
  else setTimeout(begin, pause);
  return errand;
}

/** @param {number} errand */
export function stop(errand) {
  if (endings.has(errand)) lastStop = performance.now();
  endings.get(errand)?.(false);
}
