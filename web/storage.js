// Keeps the app's own files in IndexedDB. A tab holds a Web Lock on the folder of its unsaved work, and the
// browser frees that however the tab ends.

function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("carom");
    request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "file" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

class FileStore {
  #database;
  /** What frees each lock that this tab has asked for. */
  #releases = new Map();

  async #transact(mode, ask) {
    const transaction = (await (this.#database ??= openDatabase())).transaction("files", mode);
    const request = ask(transaction.objectStore("files"));
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** Every file, as { file, modified, bytes }, but for those that another tab is working on. */
  async read() {
    // A page that is served without HTTPS has no locks.
    const held = (await navigator.locks?.query())?.held ?? [];
    const files = await this.#transact("readonly", (store) => store.getAll());
    return files.filter(({ file }) => !held.some(({ name }) => file.startsWith(`${name}/`)));
  }

  write(file, bytes) {
    return this.#transact("readwrite", (store) => store.put({ file, modified: Date.now(), bytes }));
  }

  remove(file) {
    return this.#transact("readwrite", (store) => store.delete(file));
  }

  async lock(folder) {
    const released = new Promise((release) => this.#releases.set(folder, release));
    await navigator.locks?.request(folder, () => released);
  }

  unlock(folder) {
    this.#releases.get(folder)?.();
    this.#releases.delete(folder);
  }
}
