import { recall, remember } from "./storage.js";

/** Where the game on the table is stored. Other browser tabs and releases may write there too. */
export class Slot {
  /**
   * What this browser tab last read there or wrote.
   * @type {string | null}
   */
  #seen = null;
  /** Set while it holds a game that this release must not replace. */
  isLocked = false;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  read() {
    this.#seen = recall(this.name);
    return this.#seen;
  }

  /** Whether another tab has written since. */
  hasChanged() {
    return recall(this.name) !== this.#seen;
  }

  /**
   * Returns whether it is saved.
   * @param {string} text
   */
  write(text) {
    const isSaved = !this.isLocked && remember(this.name, text);
    if (isSaved) this.#seen = text;
    return isSaved;
  }
}
