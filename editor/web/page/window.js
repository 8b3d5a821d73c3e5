// The page round the canvas. Words go into it only as text.

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Covers the window with these words or, without any, uncovers it. @param {string} [words] */
export function notice(words) {
  part("notice").hidden = !words;
  part("progress").hidden = true;
  part("words").textContent = words ?? "";
}

/** @param {number} total In bytes. @returns {(bytes: number) => void} What tells of more having come. */
export function showProgress(total) {
  const bar = /** @type {HTMLProgressElement} */ (part("progress"));
  bar.max = total;
  return (bytes) => (bar.value += bytes);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** Keeps the editor's shortcuts from also reloading, bookmarking or searching the page. */
export function guardKeys() {
  /** @param {KeyboardEvent} event */
  const guard = (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && /^[dfkprsuy1-4]$/i.test(event.key);
    if (isCommand || event.key === "F1") event.preventDefault();
  };
  addEventListener("keydown", guard, { capture: true });
}
