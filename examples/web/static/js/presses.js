// A press is a click, tap or key that works a control of the game. One that comes too soon after
// another is ignored, whatever its key or spot. Otherwise the second half of a double click would
// play a position that nobody has seen. The waits are in milliseconds.

/** After a press that acted. Two presses a second must still get through. */
export const AFTER_ACTING = 450;
/** After any press, so that a burst never gets through however long it lasts. */
export const AFTER_ANY = 250;
/** After a hand of cards has passed to another person, whose move could not be undone. */
export const AFTER_PASSING_A_HAND = 1000;

/** Half and All only fill in a field. */
const CONTROLS = "section button:not(.half, .all), .tools input";

let pressedAt = 0;
let readyAt = 0;
let timer = 0;

/**
 * Notes a press, and returns whether it may act.
 * @param {Event} event
 * @param {boolean} endsTyping such a key always acts, and only starts the wait
 */
export function mayAct(event, endsTyping = false) {
  pressedAt = event.timeStamp;
  const isTooSoon = pressedAt < readyAt && !endsTyping;
  wait(isTooSoon ? Math.max(readyAt - pressedAt, AFTER_ANY) : AFTER_ACTING);
  return !isTooSoon;
}

/**
 * Sets how long the latest press holds off the next. The controls look disabled meanwhile.
 * @param {number} milliseconds
 */
export function wait(milliseconds) {
  readyAt = pressedAt + milliseconds;
  document.body.classList.add("waiting");
  clearTimeout(timer);
  const left = Math.min(readyAt - performance.now(), milliseconds);
  timer = setTimeout(() => document.body.classList.remove("waiting"), left);
}

/**
 * A key works its control by clicking it, so nearly every press comes through here.
 * @param {MouseEvent} event
 */
export function judgeClick(event) {
  if (!(event.target instanceof Element && event.target.closest(CONTROLS))) return;
  if (mayAct(event)) return;
  event.preventDefault();
  event.stopPropagation();
}
