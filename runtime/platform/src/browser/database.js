// Files in IndexedDB, by path. This is a stored format: an entry keeps its fields, and their meanings.

/** @typedef {{bytes: Uint8Array<ArrayBuffer>, time: number, stamp: string}} Entry */
/** @typedef {{path: string, entry?: Entry, stamp?: string}} Change Its stamp is that of what it replaces. */

const FILES = "files";

/** Another tab has stored a version of this file that ours was not made from. */
export class Overtaken extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} name */
export async function openDatabase(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const database = await answer(opening);
  return {
    /** @param {string[]} [paths] Without them, all. @returns {Promise<[string, Entry | undefined][]>} */
    async read(paths) {
      const store = database.transaction(FILES).objectStore(FILES);
      const wanted = paths ?? (await answer(store.getAllKeys())).map(String);
      return Promise.all(wanted.map(async (path) => [path, await answer(store.get(path))]));
    },

    /** Makes all of the changes, or none. @param {Change[]} changes */
    async write(changes) {
      const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(FILES);
      const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
      const found = await Promise.all(changes.map(({ path }) => answer(store.get(path))));
      const overtaken = changes.find(({ stamp }, place) => found[place]?.stamp !== stamp);
      if (overtaken) throw new Overtaken(overtaken.path);
      try {
        changes.forEach(({ path, entry }) => (entry ? store.put(entry, path) : store.delete(path)));
      } catch (error) {
        transaction.abort();
        throw error;
      }
      if ((await ended).type === "abort") throw transaction.error;
    },
  };
}
