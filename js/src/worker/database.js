// Tables in IndexedDB, as blobs by name. A blob costs nothing until it is read, and a worker can
// read one without waiting, as the engine needs.
//
// A browser may refuse storage, run out of it or clear it at any time. The tables are then built
// again, so every failure here is passed over.

/** @import { Storage } from "./engine.js" */

const STORE = "tables";

/** @implements {Storage} */
export class Database {
  #name;
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** @type {Map<IDBValidKey, Blob>} */
  #files = new Map();
  #isListed = false;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {string} name */
  size(name) {
    return this.#files.get(name)?.size;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} file
   */
  read(name, file) {
    try {
      const blob = /** @type {Blob} */ (this.#files.get(name));
      // @ts-expect-error Only workers have this class, and the other files need the types of pages.
      file.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob)));
    } catch {
      // The engine finds the file blank.
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} file
   */
  write(name, file) {
    this.#isListed = false;
    try {
      const transaction = this.#connection?.transaction(STORE, "readwrite");
      transaction?.objectStore(STORE).put(new Blob([file]), name);
      // Now, since a search follows, and cancelling it ends this worker.
      transaction?.commit();
    } catch {
      // It stays in memory.
    }
  }

  /** Lists the tables again after any writes, which a later transaction waits for. */
  async settle() {
    if (this.#isListed) return;
    this.#isListed = true;
    try {
      this.#connection?.close();
      this.#connection = await opened(this.#name);
      const store = this.#connection.transaction(STORE).objectStore(STORE);
      const [names, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      this.#files = new Map(names.map((name, at) => [name, new Blob([files[at]])]));
    } catch {
      this.#files.clear();
    }
  }
}

/**
 * @param {string} name
 * @param {number} [version]
 * @returns {Promise<IDBDatabase>}
 */
async function opened(name, version) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const connection = await done(request);
  // An open connection would hold up whoever deletes the database.
  connection.onversionchange = () => connection.close();
  return connection.objectStoreNames.contains(STORE)
    ? connection
    : opened(name, connection.version + 1);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
