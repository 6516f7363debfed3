/** @import { Choices, CountingState, Kind, Move } from "./types.js" */
import { CountingTable } from "../pkg/tally_games_web.js";
import { enable, make } from "./dom.js";
import { drawHeaps } from "./heaps.js";
import { label, labels } from "./language.js";
import { Session } from "./session.js";
import { drawSteps } from "./steps.js";
import { colourOf, drawDie, drawTrack } from "./track.js";
import { voice } from "./voice.js";

/**
 * An id is a game's name, or the target, steps and convention, as in `17/2,3/normal`.
 * @type {Kind<CountingTable>}
 */
const KIND = {
  name: "counting",
  tables: CountingTable,
  players: ["opponent", "level"],
  namedGames: [
    "grab-30",
    "grab-50",
    "baskin-robbins-31",
    "matchsticks",
    "bachet",
    "nim",
    "marienbad",
    "fibonacci-nim",
    "thirty-one",
    "die-31",
  ],

  idOf({ game, target, steps, convention }) {
    return game ? `${game}` : `${target}/${steps}/${convention}`;
  },

  /** @returns {Choices} */
  rulesOf(id) {
    if (!id.includes("/")) return { game: id };
    const [target, steps, convention] = id.split("/");
    return { game: null, target, steps, convention };
  },

  describe({ target, steps, convention }) {
    const fate = convention === "misere" ? labels().lastLoses : labels().lastWins;
    return `${labels().ownRules} ${target} · ${inWords(steps)} · ${labels().lastMove} ${fate}`;
  },
};

/** @extends {Session<CountingTable>} */
export class CountingSession extends Session {
  /** A variant's or a heap game's rules are shown in the form, but cannot be edited. */
  #canEditRules = true;

  constructor() {
    super(KIND);
    this.part("#undo").addEventListener("click", () => this.#undo());
    this.part("#rematch").addEventListener("click", () => {
      this.swapGame(() => this.games.replace(this.table.rematch()));
    });
  }

  adaptForm() {
    for (const name of ["target", "steps", "convention"]) {
      this.part(`[name=${name}]`).toggleAttribute("disabled", !this.#canEditRules);
    }
    const isForTwoPeople = this.panel.read().opponent === "person";
    for (const name of ["level", "seat"]) {
      this.part(`[name=${name}]`).toggleAttribute("disabled", isForTwoPeople);
    }
  }

  shownChoices() {
    const choices = super.shownChoices();
    return { ...choices, steps: inWords(choices.steps) };
  }

  /** A rematch changes who starts for one game alone. */
  nextChoices() {
    const choices = super.nextChoices();
    return { ...choices, seat: choices.usualSeat };
  }

  formChoices() {
    const choices = super.formChoices();
    // The game's name would overrule the edited rules.
    if (this.#canEditRules) choices.game = null;
    return choices;
  }

  drawFelt() {
    const showsHints = this.helpBox.checked;
    /** @type {CountingState} */
    const state = JSON.parse(this.table.state(voice(), showsHints));
    this.#canEditRules = state.isPlain;

    const { opponent, level } = this.games.choices();
    this.part(".level").textContent =
      opponent === "person" ? labels().twoPeople : labels().levelIs(label(`${level}`));
    this.part("#count").textContent = state.track ? labels().count(state.track.count) : "";
    this.part("#goal").textContent = state.goal;
    this.part(".legend").replaceChildren(...legend(state));
    this.part(".advice").textContent = state.best ? `★ ${state.hint}` : state.hint;
    this.part("#lesson").textContent = state.lesson?.text ?? "";
    this.part("#rematch").hidden = !state.lesson?.offersRematch;
    enable(this.part("#undo"), this.table.hasBegun());

    /** @param {Move} move */
    const play = ({ heap, step }) => this.play(heap === undefined ? `${step}` : `${heap}:${step}`);
    drawHeaps(state, play);
    // The steps go first, since their number decides how much of the track is in view.
    drawSteps(state, play);
    drawTrack(state, showsHints, play);
    drawDie(state.track?.dieFace ?? null);
    return state;
  }

  #undo() {
    this.act(() => {
      this.table.undo();
      this.games.commit();
    });
  }
}

/**
 * Steps in the page's language. The library reads them in either.
 * @param {Choices[string]} steps
 */
function inWords(steps) {
  return `${steps}`.replace("any", labels().any).replace("or more", labels().orMore);
}

/**
 * What the colours and marks on the board mean.
 * @param {CountingState} state
 */
function legend(state) {
  if (!state.track) {
    const keys = make("span", "keys", make("kbd", "", "← ↑ ↓ →"), make("kbd", "", "↵"));
    return [make("span", "", labels().howToTake), keys];
  }
  const entries = state.names.map((name, seat) => make("span", colourOf(seat, state), name));
  if (state.track.isMisere) entries.push(make("span", "cross", labels().losingNumber));
  return entries;
}
