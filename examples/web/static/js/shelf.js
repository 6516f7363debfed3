import { keysUnder, recall, remember } from "./storage.js";

/** Saved games that are not on the table, one for each set of rules. */
export class Shelf {
  #prefix;
  #slot;
  /**
   * What could not be stored, and so lasts only as long as this tab.
   * @type {Map<string, string | null>}
   */
  #unsaved = new Map();

  /**
   * @param {import("./slot.js").Slot} slot while this is locked, nothing is stored here either
   * @param {string} name
   */
  constructor(slot, name) {
    this.#slot = slot;
    this.#prefix = `${slot.name}.${name}.`;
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
    const isStored = !this.#slot.isLocked && remember(this.#prefix + id, text);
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
