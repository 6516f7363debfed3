// Keyboard shortcuts. A control names its key in `data-key`, and a step's key is its number.

/** How long a digit waits for another, in milliseconds, when it could begin a larger legal step. */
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
  const isInField = target.matches("form select, input:not([type=checkbox])");
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift";
  if (isInField || isModified) return;

  // A Chinese keyboard may give full-width letters and digits.
  const key = event.key.normalize("NFKC").toLowerCase();
  // The picker would take the key for the start of a title, and go to that game.
  if (target.matches(".picker") && /^\w$/.test(key)) event.preventDefault();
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
  const couldGoOn = controls().some((control) => {
    const key = control.dataset.key ?? "";
    return control.ariaDisabled !== "true" && key.startsWith(digits) && key !== digits;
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
