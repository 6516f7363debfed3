/** @import { Choices, Table } from "./types.js" */
import { find, onPress } from "./dom.js";
import { show } from "./language.js";
import { recall, remember } from "./storage.js";

/** Long enough to follow the computer's moves. */
const PAUSE = matchMedia("(prefers-reduced-motion)").matches ? 30 : 650;

/**
 * What both games do around their table: start from the form, save, resume, and wait for the
 * computer.
 * @template {Table} T
 */
export class Session {
  #timer = 0;

  /**
   * @param {string} name
   * @param {{ start(choices: string, key: Uint8Array): T, load(text: string): T }} tables
   * @param {() => void} draw
   */
  constructor(name, tables, draw) {
    this.name = name;
    this.tables = tables;
    this.draw = draw;
    this.section = find(document, `#${name}-game`, HTMLElement);
    this.status = find(this.section, ".status", HTMLElement);
    this.rules = find(this.section, ".rules", HTMLElement);
    this.form = find(this.section, "form", HTMLFormElement);
    this.table = this.#resume() ?? this.#start(this.#readForm());
    remember(name, this.table.save());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  /**
   * Fills in the form, and makes the button that starts again keep the rules in play.
   * @param {() => Choices} choices
   */
  follow(choices) {
    const current = choices();
    for (const field of this.#fields()) {
      const value = current[field.name] ?? "";
      if (typeof value === "string") field.value = value;
      else if (field instanceof HTMLInputElement) field.checked = value;
    }
    onPress(find(this.section, ".again", HTMLElement), () => this.#replace(this.#start(choices())));
  }

  /** @param {(table: T) => void} change */
  act(change) {
    change(this.table);
    remember(this.name, this.table.save());
    this.redraw();
  }

  redraw() {
    clearTimeout(this.#timer);
    this.draw();
  }

  /**
   * Does something soon, unless the table is drawn again first.
   * @param {() => void} action
   * @param {number} pause
   */
  later(action, pause) {
    this.#timer = setTimeout(action, pause);
  }

  awaitComputer() {
    this.later(() => this.act((table) => table.playComputer()), PAUSE);
  }

  #resume() {
    const saved = recall(this.name);
    try {
      return saved === null ? null : this.tables.load(saved);
    } catch {
      show(find(document, "#notice", HTMLElement), "damaged");
      return null;
    }
  }

  /** @param {Choices} choices */
  #start(choices) {
    return this.tables.start(JSON.stringify(choices), crypto.getRandomValues(new Uint8Array(32)));
  }

  /** @param {T} table */
  #replace(table) {
    show(find(document, "#notice", HTMLElement), "");
    this.act((old) => {
      old.free();
      this.table = table;
    });
  }

  #submit() {
    const refusal = find(this.form, ".refusal", HTMLElement);
    try {
      this.#replace(this.#start(this.#readForm()));
    } catch (error) {
      show(refusal, error instanceof Error ? error.message : String(error));
      return;
    }
    show(refusal, "");
    find(this.section, "details", HTMLDetailsElement).open = false;
    find(this.section, "summary", HTMLElement).focus();
  }

  #fields() {
    return [...this.form.elements].filter((it) => it instanceof HTMLInputElement || it instanceof HTMLSelectElement);
  }

  /** @returns {Choices} */
  #readForm() {
    const entries = this.#fields().map((field) => {
      if (field instanceof HTMLSelectElement) return [field.name, field.value || null];
      return [field.name, field.type === "checkbox" ? field.checked : field.value];
    });
    return Object.fromEntries(entries);
  }
}
