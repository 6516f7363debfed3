/** @import { Choices, Game, Table } from "./types.js" */
import { find, onPress } from "./dom.js";
import { fillForm, readForm } from "./panel.js";
import { forgetTyping } from "./keys.js";
import { show } from "./language.js";
import { Picker } from "./picker.js";
import { Shelf } from "./shelf.js";
import { Slot } from "./slot.js";
import { recall, remember } from "./storage.js";

/** Long enough to follow the computer's moves. */
const PAUSE = matchMedia("(prefers-reduced-motion)").matches ? 30 : 650;

/** @type {(error: unknown) => string} */
const keyOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * What every tab of the page does around its table: keep a game for each set of rules, follow the
 * browser's other tabs, and wait for the computer.
 * @template {Table} T
 */
export class Session {
  #timer = 0;
  /** The game on the table. */
  #slot;
  /** The games that were left for other rules. */
  #kept;
  /** The games that New game replaced. */
  #replaced;
  #picker;
  #panel;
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
    this.#kept = new Shelf(this.#slot, "kept");
    this.#replaced = new Shelf(this.#slot, "replaced");
    this.section = find(document, `#${name}-game`, HTMLElement);
    this.status = this.part(".status");
    this.form = find(this.section, "form", HTMLFormElement);
    this.refusal = this.part(".refusal");
    this.#panel = find(this.section, "details", HTMLDetailsElement);
    this.#picker = new Picker(this.section, game, (id) => this.#pick(id), () => this.#focusBoard());
    const resumed = this.#resume();
    this.table = resumed ?? this.#start({ ...readForm(this.form), ...game.rulesOf(game.names[0]) });
    if (!resumed) this.#save();
    this.#shelvePrevious();

    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#applyForm();
    });
    this.form.addEventListener("input", () => show(this.refusal, ""));
    this.#panel.addEventListener("toggle", () => {
      if (!this.#panel.open) this.#fillForm();
    });
    for (const button of this.section.querySelectorAll(".again")) {
      onPress(button, () => this.replace(() => this.#start(this.choices())));
    }
    onPress(this.part(".restore"), () => this.#bringBack());
    addEventListener("storage", () => this.#catchUp());
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.section, selector, HTMLElement);
  }

  /**
   * A table's rules and settings, as the form would show them.
   * @returns {Choices}
   */
  choices(table = this.table) {
    return JSON.parse(table.choices());
  }

  /**
   * Changes the game, unless another tab has moved on: the player has not seen that position yet.
   * @param {(table: T) => string | undefined | void} change it returns why, if it is refused
   */
  act(change) {
    if (this.#catchUp()) return;
    const refused = change(this.table);
    if (refused) this.status.textContent = refused;
    else this.#commit();
  }

  /**
   * Puts another game under the same rules on the table. The one there can be brought back.
   * @param {() => T} make
   */
  replace(make) {
    if (this.#catchUp()) return;
    const table = make();
    if (this.table.hasBegun()) this.#replaced.put(this.#id(), this.table.save());
    this.#use(table);
    this.#commit();
  }

  redraw() {
    clearTimeout(this.#timer);
    forgetTyping();
    const hadFocus = this.section.contains(document.activeElement);
    const { rules, status, isWaiting, isOver } = this.game.draw();
    this.part(".rules").textContent = rules;
    this.status.textContent = status;
    this.section.dataset.turn = isOver ? "" : isWaiting ? "computer" : "you";
    // Edits in the open panel must outlast a move.
    if (this.#filled !== this.table.choices()) this.#fillForm();
    this.#picker.draw(this.#id(), [...this.#kept.ids(), ...this.#replaced.ids()]);
    this.part(".restore").hidden = this.#replaced.get(this.#id()) === null;
    if (!this.section.hidden) show(find(document, "#notice", HTMLElement), this.notice);

    const focused = document.activeElement;
    if (hadFocus && (!this.section.contains(focused) || focused?.closest("[hidden]"))) this.#focusBoard();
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

  /** The felt itself takes the focus, so that a second Enter plays nothing. */
  #focusBoard() {
    this.part(".felt").focus({ preventScroll: true });
  }

  #id(table = this.table) {
    return this.game.idOf(this.choices(table));
  }

  #fillForm() {
    this.#filled = this.table.choices();
    fillForm(this.form, this.choices());
    show(this.refusal, "");
    this.game.filled?.();
  }

  #applyForm() {
    this.#catchUp();
    try {
      const choices = { ...this.choices(), ...readForm(this.form) };
      const wanted = this.game.adjust?.(choices) ?? choices;
      const fresh = this.#start(wanted);
      const id = this.#id(fresh);
      fresh.free();
      if (this.#open(id, wanted)) {
        this.table.adopt(JSON.stringify(wanted));
        this.#save();
      }
    } catch (error) {
      show(this.refusal, keyOf(error));
      this.refusal.scrollIntoView({ block: "nearest" });
      return;
    }
    this.#panel.open = false;
    this.redraw();
    this.#focusBoard();
    this.section.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} id */
  #pick(id) {
    this.#catchUp();
    try {
      this.#open(id, { ...this.choices(), ...this.game.rulesOf(id) });
    } catch (error) {
      this.notice = keyOf(error);
    }
    this.redraw();
  }

  /**
   * Goes to the game that is kept for some rules, or starts one. Returns whether it could.
   * @param {string} id
   * @param {Choices} choices what to start, if nothing is kept
   */
  #open(id, choices) {
    this.notice = "";
    if (id === this.#id()) return true;
    const kept = this.#load(this.#kept.get(id));
    if (this.notice === "newer") {
      this.notice = "cannotOpen";
      return false;
    }
    const table = kept ?? this.#start(choices);
    this.#kept.put(this.#id(), this.table.hasBegun() ? this.table.save() : null);
    this.#use(table);
    if (this.#save()) this.#kept.put(id, null);
    return true;
  }

  #bringBack() {
    if (this.#catchUp()) return;
    const table = this.#load(this.#replaced.get(this.#id()));
    if (table) {
      this.#replaced.put(this.#id(), null);
      this.replace(() => table);
    } else {
      this.notice = "cannotOpen";
      this.redraw();
    }
  }

  /** Release 1.1 kept one replaced game for all rules together, under this name. */
  #shelvePrevious() {
    const name = `${this.name}.previous`;
    const [text, notice] = [recall(name), this.notice];
    const table = this.#load(text);
    this.notice = notice;
    if (!table) return;
    const id = this.#id(table);
    table.free();
    const shelf = id === this.#id() || this.#kept.get(id) !== null ? this.#replaced : this.#kept;
    if (shelf.put(id, text)) remember(name, null);
  }

  #commit() {
    this.notice = "";
    this.#save();
    this.redraw();
  }

  /** The shelves go first, since until then the slot holds the only stored copy of a game just left. */
  #save() {
    const isSaved = this.#kept.flush() && this.#replaced.flush() && this.#slot.write(this.table.save());
    if (!isSaved) this.notice = this.#slot.locked ? "newer" : "notSaved";
    return isSaved;
  }

  /**
   * If the game cannot be read, the notice says why.
   * @param {string | null} saved
   */
  #load(saved) {
    try {
      return saved === null ? null : this.game.tables.load(saved);
    } catch (error) {
      this.notice = keyOf(error) === "newer" ? "newer" : "damaged";
      if (this.notice === "damaged") remember(`${this.name}.damaged`, saved);
      return null;
    }
  }

  #resume() {
    this.notice = "";
    const table = this.#load(this.#slot.read());
    this.#slot.locked = this.notice === "newer";
    return table;
  }

  /** Takes up what another tab has saved, and returns whether there was anything. */
  #catchUp() {
    if (!this.#slot.hasChanged()) return false;
    const table = this.#resume();
    if (table) this.#use(table);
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
    this.#filled = "";
  }
}
