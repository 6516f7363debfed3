// What 21 and the open table have in common: seats, a stake, moves and advice.

/** @import { CardState, Seat, Table } from "./types.js" */
/** @import { Session } from "./session.js" */
import { emptyPlace, faceDown, faceUp } from "./cards.js";
import { enable, find, make, onMove } from "./dom.js";
import { labels } from "./language.js";
import { keep } from "./storage.js";
import { voice } from "./voice.js";

/** @param {Seat} seat */
export function seatParts({ name, cards, hidden, total, coins, stake, isBanker, hasStood }) {
  const shown = [...cards.map(faceUp), ...Array.from({ length: hidden }, faceDown)];
  const tags = [isBanker && labels().banker, total && labels().total(total), stake && `${labels().stake} ${stake}`, hasStood && labels().stood];
  const purse = coins ? Object.assign(make("span", "coins", coins), { title: labels().coins(coins) }) : "";
  return [
    make("p", "", make("b", "", name), purse),
    make("div", "tags", ...tags.flatMap((tag) => (tag ? [make("span", "", tag)] : []))),
    make("ul", "hand", ...(shown.length > 0 ? shown : [emptyPlace()])),
  ];
}

/**
 * Every button keeps its place whether or not it applies, so that none appears under a finger.
 * @param {HTMLElement} section
 * @param {CardState} state
 */
export function drawControls(section, { legal, best, advice, isOver }) {
  for (const button of section.querySelectorAll("[data-move]")) {
    const move = button.getAttribute("data-move") ?? "";
    enable(button, legal.includes(move));
    button.classList.toggle("winning", move === best);
  }
  find(section, ".stake input", HTMLInputElement).readOnly = !legal.includes("stake");
  find(section, ".advice", HTMLElement).textContent = advice ?? "";
  find(section, ".felt .again", HTMLElement).hidden = !isOver;
}

/**
 * @template {Table} T
 * @param {Session<T>} session
 */
export function connectControls(session) {
  const stake = find(session.section, ".stake input", HTMLInputElement);
  const advise = find(session.section, ".tools input", HTMLInputElement);
  const deal = session.part("[data-move=stake]");
  keep(advise);
  advise.addEventListener("change", () => session.redraw());
  for (const button of session.section.querySelectorAll("[data-move]")) {
    onMove(button, () => {
      // While the computer is busy, a stake could be taken for a seat that is not being asked.
      if (session.section.dataset.turn === "computer") return;
      const move = button === deal ? `stake ${stake.value}` : (button.getAttribute("data-move") ?? "");
      session.act((table) => table.play(move, voice()));
    });
  }
  stake.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.repeat) return;
    event.preventDefault();
    deal.focus();
    deal.click();
  });
}
