// Keeps the app's own files in IndexedDB. A tab holds a Web Lock on the folder of its unsaved work, and the
// browser frees that however the tab ends.

/** Each transaction has a connection of its own, because the browser may close one at any time. */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("carom");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "file" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("files", mode);
        const request = ask(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(request?.result);
        transaction.onabort = () => reject(transaction.error);
        transaction.commit();
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

const isWithin = (file, folder) => file.startsWith(`${folder}/`);

class FileStore {
  /** For each folder that this tab has claimed: what it has written there, and what frees its lock. */
  #claims = new Map();

  /** Every file, as { file, modified, bytes }, but for those that a tab is working on. */
  async read() {
    // A page that is served without HTTPS has no locks.
    const held = (await navigator.locks?.query())?.held ?? [];
    const files = await transact("readonly", (store) => store.getAll());
    return files.filter(({ file }) => !held.some(({ name }) => isWithin(file, name)));
  }

  #claimOf(file) {
    return [...this.#claims].find(([folder]) => isWithin(file, folder))?.[1];
  }

  write(file, bytes) {
    const record = { file, modified: Date.now(), bytes };
    this.#claimOf(file)?.records.set(file, record);
    return transact("readwrite", (store) => store.put(record));
  }

  remove(file) {
    this.#claimOf(file)?.records.delete(file);
    return transact("readwrite", (store) => store.delete(file));
  }

  /** The folder that this tab claimed last. A tab's `sessionStorage` outlasts a reload. */
  get lastClaim() {
    try {
      return sessionStorage.getItem("carom");
    } catch {
      return null;
    }
  }

  async claim(folder) {
    this.#claims.set(folder, { records: new Map() });
    this.#lock(folder);
    sessionStorage.setItem("carom", folder);
  }

  release(folder) {
    this.#claims.get(folder)?.unlock();
    this.#claims.delete(folder);
  }

  #lock(folder) {
    const unlocked = new Promise((unlock) => (this.#claims.get(folder).unlock = unlock));
    // Where locks are refused, storage is too, and that is reported.
    navigator.locks?.request(folder, () => unlocked).catch(() => {});
  }

  /** A page that the browser keeps for its Back button has left its work, as one that is closed has. */
  leave() {
    this.#claims.forEach(({ unlock }) => unlock());
  }

  /** Locks again, and puts back what another tab may have taken for left work. */
  async comeBack() {
    this.leave();
    for (const folder of this.#claims.keys()) this.#lock(folder);
    const records = [...this.#claims.values()].flatMap(({ records }) => [...records.values()]);
    if (records.length > 0) await transact("readwrite", (store) => records.forEach((record) => store.put(record)));
  }
}
