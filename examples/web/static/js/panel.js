/** @import { Choices } from "./types.js" */
import { find } from "./dom.js";
import { labelNameOf, showLabel } from "./language.js";

/** The folding panel of rules and level. Its edits count only once they are applied. */
export class Panel {
  #details;
  #refusal;
  #adapt;
  /**
   * The choices of the game on the table.
   * @type {Choices}
   */
  #current = {};

  /**
   * @param {HTMLElement} section
   * @param {object} actions
   * @param {() => void} actions.apply is called by the Apply button
   * @param {() => void} actions.adapt is called whenever a field may have changed
   */
  constructor(section, { apply, adapt }) {
    this.form = find(section, "form", HTMLFormElement);
    this.#details = find(section, "details", HTMLDetailsElement);
    this.#refusal = find(this.form, ".refusal", HTMLElement);
    this.#adapt = adapt;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      apply();
    });
    this.form.addEventListener("input", () => {
      showLabel(this.#refusal, "");
      adapt();
    });
    this.#details.addEventListener("toggle", () => {
      if (!this.#details.open) this.#discardEdits();
    });
  }

  /** What the fields hold. An option without a value reads as `null`. */
  read() {
    /** @type {Choices} */
    const choices = {};
    for (const field of this.#fields()) {
      if (field instanceof HTMLSelectElement) choices[field.name] = field.value || null;
      else choices[field.name] = field.type === "checkbox" ? field.checked : field.value;
    }
    return choices;
  }

  /** The fields that the player has changed. */
  edits() {
    const fields = Object.entries(this.read());
    return Object.fromEntries(fields.filter(([name, value]) => value !== this.#current[name]));
  }

  /**
   * Shows the choices of the game on the table. Edits outlast a move, which does not change those.
   * @param {Choices} choices
   */
  draw(choices) {
    if (JSON.stringify(choices) === JSON.stringify(this.#current)) {
      this.#adapt();
    } else {
      this.#current = choices;
      this.#discardEdits();
    }
  }

  /** @param {unknown} error why the choices were refused */
  refuse(error) {
    showLabel(this.#refusal, labelNameOf(error));
    this.#refusal.scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#details.open = false;
  }

  #discardEdits() {
    for (const field of this.#fields()) {
      if (field.name in this.#current) fill(field, this.#current[field.name]);
    }
    showLabel(this.#refusal, "");
    this.#adapt();
  }

  #fields() {
    return [...this.form.querySelectorAll("input"), ...this.form.querySelectorAll("select")];
  }
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {Choices[string]} choice
 */
function fill(field, choice) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    field.checked = choice === true;
    return;
  }
  const value = String(choice ?? "");
  field.value = value;
  // A saved game may have a value that the list does not offer.
  if (field instanceof HTMLSelectElement && field.selectedIndex < 0) {
    field.add(new Option(value, value));
    field.value = value;
  }
}
