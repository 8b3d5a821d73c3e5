// The service worker, which answers from the site's kept copy when there is no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Request} request @param {string} path From the site's folder. */
async function answer(request, path) {
  const { scope } = worker.registration;
  const cache = await caches.open(`sandtable ${scope}`);
  const names = ["", "index.html"].includes(path) ? ["", "index.html"] : [path];
  const kept = (await Promise.all(names.map((name) => cache.match(scope + name)))).find(Boolean);
  if (!kept) return fetch(request);
  // The name of a file in a folder changes whenever the file does.
  return path.includes("/") ? kept : fetch(request).catch(() => kept);
}

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.method === "GET" && request.url.startsWith(scope)) {
    event.respondWith(answer(request, request.url.slice(scope.length).replace(/[?#].*/, "")));
  }
});
