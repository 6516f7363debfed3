/** @import { CountingState, Move } from "./types.js" */
import { enable, find, make, onMove } from "./dom.js";
import { labels } from "./language.js";

const list = find(document, "#heaps", HTMLElement);

/** @type {Record<string, { down: number, right: number }>} */
const ARROWS = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};

/** The one match that Tab stops at. The arrow keys reach the others. */
const cursor = { heap: 0, place: 0 };

/** @param {number} heap */
const matchesLeft = (heap) => [...(list.children[heap]?.querySelectorAll("button:not(.taken)") ?? [])];

/** Puts the cursor on the nearest match that is left, if any is, and returns that match. */
function settleCursor() {
  if (matchesLeft(cursor.heap).length === 0) {
    cursor.heap = Math.max(0, [...list.children].findIndex((_, heap) => matchesLeft(heap).length > 0));
  }
  cursor.place = Math.max(0, Math.min(cursor.place, matchesLeft(cursor.heap).length - 1));
  const match = list.children[cursor.heap]?.querySelectorAll("button")[cursor.place];
  for (const button of list.querySelectorAll("button")) button.tabIndex = button === match ? 0 : -1;
  return match;
}

/** @param {KeyboardEvent} event */
export function moveCursor(event) {
  const arrow = ARROWS[event.key];
  if (!arrow || list.children.length === 0 || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (list.contains(document.activeElement)) {
    let heap = cursor.heap + arrow.down;
    while (arrow.down && list.children[heap] && matchesLeft(heap).length === 0) heap += arrow.down;
    if (list.children[heap]) cursor.heap = heap;
    cursor.place += arrow.right;
  }
  settleCursor()?.focus();
}

/**
 * Draws each heap as a row of matches. Pressing one takes it and all those after it.
 * @param {CountingState} state
 * @param {(move: Move) => void} play
 */
export function drawHeaps({ board: { heaps = [], fullHeaps = [] }, legal, best }, play) {
  const hadFocus = list.contains(document.activeElement);
  const rows = heaps.map((left, heap) => {
    const letter = String.fromCharCode("A".charCodeAt(0) + heap);
    const matches = Array.from({ length: fullHeaps[heap] }, (_, place) => {
      const [button, step] = [make("button", "match"), left - place];
      const isBest = best?.heap === heap && best.step === step;
      button.classList.toggle("taken", step < 1);
      button.classList.toggle("winning", isBest);
      button.ariaLabel = step < 1 ? labels().taken : labels().take(step, letter) + (isBest ? `, ${labels().bestKey}` : "");
      enable(button, legal.some((move) => move.heap === heap && move.step === step));
      button.addEventListener("focus", () => Object.assign(cursor, { heap, place }));
      if (step > 0) onMove(button, () => play({ heap, step }));
      return button;
    });
    return make("li", "", make("span", "", labels().heap(letter, left)), ...matches);
  });
  list.replaceChildren(...rows);
  const match = settleCursor();
  if (hadFocus) match?.focus({ preventScroll: true });
}
