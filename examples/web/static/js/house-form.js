import { standTotals } from "../pkg/tally_games_web.js";
import { find, setOptions } from "./dom.js";
import { label, labels } from "./language.js";

const STAND_AT = "stand-at-";

/** Where the jack, queen and king begin in the list of points. */
const FIRST_FACE = 10;

/** @param {string} level */
export function levelName(level) {
  if (level.startsWith(STAND_AT)) return labels().standsAt(level.slice(STAND_AT.length));
  return label(level);
}

/**
 * The fields of the form for 21 that depend on each other. The levels follow the target, and the
 * list for the faces is a shortcut to the last three points.
 */
export class HouseForm {
  #level;
  #target;
  #faces;
  #points;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#level = find(form, "[name=level]", HTMLSelectElement);
    this.#target = find(form, "[name=target]", HTMLSelectElement);
    this.#faces = find(form, "[name=faces]", HTMLSelectElement);
    this.#points = find(form, "[name=points]", HTMLInputElement);
    this.#target.addEventListener("input", () => this.#fitLevelToTarget());
    this.#faces.addEventListener("input", () => {
      const numbers = this.#listedPoints().slice(0, FIRST_FACE);
      this.#points.value = [...numbers, this.#faces.value].join();
    });
  }

  adapt() {
    this.#offerLevels(this.#level.value);
    this.#faces.value = this.#listedPoints().slice(FIRST_FACE).join();
    if (this.#faces.selectedIndex < 0) this.#faces.value = "other";
  }

  /** A level that stands at a total gives way to the one in its place for the new target. */
  #fitLevelToTarget() {
    if (!this.#level.value.startsWith(STAND_AT)) return;
    const levels = ["random", ...this.#standingLevels()];
    this.#offerLevels(levels[Math.min(this.#level.selectedIndex, levels.length - 1)]);
  }

  /** @param {string} chosen is offered even if it does not suit the target, as in a saved match */
  #offerLevels(chosen) {
    const levels = ["random", ...this.#standingLevels(), "expert"];
    if (!levels.includes(chosen)) levels.push(chosen);
    const options = levels.map((level) => new Option(levelName(level), level));
    setOptions(this.#level, options);
    this.#level.value = chosen;
  }

  #standingLevels() {
    return Array.from(standTotals(Number(this.#target.value)), (total) => STAND_AT + total);
  }

  #listedPoints() {
    const words = this.#points.value.normalize("NFKC").split(/[\s,;、]+/);
    return words.filter((word) => word !== "");
  }
}
