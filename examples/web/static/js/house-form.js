// The parts of the form for 21 that depend on each other.

import { standTotals } from "../pkg/tally_games_web.js";
import { find } from "./dom.js";
import { labels, text } from "./language.js";

const STAND_AT = "stand-at-";

/** @param {string} level */
export function levelName(level) {
  return level.startsWith(STAND_AT) ? labels().standsAt(level.slice(STAND_AT.length)) : text(level);
}

export function openHouseForm() {
  const form = find(document, "#twenty-one-game form", HTMLFormElement);
  const [level, target, faces] = ["level", "target", "faces"].map((name) => find(form, `[name=${name}]`, HTMLSelectElement));
  const points = find(form, "[name=points]", HTMLInputElement);
  const listed = () => points.value.normalize("NFKC").split(/[\s,;、]+/).filter(Boolean);

  /**
   * Offers only totals that make sense for the target.
   * @param {boolean} isInPlay whether the chosen level must stay whatever it is
   */
  function offerLevels(isInPlay) {
    const [chosen, place] = [level.value, level.selectedIndex];
    const standing = [...standTotals(Number(target.value))].map((total) => STAND_AT + total);
    const levels = new Set(["random", ...standing, ...(isInPlay && chosen !== "expert" ? [chosen] : []), "expert"]);
    level.replaceChildren(...[...levels].map((it) => new Option(levelName(it), it)));
    if (levels.has(chosen)) level.value = chosen;
    else level.selectedIndex = Math.min(place, standing.length);
  }

  function showFaces() {
    faces.value = { "11,12,13": "", "10,10,10": "10" }[listed().slice(10).join()] ?? "other";
  }

  target.addEventListener("change", () => offerLevels(false));
  points.addEventListener("input", showFaces);
  faces.addEventListener("change", () => {
    points.value = [...listed().slice(0, 10), faces.value === "10" ? "10,10,10" : "11,12,13"].join();
  });
  return {
    filled() {
      offerLevels(true);
      showFaces();
    },
    relabel() {
      for (const option of level.options) option.text = levelName(option.value);
    },
  };
}
