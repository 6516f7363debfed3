/** @import { Side, TwentyOneState } from "./types.js" */
import { TwentyOneTable } from "../pkg/tally_games_web.js";
import { emptyPlace, faceDown, faceUp } from "./cards.js";
import { enable, find, make, onPress } from "./dom.js";
import { levelName, openHouseForm } from "./house-form.js";
import { words } from "./language.js";
import { Session } from "./session.js";
import { keep, recallStrategy, rememberStrategy } from "./storage.js";

/** How long the expert may solve between two paintings, in milliseconds. */
const SLICE = 40;

/** @type {(chance: number, decimals: number) => string} */
const percent = (chance, decimals) => `${(100 * chance).toFixed(decimals)}%`;

/** @param {TwentyOneState} state */
function status({ view, turn, gameWinner, matchWinner, stake, choices }) {
  if (turn) return turn === "you" ? words().yourTurn : words().thinking;
  if (!gameWinner || !view?.verdict || !view.other_hand || !stake) return words().placeStake;
  const totals = [view.hand.total, view.other_hand.total];
  const [won, lost] = gameWinner === "you" ? totals : totals.reverse();
  const byJoker = [view.hand, view.other_hand].some(({ cards, total }) => total >= Number(choices.target) && cards.at(-1)?.endsWith("J"));
  const ending = words().gameEnd({ winner: gameWinner, reason: view.verdict.reason, won, lost, stake, byJoker, rules: choices });
  return ending + (matchWinner ? words().matchEnd(matchWinner) : "");
}

/**
 * @param {Side} side
 * @param {TwentyOneState} state
 */
function drawSeat(side, { view, banker, coins }) {
  const seat = find(document, `#${side}-seat`, HTMLElement);
  const hand = side === "you" ? view?.hand : view?.other_hand;
  const cards = hand?.cards.map(faceUp) ?? (view ? Array.from({ length: view.other_cards }, faceDown) : [emptyPlace()]);
  const tags = [
    banker === side && words().banker,
    hand && words().total(hand.total),
    (side === "you" ? view?.stood : view?.other_stood) && words().stood,
  ];
  find(seat, ".hand", HTMLElement).replaceChildren(...cards);
  find(seat, ".tags", HTMLElement).replaceChildren(...tags.flatMap((tag) => (tag ? [make("span", "", tag)] : [])));
  Object.assign(find(seat, ".coins", HTMLElement), { textContent: coins[side], title: words().coins(coins[side]) });
}

/** @param {TwentyOneState} state */
function odds({ odds, choices, turn, ready }) {
  if (!odds && turn === "you" && ready) return [make("div", "", make("dt", "", words().noOdds))];
  /** @type {(key: "hit" | "stand" | "bust" | "target", label: string) => HTMLElement} */
  const figure = (key, label) => {
    const isBest = odds?.best === key;
    const value = make("dd", "", odds ? percent(odds.chances[key], 1) : "–", isBest ? make("span", "advised", words().advised) : "");
    return make("div", isBest ? "best" : "", make("dt", "", label), value);
  };
  return [
    figure("hit", words().winByHitting),
    figure("stand", words().winByStanding),
    figure("bust", words().nextBusts),
    figure("target", words().nextMakes(choices.target)),
  ];
}

export function openTwentyOne() {
  const showOdds = find(document, "#show-odds", HTMLInputElement);
  const stake = find(document, "#stake", HTMLInputElement);
  const [hit, stand, deal] = ["#hit", "#stand", "#deal"].map((id) => find(document, id, HTMLElement));
  const form = openHouseForm();
  /** @type {() => TwentyOneState} */
  const read = () => JSON.parse(session.table.state(showOdds.checked));

  function solve() {
    const until = performance.now() + SLICE;
    let progress = session.table.prepare();
    while (progress < 1 && performance.now() < until) progress = session.table.prepare();
    session.status.textContent = words().solving(percent(progress, 0));
    if (progress < 1) return session.later(solve, 0);
    rememberStrategy(session.table.solved() ?? "").then(() => session.redraw());
  }

  async function prepare() {
    const [table, kept] = [session.table, await recallStrategy()];
    if (table !== session.table) return;
    if (typeof kept === "string") table.useSolved(kept);
    session.later(read().ready ? () => session.redraw() : solve, 0);
  }

  function draw() {
    const state = read();
    const canDeal = state.ready && !state.turn && !state.matchWinner;
    session.rules.textContent = words().twentyOneRules(state.choices);
    session.status.textContent = state.ready ? status(state) : words().preparing;
    session.section.dataset.turn = state.ready ? (state.turn ?? "") : "computer";
    drawSeat("computer", state);
    drawSeat("you", state);
    find(session.section, ".level", HTMLElement).textContent = words().levelIs(levelName(state.choices.level));
    find(document, "#score", HTMLElement).textContent = words().score(state.wins.you, state.wins.computer);
    find(document, "#odds", HTMLElement).replaceChildren(...(showOdds.checked ? odds(state) : []));
    for (const button of [hit, stand]) enable(button, state.ready && state.turn === "you");
    enable(deal, canDeal);
    stake.readOnly = !canDeal;
    if (state.turn) stake.value = `${state.stake}`;
    else if (canDeal && Number(stake.value) > state.maxStake) stake.value = `${state.maxStake}`;
    form.relabel();

    if (!state.ready) session.later(prepare, 0);
    else if (state.turn === "computer") session.awaitComputer();
    return state.choices;
  }

  /** @type {Session<TwentyOneTable>} */
  const session = new Session("twenty-one", { tables: TwentyOneTable, draw, adjust: (it) => it, filled: form.filled });
  stake.value = `${read().stake ?? stake.value}`;
  [showOdds, stake].forEach(keep);
  showOdds.addEventListener("change", () => session.redraw());
  for (const button of [hit, stand]) onPress(button, () => session.act((table) => table.play(button.id)));
  onPress(deal, () => {
    try {
      session.act((table) => table.deal(stake.value));
    } catch {
      session.status.textContent = words().badStake(read().maxStake);
    }
  });
  stake.addEventListener("input", () => {
    session.status.textContent = status(read());
  });
  stake.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    deal.focus();
    deal.click();
  });
  return session;
}
