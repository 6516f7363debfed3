/** @import { CardState, Kind, Seat, Table } from "./types.js" */
import { emptyPlace, faceDown, faceUp } from "./cards.js";
import { enable, find, make } from "./dom.js";
import { labels } from "./language.js";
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
  /**
   * The state that is drawn.
   * @type {CardState | null}
   */
  #state = null;
  /**
   * The seat that a button was last pressed for.
   * @type {number | null}
   */
  #pressedFor = null;

  /** @param {Kind<T>} kind */
  constructor(kind) {
    super(kind);
    this.#stake = new StakeField(find(this.section, ".stake input", HTMLInputElement));
    this.#buttons = this.part(".card-controls").querySelectorAll("button");
    for (const button of this.#buttons) {
      button.addEventListener("click", (event) => this.#press(button.dataset.move ?? "", event));
    }
    this.#stake.input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.repeat) return;
      event.preventDefault();
      const button = this.part("[data-move=stake]");
      button.focus();
      button.click();
    });
  }

  /**
   * Every button keeps its place whether or not it applies, so that none appears under a finger.
   * @param {CardState} state
   */
  drawControls(state) {
    this.#state = state;
    for (const button of this.#buttons) {
      const move = button.dataset.move ?? "";
      enable(button, state.legal.includes(move));
      button.classList.toggle("winning", move === state.best);
    }
    this.#stake.draw(this.table, state);
    this.part(".advice").textContent = state.advice ?? "";
    this.part(".felt .again").hidden = !state.isOver;
  }

  /**
   * @param {string} move
   * @param {MouseEvent} event
   */
  #press(move, event) {
    const state = this.#state;
    // While the computer is busy there is nothing to explain: the status says so already.
    if (!state || state.isWaiting) return;

    // Cards have no undo. The second half of a double click would stake on a new deal, or play the
    // next person's hand, before anyone had seen it. So it counts only as one more card for the
    // same hand.
    const isSecondClick = event.detail > 1;
    const isSameHand = state.turn === this.#pressedFor && state.legal.includes("hit");
    if (isSecondClick && !(move === "hit" && isSameHand)) return;

    this.#pressedFor = state.turn;
    this.play(move === "stake" ? `stake ${this.#stake.input.value}` : move);
  }
}

/**
 * Fills a place at the table with a seat's name, coins, tags and cards.
 * @param {HTMLElement} place
 * @param {Seat} seat
 */
export function drawSeat(place, seat) {
  const heading = make("p", "", make("b", "", seat.name));
  if (seat.coins) {
    const coins = make("span", "coins", seat.coins);
    coins.title = labels().coins(seat.coins);
    heading.append(coins);
  }

  const tags = [];
  if (seat.isBanker) tags.push(labels().banker);
  if (seat.total) tags.push(labels().total(seat.total));
  if (seat.stake) tags.push(`${labels().stake} ${seat.stake}`);
  if (seat.hasStood) tags.push(labels().stood);

  const cards = [...seat.cards.map(faceUp), ...Array.from({ length: seat.hidden }, faceDown)];
  if (cards.length === 0) cards.push(emptyPlace());

  place.replaceChildren(
    heading,
    make("div", "tags", ...tags.map((tag) => make("span", "", tag))),
    make("ul", "hand", ...cards),
  );
}
