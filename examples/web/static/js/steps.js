// The buttons under the track, one for each step.

/** @import { CountingState, Move, Step, Track } from "./types.js" */
import { enable, find, make } from "./dom.js";
import { labels } from "./language.js";

/** With more steps than this, a button shows only the step, and not the numbers that it says. */
const FEW = 4;

const row = find(document, "#steps", HTMLElement);

/**
 * @param {CountingState} state
 * @param {(move: Move) => void} play
 */
export function drawSteps(state, play) {
  const track = state.track;
  if (!track) {
    row.replaceChildren();
    return;
  }
  // The buttons outlast a move, so that the focus stays where it is.
  const drawn = Array.from(row.querySelectorAll("button"), (button) => button.dataset.key);
  const steps = track.steps.map(({ step }) => step);
  if (drawn.join() !== steps.join()) {
    row.replaceChildren(...steps.map((step) => makeButton(step, play)));
  }
  const hasCards = track.steps.some(({ usesLeft }) => usesLeft !== null);
  row.classList.toggle("many", steps.length > FEW);
  row.classList.toggle("cards", hasCards);
  for (const [place, step] of track.steps.entries()) {
    drawButton(row.children[place], step, track, state);
  }
}

/**
 * A label such as "Say 4, 5".
 * @param {number} count
 * @param {number} step
 */
export function sayLabel(count, step) {
  const first = count + 1;
  const last = count + step;
  if (step === 1) return labels().say(`${first}`);
  return labels().say(step === 2 ? `${first}, ${last}` : `${first}–${last}`);
}

/**
 * @param {number} step
 * @param {(move: Move) => void} play
 */
function makeButton(step, play) {
  const button = make("button", "");
  button.dataset.key = `${step}`;
  button.addEventListener("click", () => play({ step }));
  return button;
}

/**
 * @param {Element} button
 * @param {Step} step
 * @param {Track} track
 * @param {CountingState} state
 */
function drawButton(button, { step, usesLeft }, track, { legal, best }) {
  const isLegal = legal.some((move) => move.step === step);
  const isBest = best?.step === step;
  const action = isLegal ? sayLabel(track.count, step) : `+${step}`;

  let description = action;
  if (usesLeft !== null) {
    const left = labels().cardsLeft(usesLeft);
    button.replaceChildren(`${step}`, make("small", "", left));
    description = `${step}, ${left}: ${action}`;
  } else if (track.steps.length > FEW) {
    button.replaceChildren(`+${step}`);
  } else {
    button.replaceChildren(action, make("kbd", "", `${step}`));
  }
  button.ariaLabel = isBest ? `${description}, ${labels().winningNumber}` : description;
  button.classList.toggle("winning", isBest);
  enable(button, isLegal);
}
