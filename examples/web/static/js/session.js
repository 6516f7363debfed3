/** @import { Choices, Kind, State, Table } from "./types.js" */
import { find } from "./dom.js";
import { forgetTyping } from "./keys.js";
import { label, labelNameOf, labels, showLabel } from "./language.js";
import { Panel } from "./panel.js";
import { Picker } from "./picker.js";
import { AFTER_ANY, wait } from "./presses.js";
import { SavedGames } from "./saved-games.js";
import { keepChecked } from "./storage.js";
import { voice } from "./voice.js";

/** How long the computer waits before a move, in milliseconds, so that the player can follow. */
const THINKING = matchMedia("(prefers-reduced-motion)").matches ? 30 : 650;

/**
 * One tab of the page, with the controls that every kind of game has. A subclass draws the felt.
 * @template {Table} T
 */
export class Session {
  #kind;
  #picker;
  #timer = 0;

  /** @param {Kind<T>} kind */
  constructor(kind) {
    this.#kind = kind;
    this.name = kind.name;
    this.section = find(document, `#${kind.name}-game`, HTMLElement);
    /** The checkbox that asks for hints, odds or advice. */
    this.helpBox = find(this.section, ".tools input", HTMLInputElement);
    this.panel = new Panel(this.section, {
      apply: () => this.#applyForm(),
      adapt: () => this.adaptForm(),
    });
    this.#picker = new Picker(this.section, kind, {
      pick: (id) => this.#pick(id),
      leave: () => this.#focusFelt(),
    });
    const firstChoices = { ...this.panel.read(), ...kind.rulesOf(kind.namedGames[0]) };
    this.games = new SavedGames(kind, firstChoices);

    keepChecked(this.helpBox);
    this.helpBox.addEventListener("change", () => this.redraw());
    for (const button of this.section.querySelectorAll(".again")) {
      button.addEventListener("click", () => {
        this.swapGame(() => this.games.replace(this.games.start(this.nextChoices())));
      });
    }
    this.part(".bring-back").addEventListener("click", () => {
      this.swapGame(() => this.games.bringBack());
    });
    this.section.querySelector(".remove")?.addEventListener("click", () => {
      const id = this.games.id();
      this.#pick(kind.namedGames[0]);
      this.swapGame(() => this.games.remove(id));
    });
    addEventListener("storage", () => {
      if (this.games.catchUp()) this.redraw();
    });
  }

  /** The game on the table. */
  get table() {
    return this.games.table;
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.section, selector, HTMLElement);
  }

  /**
   * Draws what only this kind of game has, and returns the state that it drew.
   * @abstract
   * @returns {State}
   */
  drawFelt() {
    throw new Error("each kind of game draws its own felt");
  }

  /** Updates the fields of the form that depend on other fields. */
  adaptForm() {}

  /**
   * Is told of a person's move that was played, before it is drawn.
   * @type {(move: string) => void}
   */
  accepted() {}

  /**
   * What the form shows of the game on the table.
   * @returns {Choices}
   */
  shownChoices() {
    return this.games.choices();
  }

  /**
   * What a new game starts with.
   * @returns {Choices}
   */
  nextChoices() {
    return this.games.choices();
  }

  /**
   * What Apply asks for.
   * @returns {Choices}
   */
  formChoices() {
    return { ...this.games.choices(), ...this.panel.read() };
  }

  /** Draws the tab, and returns the state that it drew. */
  redraw() {
    clearTimeout(this.#timer);
    forgetTyping();
    const hadFocus = this.section.contains(document.activeElement);

    const state = this.drawFelt();
    this.section.dataset.turn = turnOf(state);
    this.part(".rules").textContent = state.rules;
    this.part(".status").textContent = state.status;
    this.part(".why-not").textContent = "";
    const { place, count } = this.games.placeAmongKept();
    this.part(".bring-back").hidden = count === 1;
    this.part(".which").textContent = count === 1 ? "" : labels().onTheTable(place, count);
    const isNamed = this.#kind.namedGames.includes(this.games.id());
    this.section.querySelector(".remove")?.toggleAttribute("hidden", isNamed);
    this.panel.draw(this.shownChoices());
    this.#picker.draw(this.games.id(), this.games.ids());
    if (!this.section.hidden) showLabel(find(document, "#notice", HTMLElement), this.games.notice);

    const focused = document.activeElement;
    const hasLostFocus = !this.section.contains(focused) || focused?.closest("[hidden]");
    if (hadFocus && hasLostFocus) this.#focusFelt();
    if (state.isWaiting) this.awaitComputer();
    return state;
  }

  /**
   * Makes a change and draws it. If another browser tab has moved on, that is drawn instead, since
   * the change was meant for a position that is gone.
   * @param {() => void} change
   */
  act(change) {
    if (!this.games.catchUp()) change();
    return this.redraw();
  }

  /**
   * Puts another game on the table. Left on the button that did it, the focus would let a stray
   * Enter replace that game too.
   * @param {() => void} swap
   */
  swapGame(swap) {
    this.act(swap);
    this.#showFelt();
  }

  /**
   * Plays a person's move, or says why it is refused.
   * @param {string} move as it would be typed
   */
  play(move) {
    if (this.games.catchUp()) {
      this.redraw();
      return;
    }
    const refusal = this.table.play(move, voice());
    if (refusal) {
      this.refuse(refusal);
      return;
    }
    this.games.commit();
    this.accepted(move);
    this.#afterMove(this.redraw());
  }

  /** @param {string} why a sentence, or the name of a label */
  refuse(why) {
    wait(AFTER_ANY);
    this.part(".why-not").textContent = label(why);
    this.part(".why-not").scrollIntoView({ block: "nearest" });
  }

  awaitComputer() {
    const playComputer = () => {
      this.table.playComputer();
      this.games.save();
    };
    this.later(() => this.#afterMove(this.act(playComputer)), THINKING);
  }

  /** @param {State} state */
  #afterMove(state) {
    // The result, any lesson and the button to go on are at the foot of the felt.
    if (state.isOver) this.part(".felt > :last-child").scrollIntoView({ block: "nearest" });
  }

  /**
   * Does something after a pause, unless the table is drawn again first.
   * @param {() => void} action
   * @param {number} pause in milliseconds
   */
  later(action, pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, pause);
  }

  #applyForm() {
    const [choices, edits] = [this.formChoices(), this.panel.edits()];
    if (this.games.catchUp()) this.redraw();
    try {
      this.games.apply(choices, edits);
    } catch (error) {
      this.panel.refuse(error);
      return;
    }
    this.panel.close();
    this.redraw();
    this.#showFelt();
  }

  /** @param {string} id */
  #pick(id) {
    this.games.catchUp();
    try {
      this.games.pick(id, this.nextChoices());
    } catch (error) {
      this.games.notice = labelNameOf(error);
    }
    this.redraw();
  }

  /** Brings the game into view from wherever the page was scrolled to, and gives it the focus. */
  #showFelt() {
    this.#focusFelt();
    if (this.section.getBoundingClientRect().top < 0) this.section.scrollIntoView();
  }

  /** The felt itself takes the focus, and not a button, so that a second Enter plays nothing. */
  #focusFelt() {
    this.part(".felt").focus({ preventScroll: true });
  }
}

/**
 * Whose turn it is, for the tests to wait on.
 * @param {State} state
 */
function turnOf({ isWaiting, isOver }) {
  if (isWaiting) return "computer";
  return isOver ? "" : "you";
}
