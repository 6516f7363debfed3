/** @import { Kind } from "./types.js" */
import { find, setOptions } from "./dom.js";
import { voice } from "./voice.js";

/** The keys that step through a closed list, and change its value each time. */
const WALKING_KEYS = /^(Arrow|Page|Home|End)/;

/** How long a pause ends such a walk, in milliseconds. The arrows then belong to the game. */
const PAUSE = 1000;

/** The list of the named games, and of every other set of rules that has a game. */
export class Picker {
  #list;
  #kind;
  #isWalking = false;
  #timer = 0;

  /**
   * @param {HTMLElement} section
   * @param {Kind<unknown>} kind
   * @param {object} actions
   * @param {(id: string) => void} actions.pick
   * @param {() => void} actions.leave moves the focus on, once the player has chosen
   */
  constructor(section, kind, { pick, leave }) {
    this.#list = find(section, ".picker", HTMLSelectElement);
    this.#kind = kind;
    this.#list.addEventListener("keydown", (event) => {
      this.#isWalking = WALKING_KEYS.test(event.key) && !event.altKey;
    });
    this.#list.addEventListener("pointerdown", () => (this.#isWalking = false));
    this.#list.addEventListener("blur", () => clearTimeout(this.#timer));
    this.#list.addEventListener("change", () => {
      pick(this.#list.value);
      clearTimeout(this.#timer);
      if (this.#isWalking) this.#timer = setTimeout(leave, PAUSE);
      else leave();
    });
  }

  /**
   * @param {string} current the id of the rules on the table
   * @param {string[]} played the ids of all the rules that have a game
   */
  draw(current, played) {
    const ids = new Set([...this.#kind.namedGames, ...[...played].sort()]);
    const options = [...ids].map((id) => new Option(this.#titleOf(id), id));
    setOptions(this.#list, options);
    this.#list.value = current;
  }

  /** @param {string} id */
  #titleOf(id) {
    if (this.#kind.namedGames.includes(id)) return voice().title(id);
    return this.#kind.describe(this.#kind.rulesOf(id));
  }
}
