/** @import { Choices, Kind, Table } from "./types.js" */
import { labelNameOf } from "./language.js";
import { Shelf } from "./shelf.js";
import { recall, remember } from "./storage.js";

/** How many unfinished games can be brought back, for each set of rules. */
const MAX_REPLACED = 8;

/**
 * `isNewer` marks those that were left later than the game which is now on the table.
 * @typedef {{ text: string, isOver: boolean, isNewer?: boolean }} Replaced
 */

/**
 * All the games of one kind. Each set of rules has one game in play, which every browser tab that
 * shows those rules shares. A copy of the one that was saved last says where the next visit starts,
 * but a browser tab that is reloaded goes back to its own rules.
 * @template {Table} T
 */
export class SavedGames {
  #kind;
  /** The game in play, for each set of rules. */
  #kept;
  /** The games that New game replaced, latest first, as the JSON of a list. */
  #replaced;
  /**
   * What this browser tab last read or wrote of the game on the table.
   * @type {string | null}
   */
  #seen = null;
  /** The name of a label that says what went wrong with loading or saving, if anything did. */
  notice = "";

  /**
   * @param {Kind<T>} kind
   * @param {Choices} firstChoices what to start, if no game is stored
   */
  constructor(kind, firstChoices) {
    this.#kind = kind;
    this.#kept = new Shelf(`${kind.name}.kept`);
    this.#replaced = new Shelf(`${kind.name}.replaced`);
    // The copy overrules the shelf, since an earlier release kept its game in play nowhere else.
    const latest = this.#resume(recall(kind.name));
    const ownId = recall(kind.name, "sessionStorage");
    const isAnothers = latest && ownId !== null && this.id(latest) !== ownId;
    const own = isAnothers ? this.#resume(this.#kept.get(ownId)) : null;
    const resumed = own ?? latest ?? this.#resume(this.#kept.get(kind.namedGames[0]));
    /** @type {T} */
    this.table = resumed ?? this.start(firstChoices);
    this.save();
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

  /** The ids of all the rules that have a game. */
  ids() {
    return this.#kept.ids();
  }

  /**
   * A new game, which is not yet on the table. It throws if the choices are refused.
   * @param {Choices} choices
   */
  start(choices) {
    const key = crypto.getRandomValues(new Uint8Array(32));
    return this.#kind.tables.start(JSON.stringify(choices), key);
  }

  /** Saves the game on the table. */
  save() {
    this.#seen = this.table.save();
    remember(this.#kind.name, this.id(), "sessionStorage");
    if (!this.table.hasBegun()) this.notePlayers();
    // The copy is written only once both shelves are stored, so that it never replaces a game that
    // is nowhere else.
    const isKept = this.#kept.put(this.id(), this.#seen) && this.#kept.flush();
    const isSaved = this.#replaced.flush() && isKept && remember(this.#kind.name, this.#seen);
    if (!isSaved) this.notice = this.#kept.isLocked ? "newer" : "notSaved";
  }

  /** Notes who is playing, and at what level, for the next unplayed game that is picked. */
  notePlayers() {
    remember(`${this.#kind.name}.players`, JSON.stringify(this.choices(), this.#kind.players));
  }

  /** Saves a change that the player has made. By playing on, they have dismissed any notice. */
  commit() {
    this.notice = "";
    this.save();
  }

  /** Takes up what another browser tab has saved of this game, and returns whether it had. */
  catchUp() {
    const text = this.#kept.get(this.id());
    if (text === null || text === this.#seen) return false;
    this.#seen = text;
    const table = this.#resume(text);
    if (table) this.#putOnTable(table);
    return true;
  }

  /**
   * Goes to a game in the list. If it is a named one that nobody has played, it takes the players
   * and the level that were last chosen.
   * @param {string} id
   * @param {Choices} earlier the choices of the game that is left
   */
  pick(id, earlier) {
    const players = JSON.parse(recall(`${this.#kind.name}.players`) ?? "{}");
    const isOpen = this.#open(id, { ...earlier, ...this.#kind.rulesOf(id) });
    if (!isOpen || this.table.hasBegun() || !this.#kind.namedGames.includes(id)) return;
    this.table.adopt(JSON.stringify({ ...this.choices(), ...players }));
    this.save();
  }

  /**
   * Goes to the game that is kept for some rules, or starts one. Returns whether it could.
   * @param {string} id
   * @param {Choices} choices what to start, if nothing is kept
   */
  #open(id, choices) {
    this.notice = "";
    if (id === this.id()) return true;
    const kept = this.#load(this.#kept.get(id));
    if (kept.problem === "newer") {
      this.notice = "cannotOpen";
      return false;
    }
    const table = kept.table ?? this.start(choices);
    this.notice = kept.problem;
    this.#putOnTable(table);
    this.save();
    return true;
  }

  /**
   * Goes to the game for the chosen rules, and gives it the chosen settings. It throws if the
   * choices are refused.
   * @param {Choices} choices
   * @param {Choices} edits those that the player changed. A game in play takes up these and the level.
   */
  apply(choices, edits) {
    if (!this.#open(this.#kind.idOf(this.#tidied(choices)), choices)) return;
    const changes = { level: choices.level, ...edits };
    const wanted = this.table.hasBegun() ? { ...this.choices(), ...changes } : choices;
    // A finished game keeps the settings under which it was played.
    const relabels =
      this.table.isOver() && JSON.stringify(this.#tidied(wanted)) !== this.table.choices();
    if (relabels || this.table.wouldRewrite?.(JSON.stringify(wanted))) {
      this.replace(this.start(wanted));
    } else {
      this.table.adopt(JSON.stringify(wanted));
      this.save();
    }
    this.notePlayers();
  }

  /**
   * The same rules can be typed in many ways, so they are read back from a game that has them. It
   * throws if the choices are refused.
   * @param {Choices} choices
   */
  #tidied(choices) {
    const trial = this.start(choices);
    const tidied = this.choices(trial);
    trial.free();
    return tidied;
  }

  /**
   * Puts another game under the same rules on the table. The one there can be brought back.
   * @param {T} table
   */
  replace(table) {
    const games = [...this.#ifBegun(this.table), ...this.#replacedUnder(this.id())];
    for (const game of games) game.isNewer = false;
    // The two sorts are counted apart, so that a finished game never pushes out an unfinished one.
    const unfinished = games.filter(({ isOver }) => !isOver).slice(0, MAX_REPLACED);
    const finished = games.find(({ isOver }) => isOver);
    const staying = games.filter((game) => game === finished || unfinished.includes(game));
    this.#setReplaced(this.id(), staying);
    this.#putOnTable(table);
    this.commit();
  }

  /** Where the game on the table stands among all those under its rules. The oldest is 1. */
  placeAmongKept() {
    const others = this.#replacedUnder(this.id());
    return { place: others.filter(({ isNewer }) => !isNewer).length + 1, count: others.length + 1 };
  }

  /** Goes to the next older game, and from the oldest to the newest. They all keep their order. */
  bringBack() {
    const others = this.#replacedUnder(this.id());
    const next = others.find(({ isNewer }) => !isNewer) ?? others[0];
    if (!next) return;
    const { table, problem } = this.#load(next.text);
    const newer = others.filter(({ isNewer }) => isNewer).length;
    if (table) others.splice(newer, 0, ...this.#ifBegun(this.table));
    const place = others.indexOf(next);
    // A damaged game has been copied aside, so only one from a newer release stays in the list.
    const staying = others.map((game, index) => ({ ...game, isNewer: index <= place }));
    if (problem !== "newer") staying.splice(place, 1);
    this.#setReplaced(this.id(), staying);
    if (table) this.#putOnTable(table);
    this.commit();
    if (!table) this.notice = "cannotOpen";
  }

  /**
   * Takes some other rules off the list. Their game can be brought back if they are chosen again.
   * @param {string} id
   */
  remove(id) {
    const { table } = this.#load(this.#kept.get(id));
    if (!table || id === this.id()) return;
    if (this.#setReplaced(id, [...this.#ifBegun(table), ...this.#replacedUnder(id)])) {
      this.#kept.put(id, null);
    }
    table.free();
  }

  /**
   * A game as an entry for the list of replaced ones. One that nobody has played makes none.
   * @param {T} table
   * @returns {Replaced[]}
   */
  #ifBegun(table) {
    return table.hasBegun() ? [{ text: table.save(), isOver: table.isOver() }] : [];
  }

  /**
   * @param {string} id
   * @returns {Replaced[]}
   */
  #replacedUnder(id) {
    const text = this.#replaced.get(id);
    if (text === null) return [];
    try {
      const list = JSON.parse(text);
      if (list.every((/** @type {Replaced} */ game) => game.text)) return list;
    } catch {
      // Release 1.3 stored one game here, and no list. Damaged text is refused when it is loaded.
    }
    return [{ text, isOver: false }];
  }

  /**
   * @param {string} id
   * @param {Replaced[]} games
   */
  #setReplaced(id, games) {
    return this.#replaced.put(id, games.length > 0 ? JSON.stringify(games) : null);
  }

  /**
   * Reads a game that saving would write over. If a newer release stored it, nothing more is saved.
   * @param {string | null} text
   */
  #resume(text) {
    const { table, problem } = this.#load(text);
    this.notice ||= problem;
    if (problem === "newer") this.#kept.isLocked = this.#replaced.isLocked = true;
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
    const isMoved = this.#kept.get(id)
      ? this.#setReplaced(id, [...this.#replacedUnder(id), ...this.#ifBegun(table)])
      : this.#kept.put(id, text);
    table.free();
    if (isMoved) remember(key, null);
  }

  /** @param {T} table */
  #putOnTable(table) {
    this.table.free();
    this.table = table;
  }
}
