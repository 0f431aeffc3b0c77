// The store's files in the browser's database: each under its path, in base64.
// Python sends again whatever has not been kept, so a write holds all that an earlier one did.

const NAME = "matchbox-brain";
const VERSION = 1;
const STORES = ["files", "last-write"];
const NO_STAMP = "none";
/** @type {IDBTransactionOptions} on the disk itself, before it is called written */
const STRICT = { durability: "strict" };

/** @typedef {Record<string, string | null>} Files null is a file that has been removed */

export class Storage {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {{number: number, files: Files} | undefined} the latest write, until it starts */
  #next;
  /** @type {Record<string, any>} every file, in case the browser's copy is cleared */
  #everything = {};
  #lost = false;
  // Each write leaves a stamp, which starts with its tab's name.
  #tab = `${Math.random()} `;
  #stampWhenOpened = "";
  #isEmpty = false; // whether the database has been made anew, and not yet filled
  /** Settles when every change so far has been stored, or has failed. */
  written = Promise.resolve();
  /** @type {Promise<unknown> | undefined} */
  #askedToKeep;

  /**
   * @param {(write: number, error: string, detail: string) => void} report no error is ""
   * @param {() => void} ousted called instead of writing, if another tab has written
   */
  constructor(report, ousted) {
    this.report = report;
    this.ousted = ousted;
  }

  async open() {
    /** @type {Record<string, unknown>} */
    const files = {};
    try {
      const database = await this.#connect();
      const transaction = database.transaction(STORES);
      const store = transaction.objectStore("files");
      const [paths, contents] = await Promise.all([
        result(store.getAllKeys()),
        result(store.getAll()),
      ]);
      for (const [index, path] of paths.entries()) files[String(path)] = contents[index];
      this.#stampWhenOpened = await lastStamp(transaction);
      this.#database = database;
      this.#everything = { ...files };
      return { files, lost: this.#lost, error: "", detail: "" };
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      return { files, lost: this.#lost, error: name, detail: message };
    }
  }

  async #connect() {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = (event) => {
      this.#lost = "dataLoss" in event && event.dataLoss === "total"; // Chromium found it corrupt
      for (const name of STORES) request.result.createObjectStore(name);
      this.#isEmpty = true;
      this.#stampWhenOpened = NO_STAMP;
    };
    const database = await result(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /**
   * A browser may close the database by itself, as Safari does to a tab in the background.
   * @param {IDBDatabase} database
   */
  async #startWriting(database) {
    try {
      return database.transaction(STORES, "readwrite", STRICT);
    } catch {
      this.#database = await this.#connect();
      return this.#database.transaction(STORES, "readwrite", STRICT);
    }
  }

  /**
   * Changes that come during one write share the next, so a slow computer never falls behind.
   * @param {number} number
   * @param {Files} files
   */
  write(number, files) {
    Object.assign(this.#everything, files);
    if (!this.#next) this.written = this.written.then(() => this.#writeNext());
    this.#next = { number, files };
  }

  /** All of its files or none. */
  async #writeNext() {
    const next = this.#next;
    this.#next = undefined;
    if (!this.#database || !next) return;
    let transaction;
    try {
      transaction = await this.#startWriting(this.#database);
      const files = this.#isEmpty ? { ...this.#everything } : next.files;
      const stamp = await lastStamp(transaction);
      if (stamp !== this.#stampWhenOpened && !stamp.startsWith(this.#tab)) return this.ousted();
      transaction.objectStore("last-write").put(this.#tab + Math.random(), "stamp");
      const store = transaction.objectStore("files");
      for (const [path, data] of Object.entries(files)) {
        if (data === null) store.delete(path);
        else store.put(data, path);
      }
      await committed(transaction);
    } catch (error) {
      abandon(transaction);
      const { name, message } = /** @type {Error} */ (error);
      return this.report(next.number, name, message);
    }
    this.#isEmpty = false;
    this.report(next.number, "", "");
    // Or the browser may clear the files when it is short of room.
    this.#askedToKeep ??= navigator.storage?.persist().catch(console.warn);
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
async function lastStamp(transaction) {
  return String((await result(transaction.objectStore("last-write").get("stamp"))) ?? NO_STAMP);
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    transaction.commit();
  });
}

/**
 * A call that throws does not stop its transaction, which would then keep only some files.
 * @param {IDBTransaction} [transaction]
 */
function abandon(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}
