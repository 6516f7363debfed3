// The heaps of Nim and Marienbad, as rows of matches.

/** @import { CountingState, Move } from "./types.js" */
import { enable, find, make } from "./dom.js";
import { labels } from "./language.js";

const list = find(document, "#heaps", HTMLElement);

/** The one match that Tab stops at. The arrow keys reach the others. */
const cursor = { heap: 0, place: 0 };

/**
 * How many matches each heap has left, as drawn.
 * @type {number[]}
 */
let matchesLeft = [];

/**
 * Draws a row for each heap, or none in a game on one count.
 * @param {CountingState} state
 * @param {(move: Move) => void} play
 */
export function drawHeaps(state, play) {
  const hadFocus = list.contains(document.activeElement);
  matchesLeft = state.heaps.map(({ left }) => left);
  const rows = state.heaps.map(({ atFirst, left }, heap) => {
    const row = make("li", "", make("span", "", labels().heap(letterOf(heap), left)));
    for (let place = 0; place < atFirst; place += 1) {
      row.append(place < left ? makeMatch(heap, place, state, play) : makeTakenMatch());
    }
    return row;
  });
  list.replaceChildren(...rows);
  const match = settleCursor();
  if (hadFocus) match?.focus({ preventScroll: true });
}

/**
 * The first arrow key brings the focus to the cursor, and later ones move it.
 * @param {KeyboardEvent} event
 */
export function moveCursor(event) {
  if (matchesLeft.length === 0 || list.closest("[hidden]")) return;
  event.preventDefault();
  if (list.contains(document.activeElement)) {
    if (event.key === "ArrowLeft") cursor.place -= 1;
    if (event.key === "ArrowRight") cursor.place += 1;
    if (event.key === "ArrowUp") cursor.heap = nextHeap(-1);
    if (event.key === "ArrowDown") cursor.heap = nextHeap(1);
  }
  settleCursor()?.focus();
}

/** @param {number} heap */
function letterOf(heap) {
  return String.fromCharCode("A".charCodeAt(0) + heap);
}

/**
 * Pressing a match takes it and all those after it.
 * @param {number} heap
 * @param {number} place
 * @param {CountingState} state
 * @param {(move: Move) => void} play
 */
function makeMatch(heap, place, { legal, best }, play) {
  const step = matchesLeft[heap] - place;
  const isLegal = legal.some((move) => move.heap === heap && move.step === step);
  const isBest = best?.heap === heap && best.step === step;
  const description = labels().take(step, letterOf(heap));

  const match = make("button", isBest ? "match winning" : "match");
  match.ariaLabel = isBest ? `${description}, ${labels().winningMatch}` : description;
  enable(match, isLegal);
  match.addEventListener("click", () => play({ heap, step }));
  match.addEventListener("focus", () => {
    cursor.heap = heap;
    cursor.place = place;
  });
  return match;
}

function makeTakenMatch() {
  const match = make("button", "match taken");
  match.ariaLabel = labels().taken;
  enable(match, false);
  return match;
}

/**
 * The nearest heap above or below the cursor that has a match, or else the cursor's own.
 * @param {1 | -1} direction
 */
function nextHeap(direction) {
  let heap = cursor.heap + direction;
  while (matchesLeft[heap] === 0) heap += direction;
  return heap >= 0 && heap < matchesLeft.length ? heap : cursor.heap;
}

/** Puts the cursor on a match that is left, and returns that match, if there is one. */
function settleCursor() {
  for (const match of list.querySelectorAll("button")) match.tabIndex = -1;
  const firstHeapWithMatches = matchesLeft.findIndex((left) => left > 0);
  if (firstHeapWithMatches < 0) return null;

  if (!matchesLeft[cursor.heap]) cursor.heap = firstHeapWithMatches;
  cursor.place = Math.max(0, Math.min(cursor.place, matchesLeft[cursor.heap] - 1));
  const match = list.children[cursor.heap].querySelectorAll("button")[cursor.place];
  match.tabIndex = 0;
  return match;
}
