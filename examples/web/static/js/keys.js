// Keyboard shortcuts. A control names its key in `data-key`, and a step's key is its number.

import { moveCursor } from "./heaps.js";

/** How long a digit waits for another, in milliseconds, when it could begin a larger step. */
const PATIENCE = 1000;

/** The digits that are waiting. */
let typed = "";
let timer = 0;

/** @param {KeyboardEvent} event */
export function pressShortcut(event) {
  // A held Enter would press the focused button again and again.
  if (event.repeat && event.key === "Enter") {
    event.preventDefault();
    return;
  }
  const target = event.target instanceof Element ? event.target : document.body;
  const isInSettings = target.closest("details[open]") !== null;
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift";
  if (isInSettings || isModified) return;

  // A Chinese keyboard may give full-width letters and digits.
  const key = event.key.normalize("NFKC").toLowerCase();
  if (target.matches(".stake input")) {
    // The field for a stake takes every key but a control's letter.
    if (!controlFor(key)) return;
    event.preventDefault();
  } else if (target.matches(".picker")) {
    // The picker would take the key for the start of a title, and go to that game.
    if (/^\w$/.test(key)) event.preventDefault();
  } else if (key.startsWith("arrow")) {
    moveCursor(event);
  }
  if (event.repeat) return;

  if (/^\d$/.test(key)) {
    typeDigit(key);
  } else if (key === "enter" && typed !== "") {
    event.preventDefault();
    press(typed);
  } else {
    press(key);
  }
}

/** Digits are meant for the position in which they were typed, so any change drops them. */
export function forgetTyping() {
  clearTimeout(timer);
  typed = "";
  for (const control of document.querySelectorAll(".typed")) control.classList.remove("typed");
}

/** @param {string} digit */
function typeDigit(digit) {
  const digits = typed + digit;
  forgetTyping();
  // A digit that waited would outlast the pause after a move, and then play.
  if (document.querySelector(".paused:not([hidden])")) return;
  // A barred step counts too, or typing a barred 12 would play 1.
  const couldGoOn = controls().some((control) => {
    const key = control.dataset.key ?? "";
    return key.startsWith(digits) && key !== digits;
  });
  if (!couldGoOn) {
    press(digits);
    return;
  }
  typed = digits;
  controlFor(digits)?.classList.add("typed");
  timer = setTimeout(() => press(digits), PATIENCE);
}

/** @param {string} key */
function press(key) {
  forgetTyping();
  controlFor(key)?.click();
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
