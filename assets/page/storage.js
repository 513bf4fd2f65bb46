// The app keeps its settings and its copy of unsaved work in files, as on the desktop. This mirrors them in
// localStorage, each with the time at which it was written. Where storage is denied, they last as long as the tab.

const config = "/home/web_user/.config/";
const folders = ["heapbeat/", "heapbeat/recovery/"];

/**
 * A tab holds a lock on each of its files, so that another tab does not take its work for abandoned.
 * @type {() => Promise<Set<string | undefined>>}
 */
async function keysInUse() {
  try {
    return new Set((await navigator.locks.query()).held?.map((lock) => lock.name));
  } catch {
    return new Set(); // a page served by plain HTTP has no locks
  }
}

export class Mirror {
  /** @param {Files} files */
  constructor(files) {
    this.files = files;
    /** @type {Map<string, number>} The file's inode when it was last mirrored. Each write makes a new one. */
    this.inodes = new Map();
    /** @type {Set<string>} */
    this.lockedKeys = new Set();
    this.hasFailed = false;
    files.mkdirTree(config + folders[1]);
    addEventListener("storage", ({key, newValue}) => {
      if (key === "heapbeat/settings.yaml" && newValue) this.takeIn(key, newValue);
      else if (key && !newValue && this.lockedKeys.has(key)) this.inodes.delete(key); // it is still needed here
    });
  }

  /** @type {(key: string, stored: string) => void} */
  takeIn(key, stored) {
    const cut = stored.indexOf("\n");
    const time = Number(stored.slice(0, cut));
    this.files.writeFile(config + key, stored.slice(cut + 1));
    this.files.utime(config + key, time, time);
    this.inodes.set(key, this.files.stat(config + key).ino);
  }

  async load() {
    const inUse = await keysInUse();
    try {
      for (const [key, stored] of Object.entries(localStorage)) {
        if (/^heapbeat\/(settings|recovery\/\w+)\.yaml$/.test(key) && !inUse.has(key)) this.takeIn(key, stored);
      }
    } catch {
      this.hasFailed = true;
    }
  }

  /** @type {(key: string) => void} */
  hold(key) {
    if (!key.startsWith(folders[1]) || this.lockedKeys.has(key)) return;
    this.lockedKeys.add(key);
    navigator.locks?.request(key, () => new Promise(() => {})).catch(() => {});
  }

  store() {
    const keys = folders.flatMap((folder) =>
      this.files.readdir(config + folder).flatMap((name) => (name.endsWith(".yaml") ? [folder + name] : [])));
    try {
      for (const key of keys) {
        const inode = this.files.stat(config + key).ino;
        if (this.inodes.get(key) === inode) continue;
        this.inodes.set(key, inode);
        this.hold(key);
        localStorage.setItem(key, `${Date.now()}\n${new TextDecoder().decode(this.files.readFile(config + key))}`);
        if (this.lockedKeys.has(key)) this.hasFailed = false;
      }
      // Only now, so that work that has just been restored is never in neither place.
      for (const key of [...this.inodes.keys()].filter((known) => !keys.includes(known))) {
        this.inodes.delete(key);
        if (!this.hasFailed) localStorage.removeItem(key);
      }
    } catch {
      this.hasFailed = true;
    }
  }
}
