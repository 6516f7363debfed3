/** @import { Choices, Kind, OpenTableState, TableHand, TableSeat } from "./types.js" */
import { OpenTable } from "../pkg/tally_games_web.js";
import { CardSession, drawSeat, makeHand, makeName, makeTags } from "./card-session.js";
import { enable, make } from "./dom.js";
import { label, labels } from "./language.js";
import { AFTER_PASSING_A_HAND, wait } from "./presses.js";
import { voice } from "./voice.js";

/**
 * An id is the game's name. A table that release 1.2 stored also has its people and computer seats,
 * as in `blackjack/2/1`.
 * @type {Kind<OpenTable>}
 */
const KIND = {
  name: "table",
  tables: OpenTable,
  players: ["people", "computers", "level"],
  namedGames: ["blackjack", "casino-blackjack", "ten-and-a-half"],

  idOf({ game, keptAs }) {
    return `${keptAs ?? game}`;
  },

  /** @returns {Choices} */
  rulesOf(id) {
    if (!id.includes("/")) return { game: id, keptAs: null };
    const [game, people, computers] = id.split("/");
    return { game, people, computers, keptAs: id };
  },

  describe({ game, people, computers }) {
    const title = voice().title(`${game}`);
    return `${title} · ${labels().people} ${people} · ${labels().computers} ${computers}`;
  },
};

/** @extends {CardSession<OpenTable>} */
export class OpenTableSession extends CardSession {
  /** @type {number | null} */
  #turn = null;

  constructor() {
    super(KIND);
    this.part("#join").addEventListener("click", () => this.play("join"));
  }

  /** @param {string} move */
  accepted(move) {
    super.accepted(move);
    if (/^(join|leave)/.test(move)) this.games.notePlayers();
  }

  drawFelt() {
    /** @type {OpenTableState} */
    const state = JSON.parse(this.table.state(voice(), this.helpBox.checked));
    if (state.isOver) state.status = labels().noCoins;
    const { people, computers, level } = this.games.choices();
    if (state.isInPlay && state.turn !== this.#turn && people !== "1") wait(AFTER_PASSING_A_HAND);
    this.#turn = state.turn;
    const company = [labels().peopleAre(Number(people))];
    if (computers !== "0") company.push(labels().levelIs(label(`${level}`)));
    this.part(".level").textContent = company.join("\n");
    this.part("#news").textContent = state.news;

    drawSeat(this.part("#banker-seat"), { ...state.banker, name: labels().banker });
    const list = this.part("#seats");
    // Split hands scroll within the room that there was, so that the buttons do not move.
    const hasSplit = state.isInPlay && state.seats.some(({ hands }) => hands.length > 1);
    list.style.height = hasSplit && list.offsetHeight > 0 ? `${list.offsetHeight}px` : "";
    list.replaceChildren(...state.seats.map(makeSeat));
    list.classList.toggle("crowded", state.seats.length > 2);
    scrollToTurn(list);
    this.part("#away").replaceChildren(...state.away.map((number) => this.#makeReturn(number)));

    for (const [move, isOffered] of Object.entries(state.offers)) {
      this.part(`[data-move=${move}]`).hidden = !isOffered;
    }
    enable(this.part("#join"), !state.isInPlay);
    this.drawControls(state);
    return state;
  }

  /** @param {number} number that of a person who has left */
  #makeReturn(number) {
    const button = make("button", "quiet", labels().comesBack(number));
    button.addEventListener("click", () => this.play(`join ${number}`));
    return button;
  }
}

/** @param {TableSeat} seat */
function makeSeat(seat) {
  const heading = makeName(seat);
  const answers = [];
  if (seat.hasPassed) answers.push(labels().passed);
  if (seat.nextStake) answers.push(labels().stakeIs(seat.nextStake));

  const hands = seat.hands.map(makePlayedHand);
  // An answer is for the next round, so it takes the place of the last round's hands.
  const isBare = hands.length === 0 || answers.length > 0;
  const shown = isBare ? [make("div", "played", makeHand([], 0), makeTags(answers))] : hands;
  const place = make("li", shown.length > 1 ? "split" : "", heading, ...shown);
  place.ariaCurrent = String(seat.hasTheTurn);
  return place;
}

/** @param {TableHand} hand */
function makePlayedHand({ cards, total, stake, states, gain, isInPlay }) {
  const tags = makeTags([labels().total(total), ...states.map(label)]);
  if (gain === null) {
    tags.append(make("span", "", labels().stakeIs(stake)));
  } else if (gain === "0") {
    tags.append(make("span", "result", labels().push));
  } else if (gain.startsWith("-")) {
    tags.append(make("span", "result lost", gain.replace("-", "−")));
  } else {
    tags.append(make("span", "result won", `+${gain}`));
  }
  return make("div", isInPlay ? "played in-play" : "played", makeHand(cards, 0), tags);
}

/**
 * On a low screen the seats scroll inside the felt, so that the banker and the buttons stay in view.
 * @param {HTMLElement} list
 */
function scrollToTurn(list) {
  const wanted = list.querySelector(".in-play") ?? list.querySelector("[aria-current=true]");
  if (!wanted) return;
  const box = wanted.getBoundingClientRect();
  const frame = list.getBoundingClientRect();
  list.scrollTop += box.top + box.height / 2 - (frame.top + frame.height / 2);
}
