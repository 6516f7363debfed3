/** @import { CountingState, Move, Track } from "./types.js" */
import { enable, find, make, onMove } from "./dom.js";
import { labels } from "./language.js";

/** With more steps than this, a button shows only the step. */
const FEW = 4;

/** Which of the nine places have a pip, for each face of the die. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * The numbers that a step says after `count`.
 * @param {number} count
 * @param {number} step
 */
function numbers(count, step) {
  return step === 1 ? `${count + 1}` : `${count + 1}${step === 2 ? ", " : "–"}${count + step}`;
}

/** @typedef {{ hints: boolean, isMisere: boolean }} Marks */

/**
 * @param {CountingState} state
 * @param {Track} track
 * @param {Marks} marks
 * @param {(move: Move) => void} play
 */
function tiles(state, { target, winning }, { hints, isMisere }, play) {
  const saidBy = state.moves.flatMap(({ by, move }) => Array.from({ length: move.step }, () => by));
  const stars = winning ?? (state.best ? [saidBy.length + state.best.step] : []);
  const last = isMisere ? "losing" : "goal-number";
  return Array.from({ length: target }, (_, index) => {
    const [number, by] = [index + 1, saidBy[index]];
    const move = state.legal.find(({ step }) => step === number - saidBy.length);
    const tile = make("li", by ?? "", `${number}`);
    const notes = [by && state.names[by], number === target && last === "losing" && labels().losingKey];
    if (number === target) tile.classList.add(last);
    if (hints && stars.includes(number)) {
      tile.classList.add("winning");
      notes.push(labels().winningKey);
    }
    tile.ariaLabel = [number, ...notes.filter(Boolean)].join(", ");
    if (move) {
      // The buttons under the track are the keyboard's way to the same moves.
      const button = Object.assign(make("button", "", `${number}`), { tabIndex: -1, ariaLabel: labels().say(numbers(saidBy.length, move.step)) });
      onMove(button, () => play(move));
      tile.classList.add("next");
      tile.replaceChildren(button);
    }
    return tile;
  });
}

/**
 * @param {CountingState} state
 * @param {Track | undefined} track
 * @param {(move: Move) => void} play
 */
function drawSteps(state, track, play) {
  const [box, steps] = [find(document, "#steps", HTMLElement), track?.steps ?? []];
  // The buttons outlast a move, so that the focus stays where it is.
  if (box.dataset.steps !== steps.join()) {
    box.dataset.steps = steps.join();
    const buttons = steps.map((step) => {
      const button = make("button", "");
      button.dataset.key = `${step}`;
      onMove(button, () => play({ step }));
      return button;
    });
    box.replaceChildren(...buttons);
  }
  box.classList.toggle("many", steps.length > FEW);
  box.classList.toggle("cards", Boolean(track?.usesLeft));
  steps.forEach((step, index) => {
    const [button, legal] = [box.children[index], state.legal.some((move) => move.step === step)];
    const saying = legal ? labels().say(numbers(track?.count ?? 0, step)) : `+${step}`;
    const left = track?.usesLeft ? labels().cardsLeft(track.usesLeft[index]) : "";
    if (left) button.replaceChildren(`${step}`, make("small", "", left));
    else button.replaceChildren(steps.length > FEW ? `+${step}` : saying, make("kbd", "", `${step}`));
    const isBest = state.best?.step === step;
    button.classList.toggle("winning", isBest);
    button.ariaLabel = (left ? `${step}, ${left}: ${saying}` : saying) + (isBest ? `, ${labels().winningKey}` : "");
    enable(button, legal);
  });
}

/**
 * Draws a game on one count, or clears it away for a game on heaps.
 * @param {CountingState} state
 * @param {Marks} marks
 * @param {(move: Move) => void} play
 */
export function drawTrack(state, marks, play) {
  const [list, die, track] = [find(document, "#track", HTMLElement), find(document, "#die", HTMLElement), state.board.track];
  list.replaceChildren(...(track ? tiles(state, track, marks, play) : []));
  const latest = list.children[Math.max((track?.count ?? 0) - 1, 0)];
  if (latest instanceof HTMLElement) list.scrollTop = latest.offsetTop - Math.max(8, (list.clientHeight - 3 * latest.offsetHeight) / 2);
  drawSteps(state, track, play);

  const face = track?.die ? state.moves.at(-1)?.move.step : undefined;
  die.hidden = !face;
  die.ariaLabel = labels().dieShows(face ?? 0);
  die.replaceChildren(...Array.from({ length: 9 }, (_, place) => make("span", PIPS[face ?? 0].includes(place) ? "on" : "")));
}
