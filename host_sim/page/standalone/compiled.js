// Modules that were not compiled ahead, kept from one visit to the next as __pycache__ is.
// Without them the page only starts more slowly, so every failure here is ignored.

import { result } from "./storage.js";

const NAME = "matchbox-brain-compiled";

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
async function inStore(mode, ask) {
  try {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(NAME);
    const database = await result(request);
    const answer = result(ask(database.transaction(NAME, mode).objectStore(NAME)));
    database.close();
    return await answer;
  } catch {
    return undefined;
  }
}

/** @param {string} edition */
export const readCompiled = (edition) => inStore("readonly", (store) => store.get(edition));

export const forgetCompiled = () => inStore("readwrite", (store) => store.clear());

/**
 * @param {string} edition
 * @param {object} files
 */
export async function keepCompiled(edition, files) {
  await forgetCompiled();
  await inStore("readwrite", (store) => store.put(files, edition));
}
