/** @import { CountingState } from "./types.js" */
import { CountingTable } from "../pkg/tally_games_web.js";
import { enable, find, make, onPress } from "./dom.js";
import { words } from "./language.js";
import { Session } from "./session.js";

/**
 * The numbers that a step says after `count`.
 * @param {number} count
 * @param {number} step
 */
function numbers(count, step) {
  return step === 1 ? `${count + 1}` : `${count + 1}${step === 2 ? ", " : "–"}${count + step}`;
}

/** @param {CountingState} state */
function status({ saidBy, lastStep, turn, winner, slip }) {
  if (winner) {
    const lesson = winner === "computer" && slip ? words().slip(slip.count, slip.better) : "";
    return words().countingEnd(winner, saidBy.at(-1), saidBy.length) + lesson;
  }
  if (turn === "computer") return words().thinking;
  return lastStep ? words().computerSaid(numbers(saidBy.length - lastStep, lastStep)) : words().youStart;
}

/**
 * @param {CountingState} state
 * @param {boolean} showWinning
 */
function track({ target, saidBy, legal, winning }, showWinning) {
  return Array.from({ length: target }, (_, index) => {
    const tile = make("li", saidBy[index] ?? "", `${index + 1}`);
    tile.classList.toggle("next", legal.includes(index + 1 - saidBy.length));
    if (showWinning && winning.includes(index + 1)) {
      tile.classList.add("winning");
      tile.title = words().winningKey;
    }
    return tile;
  });
}

export function openCounting() {
  const session = new Session("counting", CountingTable, draw);
  const showWinning = find(document, "#show-winning", HTMLInputElement);
  const steps = find(document, "#steps", HTMLElement);
  const undo = find(document, "#undo", HTMLElement);
  /** @type {() => CountingState} */
  const read = () => JSON.parse(session.table.state());

  /** @param {CountingState} state */
  function drawSteps(state) {
    // The buttons outlast a move, so that the focus stays where it is.
    if (steps.dataset.steps !== state.steps.join()) {
      steps.dataset.steps = state.steps.join();
      const buttons = state.steps.map((step) => {
        const button = make("button", "");
        button.dataset.key = `${step}`;
        onPress(button, () => session.act((table) => table.play(step)));
        return button;
      });
      steps.replaceChildren(...buttons);
    }
    state.steps.forEach((step, index) => {
      const legal = state.legal.includes(step);
      const label = legal ? words().say(numbers(state.saidBy.length, step)) : `+${step}`;
      steps.children[index].replaceChildren(label, step < 10 ? make("kbd", "", `${step}`) : "");
      enable(steps.children[index], legal);
    });
  }

  function draw() {
    const state = read();
    session.rules.textContent = words().countingRules(state.choices);
    session.status.textContent = status(state);
    session.section.dataset.turn = state.turn ?? "";
    find(document, "#track", HTMLElement).replaceChildren(...track(state, showWinning.checked));
    find(document, "#winning-key", HTMLElement).hidden = !showWinning.checked;
    drawSteps(state);
    enable(undo, state.canUndo);
    if (state.turn === "computer") session.awaitComputer();
  }

  session.follow(() => read().choices);
  showWinning.addEventListener("change", () => session.redraw());
  onPress(undo, () => session.act((table) => table.undo()));
  return session;
}
