// One press does one thing. A press that soon follows one of the same key, or at the same spot, is
// a repeat: it is ignored, and starts the wait again. Otherwise the second half of a double click
// would play a position that nobody has seen, or land on whatever has come under the pointer.

/** It outlasts the gap in a slow double click, in milliseconds. */
const WAIT = 600;
/** How far a finger drifts between two taps, in pixels. */
const DRIFT = 24;

/** A key has no spot, and a click has no key. */
const NO_PRESS = { key: "", x: NaN, y: NaN, time: -Infinity };

let last = NO_PRESS;

/**
 * Notes a press, and returns whether it repeats the one before.
 * @param {KeyboardEvent | MouseEvent} event
 */
export function noteRepeat(event) {
  const earlier = last;
  const time = event.timeStamp;
  const isSoon = time - earlier.time < WAIT;
  if (event instanceof KeyboardEvent) {
    last = { ...NO_PRESS, key: event.key.toLowerCase(), time };
    return event.repeat || (isSoon && last.key === earlier.key);
  }
  last = { ...NO_PRESS, x: event.clientX, y: event.clientY, time };
  return isSoon && Math.hypot(last.x - earlier.x, last.y - earlier.y) < DRIFT;
}

/** @param {Event} event */
export function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function watchForRepeats() {
  /** @param {MouseEvent} event */
  const judgeClick = (event) => {
    // A click that a key made has been judged already, and a label passes its click on to its field.
    const target = /** @type {Element} */ (event.target);
    if (event.detail === 0 || target.matches("label, label :not(input)")) return;
    if (noteRepeat(event)) ignore(event);
  };
  addEventListener("click", judgeClick, { capture: true });
  // What follows an edit is a new press. Not every way of typing sends keys.
  addEventListener("input", ({ target }) => {
    if (/** @type {HTMLInputElement} */ (target).type !== "checkbox") last = NO_PRESS;
  });
}
