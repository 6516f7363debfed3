/** @import { CountingState, Move } from "./types.js" */
import { enable, find, make, onPress } from "./dom.js";
import { words } from "./language.js";

/**
 * Draws each heap as a row of matches. Pressing one takes it and all those after it.
 * @param {CountingState} state
 * @param {boolean} hints
 * @param {(move: Move) => void} play
 */
export function drawHeaps({ board: { heaps = [], fullHeaps = [] }, legal, best }, hints, play) {
  const list = find(document, "#heaps", HTMLElement);
  const focused = [...list.querySelectorAll("button")].findIndex((it) => it === document.activeElement);
  const rows = heaps.map((left, heap) => {
    const matches = Array.from({ length: fullHeaps[heap] }, (_, place) => {
      const [button, step] = [make("button", "match"), left - place];
      const isBest = hints && best?.heap === heap && best.step === step;
      button.classList.toggle("taken", step < 1);
      button.classList.toggle("winning", isBest);
      button.ariaLabel = step < 1 ? words().taken : words().take(step, heap + 1) + (isBest ? `, ${words().bestKey}` : "");
      enable(button, legal.some((move) => move.heap === heap && move.step === step));
      onPress(button, () => play({ heap, step }));
      return button;
    });
    return make("li", "", make("span", "", words().heap(heap + 1, left)), ...matches);
  });
  list.replaceChildren(...rows);
  list.querySelectorAll("button")[focused]?.focus();
}
