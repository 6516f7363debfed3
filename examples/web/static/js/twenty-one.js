/** @import { Choices, TwentyOneState } from "./types.js" */
import { TwentyOneTable } from "../pkg/tally_games_web.js";
import { connectControls, drawControls, seatParts } from "./card-session.js";
import { find } from "./dom.js";
import { levelName, openHouseForm } from "./house-form.js";
import { labels, text } from "./language.js";
import { Session } from "./session.js";
import { keep, recallStrategy, remember, rememberStrategy } from "./storage.js";
import { voice } from "./voice.js";

/** How long the expert may solve between two paintings, in milliseconds. */
const SLICE = 40;

const NAME = "twenty-one";

/**
 * The standard rules, as the form shows them.
 * @type {Choices}
 */
const STANDARD = {
  target: "21",
  maxCards: "5",
  points: "1,2,3,4,5,6,7,8,9,10,11,12,13",
  joker: "21",
  ties: "banker",
  jokers: true,
  softAces: false,
  fullHandWins: false,
};

/** @param {Choices} choices */
const houseRules = (choices) => Object.keys(STANDARD).filter((rule) => choices[rule] !== STANDARD[rule]);

/** @param {Choices} choices */
const idOf = (choices) => houseRules(choices).map((rule) => `${rule}=${choices[rule]}`).join("/") || NAME;

/** @param {string} id */
function rulesOf(id) {
  const rules = { ...STANDARD };
  for (const [rule, value] of id.split("/").map((it) => it.split("="))) {
    if (rule in STANDARD) rules[rule] = typeof STANDARD[rule] === "boolean" ? value === "true" : value;
  }
  return rules;
}

/** @param {Choices} rules */
function label(rules) {
  const shown = (/** @type {string} */ rule) => (typeof rules[rule] === "boolean" ? (rules[rule] ? "✓" : "✕") : text(`${rules[rule]}`));
  return houseRules(rules).map((rule) => `${text(rule)} ${shown(rule)}`).join(" · ");
}

export function openTwentyOne() {
  const showOdds = find(document, "#show-odds", HTMLInputElement);
  const stake = find(document, "#stake", HTMLInputElement);
  const form = openHouseForm();
  /** @type {() => TwentyOneState} */
  const read = () => JSON.parse(session.table.state(voice(), showOdds.checked));

  function solve() {
    const until = performance.now() + SLICE;
    let progress = session.table.prepare();
    while (progress < 1 && performance.now() < until) progress = session.table.prepare();
    session.status.textContent = labels().solving(`${(100 * progress).toFixed(0)}%`);
    if (progress < 1) return session.later(solve, 0);
    rememberStrategy(session.table.solved() ?? "").then(() => session.redraw());
  }

  async function prepare() {
    const [table, kept] = [session.table, await recallStrategy()];
    if (table !== session.table) return;
    if (typeof kept === "string") table.useSolved(kept);
    session.later(read().isReady ? () => session.redraw() : solve, 0);
  }

  /**
   * What the field shows is what is stored, whether the player or the page put it there.
   * @param {string} coins
   */
  function setStake(coins) {
    stake.value = coins;
    remember(stake.id, coins);
  }

  function draw() {
    const state = read();
    const [you, computer] = state.seats;
    const chosen = `${session.choices().level}`;
    session.part("#computer-seat").replaceChildren(...seatParts(computer));
    session.part("#you-seat").replaceChildren(...seatParts(you));
    session.part(".level").textContent = labels().levelIs(levelName(state.level));
    session.part("#next-level").textContent = chosen === state.level ? "" : labels().nextLevel(levelName(chosen));
    session.part("#score").textContent = labels().score(...state.wins);
    drawControls(session.section, { ...state, advice: state.lacksAdvice ? labels().noOdds : state.advice });
    if (state.isInPlay) setStake(state.stake);
    else if (!state.isOver && Number(stake.value) > state.maxStake) setStake(`${state.maxStake}`);
    form.relabel();

    if (!state.isReady) {
      session.later(prepare, 0);
      return { ...state, status: labels().preparing, isOver: false };
    }
    if (state.isWaiting) session.awaitComputer();
    return { ...state, status: state.status || labels().placeStake };
  }

  /** @type {Session<TwentyOneTable>} */
  const session = new Session(NAME, { tables: TwentyOneTable, names: [NAME], idOf, rulesOf, label, draw, filled: form.filled });
  stake.value = read().stake;
  keep(stake);
  connectControls(session);
  return session;
}
