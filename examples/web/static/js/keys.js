// Keyboard shortcuts. A control names its key in `data-key`, and a step's key is its number.

import { moveCursor } from "./heaps.js";
import { ignore, noteRepeat } from "./presses.js";

/** How long a digit waits for another, in milliseconds, when it could begin a step. */
const PATIENCE = 1000;
/** The same, when it could begin only a number that is far too large. */
const SHORT_PATIENCE = 400;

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
  const isInAField = target.matches("input:not([type=checkbox], [readonly])");
  const isShortcut = !isInAField && target.closest("details[open]") === null;
  const isStep = isShortcut && isDigit && largestStep() > 0;

  // Only a key that presses something is ever ignored. The second digit of a step is typing.
  const isOnAControl = target.matches("button, summary, [type=checkbox]");
  let mayBeARepeat = key === "enter" || (key === " " && isOnAControl);
  if (isStep) mayBeARepeat = event.repeat || !beginsAStep(typed);
  else if (isShortcut && controlFor(key)) mayBeARepeat = true;
  if (noteRepeat(event) && mayBeARepeat) {
    ignore(event);
    return;
  }
  if (!isShortcut) return;

  if (target.matches(".picker")) {
    // The picker would take the key for the start of a title, and go to that game.
    if (/^\w$/.test(key) && (isStep || !isDigit)) event.preventDefault();
  } else if (key.startsWith("arrow")) {
    moveCursor(event);
  }
  if (isStep) {
    typeDigit(key, play);
  } else if (isDigit) {
    // The digit then lands in the field, in place of the stake that it offered.
    const field = document.querySelector("section:not([hidden]) .stake input");
    if (field instanceof HTMLInputElement && !field.readOnly) field.focus();
  } else if (key === "enter" && typed !== "") {
    event.preventDefault();
    playDigits(typed, play);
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
 * Where steps have two digits, a first digit always waits. Otherwise 20 would play 2.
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
  const patience = beginsAStep(digits) ? PATIENCE : SHORT_PATIENCE;
  timer = setTimeout(() => playDigits(digits, play), patience);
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

/**
 * Whether another digit could make a step, barred or not. The number just past the largest counts
 * too, since people try it: in Fibonacci nim it would take all 20.
 * @param {string} digits
 */
function beginsAStep(digits) {
  return digits !== "" && Number(digits) * 10 <= largestStep() + 1;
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
