/** @import { CardState } from "./types.js" */
import { enable, find } from "./dom.js";
import { mayAct } from "./presses.js";
import { Shelf } from "./shelf.js";

/**
 * The field for a stake, with its buttons for half and all. It offers what the game on the table
 * suggests. What the player puts there stays with that game, unchanged, until it is used.
 */
export class StakeField {
  #typed;
  #buttons;
  /** The id of the rules on the table. */
  #id = "";
  #isBeingFilled = false;

  /**
   * @param {HTMLElement} section
   * @param {() => void} place is called by Enter
   */
  constructor(section, place) {
    const input = find(section, ".stake input", HTMLInputElement);
    this.input = input;
    this.#typed = new Shelf(input.id);
    this.#buttons = ["half", "all"].map((it) => find(section, `.${it}`, HTMLButtonElement));
    for (const button of this.#buttons) {
      button.addEventListener("click", () => this.#fill(button.value || input.value));
    }
    input.addEventListener("beforeinput", (event) => {
      if (/\D/.test(event.data?.normalize("NFKC").trim() ?? "")) event.preventDefault();
    });
    // An input method's letters cannot be prevented, so they are taken out afterwards.
    input.addEventListener("input", () => this.#fill(input.value.normalize("NFKC")));
    input.addEventListener("focus", () => input.select());
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.repeat || !mayAct(event, this.#isBeingFilled)) return;
      // Whatever is typed next replaces this stake, whether or not it is refused.
      input.select();
      place();
    });
  }

  /** @param {string} text */
  #fill(text) {
    this.input.value = text.replace(/\D/g, "");
    this.#typed.put(this.#id, this.input.value);
    this.#isBeingFilled = true;
  }

  /** Lets the game suggest the next stake. */
  clear() {
    this.#typed.put(this.#id, null);
    this.#isBeingFilled = false;
  }

  /**
   * @param {string} id
   * @param {CardState} state
   */
  draw(id, { stake, halfAndAll }) {
    this.#id = id;
    for (const [place, button] of this.#buttons.entries()) {
      button.value = halfAndAll?.[place] ?? "";
      enable(button, halfAndAll !== null);
    }
    const typed = this.#typed.get(id);
    this.input.value = typed ?? stake ?? this.input.value;
    if (typed !== null || document.activeElement !== this.input) return;
    // The next person's typing replaces what is offered. During a hand, a phone's keys make way.
    if (halfAndAll) this.input.select();
    else this.input.blur();
  }
}
