// Keeps a copy of the site for `offline.js` to answer from.

/**
 * The page itself is kept last, so that it never names a file that is not there.
 * @param {string[]} paths
 */
export async function keepForOffline(paths) {
  const { scope } = await navigator.serviceWorker.register("offline.js");
  const cache = await caches.open(`sandtable ${scope}`);
  const kept = (await cache.keys()).map(({ url }) => url);
  /** @param {string} path */
  const whole = (path) => new URL(path, scope).href;
  // The name of a file in a folder changes whenever the file does.
  await cache.addAll(paths.filter((path) => path.includes("/") && !kept.includes(whole(path))));
  const pages = [location.pathname, "site.json"];
  await cache.addAll(pages.map((path) => new Request(path, { cache: "no-cache" })));
  const wanted = [...paths, ...pages].map(whole);
  await Promise.all(kept.filter((url) => !wanted.includes(url)).map((url) => cache.delete(url)));
  performance.mark("kept");
}
