import { keysUnder, recall, remember } from "./storage.js";

/** Stored texts, one for each set of rules. Other browser tabs may write here too. */
export class Shelf {
  #prefix;
  /** While this is set, nothing is stored. */
  isLocked = false;
  /**
   * What could not be stored, and so lasts only as long as this tab.
   * @type {Map<string, string | null>}
   */
  #unsaved = new Map();

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `${name}.`;
  }

  ids() {
    const ids = new Set([...keysUnder(this.#prefix), ...this.#unsaved.keys()]);
    return [...ids].filter((id) => this.get(id) !== null);
  }

  /** @param {string} id */
  get(id) {
    const unsaved = this.#unsaved.get(id);
    return unsaved === undefined ? recall(this.#prefix + id) : unsaved;
  }

  /**
   * Keeps a game, or with `null` removes it. Returns whether the browser stored that.
   * @param {string} id
   * @param {string | null} text
   */
  put(id, text) {
    const isStored = !this.isLocked && remember(this.#prefix + id, text);
    if (isStored) this.#unsaved.delete(id);
    else this.#unsaved.set(id, text);
    return isStored;
  }

  /** Tries again to store what was refused, and returns whether all is stored. */
  flush() {
    for (const [id, text] of [...this.#unsaved]) this.put(id, text);
    return this.#unsaved.size === 0;
  }
}
