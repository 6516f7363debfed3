/** @import { Choices, Kind, Table } from "./types.js" */
import { labelNameOf } from "./language.js";
import { Shelf } from "./shelf.js";
import { Slot } from "./slot.js";
import { recall, remember } from "./storage.js";

/**
 * All the games of one kind: the one on the table, and one more for each other set of rules.
 * @template {Table} T
 */
export class SavedGames {
  #kind;
  #slot;
  /** The games that were left for other rules. */
  #kept;
  /** The games that New game replaced. */
  #replaced;
  /** The name of a label that says what went wrong with loading or saving, if anything did. */
  notice = "";

  /**
   * @param {Kind<T>} kind
   * @param {Choices} firstChoices what to start, if no game is stored
   */
  constructor(kind, firstChoices) {
    this.#kind = kind;
    this.#slot = new Slot(kind.name);
    this.#kept = new Shelf(this.#slot, "kept");
    this.#replaced = new Shelf(this.#slot, "replaced");
    const resumed = this.#resume();
    this.table = resumed ?? this.start(firstChoices);
    if (!resumed) this.save();
    this.#shelvePrevious();
  }

  /**
   * A table's rules and settings, as the form would show them.
   * @returns {Choices}
   */
  choices(table = this.table) {
    return JSON.parse(table.choices());
  }

  /** The id of a table's rules. */
  id(table = this.table) {
    return this.#kind.idOf(this.choices(table));
  }

  /** The ids of all the rules that have a game, some of them more than once. */
  ids() {
    return [this.id(), ...this.#kept.ids(), ...this.#replaced.ids()];
  }

  /**
   * A new game, which is not yet on the table. It throws if the choices are refused.
   * @param {Choices} choices
   */
  start(choices) {
    const key = crypto.getRandomValues(new Uint8Array(32));
    return this.#kind.tables.start(JSON.stringify(choices), key);
  }

  /** Saves the game on the table, and returns whether the browser stored it. */
  save() {
    // The shelves go first, since until then the slot holds the only copy of a game just left.
    const isSaved =
      this.#kept.flush() && this.#replaced.flush() && this.#slot.write(this.table.save());
    if (!isSaved) this.notice = this.#slot.isLocked ? "newer" : "notSaved";
    return isSaved;
  }

  /** Saves a change that the player has made. By playing on, they have dismissed any notice. */
  commit() {
    this.notice = "";
    this.save();
  }

  /** Takes up what another browser tab has saved, and returns whether there was anything. */
  catchUp() {
    if (!this.#slot.hasChanged()) return false;
    const table = this.#resume();
    if (table) this.#putOnTable(table);
    return true;
  }

  /**
   * Goes to the game that is kept for some rules, or starts one. Returns whether it could.
   * @param {string} id
   * @param {Choices} choices what to start, if nothing is kept
   */
  open(id, choices) {
    this.notice = "";
    if (id === this.id()) return true;
    const kept = this.#load(this.#kept.get(id));
    if (kept.problem === "newer") {
      this.notice = "cannotOpen";
      return false;
    }
    const table = kept.table ?? this.start(choices);
    this.notice = kept.problem;
    this.#kept.put(this.id(), this.table.save());
    this.#putOnTable(table);
    if (this.save()) this.#kept.put(id, null);
    return true;
  }

  /**
   * Goes to the game for the chosen rules, and gives it the chosen settings. It throws if the
   * choices are refused.
   * @param {Choices} choices
   */
  apply(choices) {
    // The same rules can be typed in many ways, so their id is read from a game that has them.
    const trial = this.start(choices);
    const id = this.id(trial);
    trial.free();
    if (!this.open(id, choices)) return;
    if (this.table.wouldRewrite?.(JSON.stringify(choices))) {
      this.replace(this.start(choices));
    } else {
      this.table.adopt(JSON.stringify(choices));
      this.save();
    }
  }

  /**
   * Puts another game under the same rules on the table. The one there can be brought back.
   * @param {T} table
   */
  replace(table) {
    if (this.table.hasBegun()) this.#replaced.put(this.id(), this.table.save());
    this.#putOnTable(table);
    this.commit();
  }

  canBringBack() {
    return this.#replaced.get(this.id()) !== null;
  }

  /** Swaps the game on the table for the last one that was replaced under its rules. */
  bringBack() {
    const { table } = this.#load(this.#replaced.get(this.id()));
    if (!table) {
      this.notice = "cannotOpen";
      return;
    }
    this.#replaced.put(this.id(), null);
    this.replace(table);
  }

  #resume() {
    const { table, problem } = this.#load(this.#slot.read());
    this.notice = problem;
    this.#slot.isLocked = problem === "newer";
    return table;
  }

  /**
   * Reads a stored game. A damaged one is copied aside, since it is about to be written over.
   * @param {string | null} text
   * @returns {{ table: T | null, problem: "" | "newer" | "damaged" }}
   */
  #load(text) {
    if (text === null) return { table: null, problem: "" };
    try {
      return { table: this.#kind.tables.load(text), problem: "" };
    } catch (error) {
      if (labelNameOf(error) === "newer") return { table: null, problem: "newer" };
      remember(`${this.#kind.name}.damaged`, text);
      return { table: null, problem: "damaged" };
    }
  }

  /** Release 1.1 kept one replaced game for all rules together. This moves it to a shelf. */
  #shelvePrevious() {
    const key = `${this.#kind.name}.previous`;
    const text = recall(key);
    const { table } = this.#load(text);
    if (!table) return;
    const id = this.id(table);
    table.free();
    const hasAnotherGame = id === this.id() || this.#kept.get(id) !== null;
    const shelf = hasAnotherGame ? this.#replaced : this.#kept;
    if (shelf.put(id, text)) remember(key, null);
  }

  /** @param {T} table */
  #putOnTable(table) {
    this.table.free();
    this.table = table;
  }
}
