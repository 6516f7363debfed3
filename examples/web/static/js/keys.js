// Keyboard shortcuts. A control names its key in `data-key`, and a step's key is its number.

import { moveCursor } from "./heaps.js";
import { AFTER_ACTING, mayAct } from "./presses.js";

/** The digits that are waiting. */
let typed = "";
let timer = 0;

/**
 * @param {KeyboardEvent} event
 * @param {(move: string) => void} play plays in the game on show
 */
export function pressKey(event, play) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
  // A Chinese keyboard may give full-width letters and digits.
  const key = event.key.normalize("NFKC").toLowerCase();
  const isDigit = /^\d$/.test(key);
  const target = event.target instanceof Element ? event.target : document.body;
  // A key that is held down works its control once.
  if (event.repeat && key === "enter") event.preventDefault();
  if (target.closest("details[open]") || (event.repeat && controlFor(key))) return;

  const isStep = isDigit && largestStep() > 0;
  if (target.matches(".picker")) {
    // The picker would take the key for the start of a title, and go to that game.
    if (/^\w$/.test(key) && (isStep || !isDigit)) event.preventDefault();
  } else if (key.startsWith("arrow")) {
    moveCursor(event);
  }
  if (isStep) {
    if (mayAct(event, typed !== "")) typeDigit(key, play);
  } else if (isDigit) {
    // The digit then lands in the field, in place of the stake that it offered.
    const field = document.querySelector("section:not([hidden]) .stake input");
    if (field instanceof HTMLInputElement) field.focus();
  } else if (key === "enter" && typed !== "") {
    event.preventDefault();
    if (mayAct(event, true)) playDigits(typed, play);
  } else {
    forgetTyping();
    controlFor(key)?.click();
  }
}

/** Digits are meant for the position in which they were typed, so any change drops them. */
export function forgetTyping() {
  clearTimeout(timer);
  typed = "";
  for (const control of document.querySelectorAll(".typed")) control.classList.remove("typed");
}

/**
 * Where steps have two digits, a first digit always waits, or 20 would play 2. It waits only while
 * a press would be ignored, so that the next player's digit cannot join it.
 * @param {string} digit
 * @param {(move: string) => void} play
 */
function typeDigit(digit, play) {
  const digits = typed + digit;
  if (digits.length >= `${largestStep()}`.length) {
    playDigits(digits, play);
    return;
  }
  forgetTyping();
  typed = digits;
  controlFor(digits)?.classList.add("typed");
  timer = setTimeout(() => playDigits(digits, play), AFTER_ACTING);
}

/**
 * A number that is no step is played too, so that the game says why not.
 * @param {string} digits
 * @param {(move: string) => void} play
 */
function playDigits(digits, play) {
  forgetTyping();
  play(digits);
}

/** It is 0 unless a game with a track is on show. */
function largestStep() {
  return Math.max(0, ...controls().map((control) => Number(control.dataset.key) || 0));
}

/** @param {string} key */
function controlFor(key) {
  return controls().find((control) => control.dataset.key === key);
}

/** The controls on show that have a key. */
function controls() {
  const found = document.querySelectorAll("section:not([hidden]) [data-key]:not([hidden])");
  return [...found].filter((control) => control instanceof HTMLElement);
}
