/** @import { Game } from "./types.js" */
import { find } from "./dom.js";
import { titleOf } from "./voice.js";

/** The list of the named games, and of every other set of rules that has a game. */
export class Picker {
  #list;
  #game;

  /**
   * @param {HTMLElement} section
   * @param {Pick<Game<unknown>, "names" | "rulesOf" | "label">} game
   * @param {(id: string) => void} pick
   * @param {() => void} leave moves the focus on
   */
  constructor(section, game, pick, leave) {
    this.#list = find(section, ".picker", HTMLSelectElement);
    this.#game = game;
    // Each arrow key changes a closed list, so the focus stays for whoever is walking through it.
    let isWalking = false;
    this.#list.addEventListener("keydown", (event) => (isWalking = /^(Arrow|Page|Home|End)/.test(event.key) && !event.altKey));
    for (const type of ["keyup", "pointerdown", "blur"]) this.#list.addEventListener(type, () => (isWalking = false));
    this.#list.addEventListener("change", () => {
      pick(this.#list.value);
      if (!isWalking) leave();
    });
  }

  /**
   * @param {string} current
   * @param {string[]} kept
   */
  draw(current, kept) {
    const { names, rulesOf, label } = this.#game;
    const ids = [...new Set([...names, ...[current, ...kept].sort()])];
    const options = ids.map((id) => new Option(names.includes(id) ? titleOf(id) : label(rulesOf(id)), id));
    // New options would close the list under a player who has it open while the computer moves.
    const isSame = options.length === this.#list.length && options.every((it, place) => it.isEqualNode(this.#list.options[place]));
    if (!isSame) this.#list.replaceChildren(...options);
    this.#list.value = current;
  }
}
