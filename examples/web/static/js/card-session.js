/** @import { CardState, Kind, Seat, Table } from "./types.js" */
import { emptyPlace, faceDown, faceUp } from "./cards.js";
import { enable, make } from "./dom.js";
import { label, labels } from "./language.js";
import { Session } from "./session.js";
import { StakeField } from "./stake-field.js";

/**
 * What 21 and the open table have in common: a stake, buttons for the moves, and advice.
 * @template {Table} T
 * @extends {Session<T>}
 */
export class CardSession extends Session {
  #stake;
  #buttons;
  #isWaiting = false;

  /** @param {Kind<T>} kind */
  constructor(kind) {
    super(kind);
    this.#stake = new StakeField(this.section, () => this.#press("stake"));
    this.#buttons = this.section.querySelectorAll("[data-move]");
    for (const button of this.#buttons) {
      button.addEventListener("click", () => this.#press(button.getAttribute("data-move") ?? ""));
    }
  }

  /** @param {() => void} swap */
  swapGame(swap) {
    this.#stake.clear();
    super.swapGame(swap);
  }

  /** @param {string} move */
  accepted(move) {
    if (/^(stake|pass|leave)/.test(move)) this.#stake.clear();
  }

  /**
   * Every button keeps its place whether or not it applies, so that none appears under a finger.
   * @param {CardState} state
   */
  drawControls(state) {
    this.#isWaiting = state.isWaiting;
    for (const button of this.#buttons) {
      const move = button.getAttribute("data-move") ?? "";
      enable(button, state.legal.includes(move));
      button.classList.toggle("winning", move === state.best);
    }
    this.#stake.draw(this.games.id(), state);
    this.part(".advice").textContent = state.advice ?? "";
    this.part(".felt .again").hidden = !state.isOver;
  }

  /** @param {string} move */
  #press(move) {
    if (this.#isWaiting) this.refuse("waitForComputer");
    else this.play(move === "stake" ? `stake ${this.#stake.input.value}` : move);
  }
}

/**
 * Fills a place at the table with a seat's name, coins, tags and cards.
 * @param {HTMLElement} place
 * @param {Seat} seat
 */
export function drawSeat(place, seat) {
  const tags = [];
  if (seat.isBanker) tags.push(labels().banker);
  if (seat.total) tags.push(labels().total(seat.total));
  if (seat.state) tags.push(label(seat.state));
  place.replaceChildren(makeName(seat), makeTags(tags), makeHand(seat.cards, seat.hidden));
}

/** @param {{ name: string, coins?: string }} seat */
export function makeName({ name, coins }) {
  const heading = make("p", "", make("b", "", name));
  if (coins) {
    const pile = make("span", "coins", coins);
    pile.title = labels().coins(coins);
    heading.append(pile);
  }
  return heading;
}

/** @param {string[]} tags */
export function makeTags(tags) {
  return make("div", "tags", ...tags.map((tag) => make("span", "", tag)));
}

/**
 * @param {string[]} names the cards that lie face up
 * @param {number} hidden how many more lie face down
 */
export function makeHand(names, hidden) {
  const cards = [...names.map(faceUp), ...Array.from({ length: hidden }, faceDown)];
  if (cards.length === 0) cards.push(emptyPlace());
  return make("ul", "hand", ...cards);
}
