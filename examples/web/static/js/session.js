/** @import { Choices, Game, Table } from "./types.js" */
import { find, onPress } from "./dom.js";
import { fillForm, readForm } from "./form.js";
import { show } from "./language.js";
import { Slot } from "./slot.js";
import { recall, remember } from "./storage.js";

/** Long enough to follow the computer's moves. */
const PAUSE = matchMedia("(prefers-reduced-motion)").matches ? 30 : 650;

/** @type {(error: unknown) => string} */
const keyOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * What both games do around their table: start from the form, save, resume, follow other tabs,
 * and wait for the computer.
 * @template {Table} T
 */
export class Session {
  #timer = 0;
  #slot;
  /** The game that was last replaced before its end. */
  #previous;
  /** What the form was last filled in with. */
  #filled = "";
  /** The name of the message about this game, if any. */
  notice = "";

  /**
   * @param {string} name
   * @param {Game<T>} game
   */
  constructor(name, game) {
    this.name = name;
    this.game = game;
    this.#slot = new Slot(name);
    this.#previous = recall(`${name}.previous`);
    this.section = find(document, `#${name}-game`, HTMLElement);
    this.status = find(this.section, ".status", HTMLElement);
    this.rules = find(this.section, ".rules", HTMLElement);
    this.form = find(this.section, "form", HTMLFormElement);
    this.refusal = find(this.form, ".refusal", HTMLElement);
    const resumed = this.#resume();
    this.table = resumed ?? this.#start(readForm(this.form));
    if (!resumed) this.#save();

    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.startFromForm({ mayGoOn: true })) return;
      find(this.section, "details", HTMLDetailsElement).open = false;
      find(this.section, "summary", HTMLElement).focus({ preventScroll: true });
      find(this.section, ".felt", HTMLElement).scrollIntoView({ block: "nearest" });
    });
    this.form.addEventListener("input", () => show(this.refusal, ""));
    onPress(find(this.section, ".again", HTMLElement), () => this.startFromForm({}));
    onPress(find(this.section, ".restore", HTMLElement), () => this.#bringBack());
    addEventListener("storage", () => this.#catchUp());
  }

  /**
   * Changes the game, unless another tab has moved on: the player has not seen that position yet.
   * @param {(table: T) => void} change
   */
  act(change) {
    if (this.#catchUp()) return;
    change(this.table);
    this.notice = "";
    this.#save();
    this.redraw();
  }

  /**
   * Starts the game in the form, and returns whether it was accepted.
   * @param {{ mayGoOn?: boolean, changes?: Choices }} how `mayGoOn` lets a change of level keep the game
   */
  startFromForm({ mayGoOn, changes }) {
    this.#catchUp();
    const choices = { ...this.game.adjust(readForm(this.form)), ...changes };
    try {
      if (mayGoOn && this.table.changeLevel(JSON.stringify(choices))) this.act(() => {});
      else this.#replace(this.#start(choices));
      return true;
    } catch (error) {
      show(this.refusal, keyOf(error));
      find(this.section, "details", HTMLDetailsElement).open = true;
      this.refusal.scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  redraw() {
    clearTimeout(this.#timer);
    const choices = this.game.draw();
    // Edits that are not yet started must outlast a move.
    if (this.#filled !== JSON.stringify(choices)) {
      this.#filled = JSON.stringify(choices);
      fillForm(this.form, choices);
      show(this.refusal, "");
      this.game.filled();
    }
    find(this.section, ".restore", HTMLElement).hidden = this.#previous === null;
    if (!this.section.hidden) show(find(document, "#notice", HTMLElement), this.notice);
  }

  /**
   * Does something soon, unless the table is drawn again first.
   * @param {() => void} action
   * @param {number} pause
   */
  later(action, pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, pause);
  }

  awaitComputer() {
    this.later(() => {
      if (this.#catchUp()) return;
      this.table.playComputer();
      this.#save();
      this.redraw();
    }, PAUSE);
  }

  #save() {
    if (!this.#slot.write(this.table.save())) this.notice = this.#slot.locked ? "newer" : "notSaved";
  }

  #resume() {
    const saved = this.#slot.read();
    this.#slot.locked = false;
    try {
      return saved === null ? null : this.game.tables.load(saved);
    } catch (error) {
      this.#slot.locked = keyOf(error) === "newer";
      this.notice = this.#slot.locked ? "newer" : "damaged";
      if (!this.#slot.locked) remember(`${this.name}.damaged`, saved);
      return null;
    }
  }

  /** Takes up what another tab has saved, and returns whether there was anything. */
  #catchUp() {
    if (!this.#slot.hasChanged()) return false;
    this.notice = "";
    const table = this.#resume();
    if (table) this.#use(table);
    this.#previous = recall(`${this.name}.previous`);
    this.redraw();
    return true;
  }

  /** @param {Choices} choices */
  #start(choices) {
    return this.game.tables.start(JSON.stringify(choices), crypto.getRandomValues(new Uint8Array(32)));
  }

  /** @param {T} table */
  #use(table) {
    this.table.free();
    this.table = table;
  }

  /** @param {string | null} text */
  #setAside(text) {
    this.#previous = text;
    remember(`${this.name}.previous`, text);
  }

  /** @param {T} table */
  #replace(table) {
    if (this.table.isUnderWay()) this.#setAside(this.table.save());
    this.#use(table);
    this.#filled = "";
    this.notice = "";
    this.#save();
    this.redraw();
  }

  #bringBack() {
    if (this.#catchUp() || this.#previous === null) return;
    try {
      const table = this.game.tables.load(this.#previous);
      this.#setAside(null);
      this.#replace(table);
    } catch {
      this.notice = "cannotBringBack";
      this.redraw();
    }
  }
}
