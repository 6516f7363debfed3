import { recall, remember } from "./storage.js";

/** One game's place in storage, which other tabs and other releases may write to as well. */
export class Slot {
  /** What this tab last read there or wrote. */
  #seen = /** @type {string | null} */ (null);
  /** Set while it holds a game that this release must not replace. */
  locked = false;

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
    const saved = !this.locked && remember(this.name, text);
    if (saved) this.#seen = text;
    return saved;
  }
}
