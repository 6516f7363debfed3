/** @import { Choices, Kind, TwentyOneState } from "./types.js" */
import { standardRules, TwentyOneTable } from "../pkg/tally_games_web.js";
import { CardSession, drawSeat } from "./card-session.js";
import { HouseForm, levelName } from "./house-form.js";
import { label, labels } from "./language.js";
import { recallStrategy, rememberStrategy } from "./storage.js";
import { voice } from "./voice.js";

/** How long the expert may solve between two paintings, in milliseconds. */
const SLICE = 40;

/** @type {Choices} */
const STANDARD = JSON.parse(standardRules());

/**
 * The names of the rules that differ from the standard ones.
 * @param {Choices} choices
 */
function changedRules(choices) {
  return Object.keys(STANDARD).filter((rule) => choices[rule] !== STANDARD[rule]);
}

/** @param {Choices[string]} value */
function describeValue(value) {
  if (typeof value === "boolean") return value ? "✓" : "✕";
  return label(`${value}`);
}

/**
 * An id lists the changed rules, as in `target=15/jokers=false`. With none it is the game's name.
 * @type {Kind<TwentyOneTable>}
 */
const KIND = {
  name: "twenty-one",
  tables: TwentyOneTable,
  players: [],
  namedGames: ["twenty-one"],

  idOf(choices) {
    const changes = changedRules(choices).map((rule) => `${rule}=${choices[rule]}`);
    return changes.length === 0 ? "twenty-one" : changes.join("/");
  },

  rulesOf(id) {
    // A level such as "stands at 27" suits only the target that it was chosen for.
    /** @type {Choices} */
    const rules = { ...STANDARD, level: "expert" };
    for (const change of id.split("/")) {
      const [rule, value] = change.split("=");
      if (typeof STANDARD[rule] === "boolean") rules[rule] = value === "true";
      else if (rule in STANDARD) rules[rule] = value;
    }
    return rules;
  },

  describe(rules) {
    const changes = changedRules(rules).map(
      (rule) => `${label(rule)} ${describeValue(rules[rule])}`,
    );
    return changes.join(" · ");
  },
};

/** @extends {CardSession<TwentyOneTable>} */
export class TwentyOneSession extends CardSession {
  #form = new HouseForm(this.panel.form);

  constructor() {
    super(KIND);
  }

  adaptForm() {
    this.#form.adapt();
  }

  drawFelt() {
    /** @type {TwentyOneState} */
    const state = JSON.parse(this.table.state(voice(), this.helpBox.checked));
    if (state.lacksAdvice) state.advice = labels().noOdds;
    if (!this.table.isReady()) state.advice = labels().preparing;
    // The library has nothing to report before the first deal.
    if (state.status === "") state.status = labels().placeStake;

    const nextLevel = state.nextLevel ? labels().nextLevel(levelName(state.nextLevel)) : "";
    this.part(".level").textContent = labels().levelIs(levelName(state.level));
    this.part("#next-level").textContent = nextLevel;
    this.part("#score").textContent = labels().score(state.wins, state.losses);
    drawSeat(this.part("#computer-seat"), state.computer);
    drawSeat(this.part("#you-seat"), state.you);
    this.drawControls(state);
    return state;
  }

  awaitComputer() {
    if (this.table.isReady()) super.awaitComputer();
    else this.#prepareExpert();
  }

  /** Takes up the expert that was solved last, or solves one if that is for other rules. */
  async #prepareExpert() {
    const table = this.table;
    const kept = await recallStrategy();
    // The player may have gone to another match meanwhile.
    if (table !== this.table) return;
    if (typeof kept === "string") table.useSolution(kept);
    if (table.isReady()) this.redraw();
    else this.#solveASlice();
  }

  async #solveASlice() {
    const until = performance.now() + SLICE;
    let progress = 0;
    do {
      progress = this.table.solveAStep();
    } while (progress < 1 && performance.now() < until);
    this.part(".advice").textContent = labels().solving(`${Math.round(100 * progress)}%`);
    if (progress < 1) {
      this.later(() => this.#solveASlice(), 0);
    } else {
      await rememberStrategy(this.table.solution());
      this.redraw();
    }
  }
}
