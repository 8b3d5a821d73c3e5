// Downloads that the user has asked for. No other site gets this one's cookies, or learns its address.

const PATIENCE_SECONDS = 20;

/**
 * @param {string} address
 * @param {number} limit In bytes.
 * @returns {Promise<Uint8Array | string>} The file, or why it cannot be had.
 */
export async function download(address, limit) {
  const stop = new AbortController();
  const wait = () => setTimeout(() => stop.abort(), PATIENCE_SECONDS * 1000);
  let timer = wait();
  try {
    const reply = await fetch(address, { referrerPolicy: "no-referrer", signal: stop.signal });
    if (!reply.ok || !reply.body) return `the server answered ${reply.status}`;
    const reader = reply.body.getReader();
    const parts = [];
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > limit) return `it is larger than the limit of ${Math.floor(limit / 2 ** 20)} MB`;
      parts.push(part.value);
      clearTimeout(timer);
      timer = wait();
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } catch {
    return stop.signal.aborted
      ? `the server said nothing for ${PATIENCE_SECONDS} seconds`
      : "the server cannot be reached, or does not let other sites read its files; download the file yourself, and drop it on this page";
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
