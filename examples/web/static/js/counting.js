/** @import { Choices, CountingState, Move } from "./types.js" */
import { CountingTable } from "../pkg/tally_games_web.js";
import { enable, find, make, onPress } from "./dom.js";
import { drawHeaps } from "./heaps.js";
import { text, words } from "./language.js";
import { Session } from "./session.js";
import { keep } from "./storage.js";
import { countOf, drawTrack, numbers } from "./track.js";

/** @param {CountingState} state */
function status(state) {
  const { moves, turn, winner, lesson, choices, board } = state;
  const [last, count] = [moves.at(-1), board.track ? countOf(state) : null];
  const name = (/** @type {"you" | "computer"} */ side) => words().name(side, choices);
  if (winner) {
    const slip = lesson?.slip && choices.opponent === "computer" ? words().slip(lesson.slip) : "";
    return words().countingEnd(name(winner), last && name(last.by), count) + slip;
  }
  const next = turn === "computer" && choices.opponent === "computer" ? words().thinking : words().toMove(name(turn ?? "you"), !last);
  if (!last) return next;
  const { heap, step } = last.move;
  return (heap === undefined ? words().said(name(last.by), numbers((count ?? 0) - step, step)) : words().took(name(last.by), step, heap + 1)) + next;
}

/** @param {CountingState} state */
function lessonText({ lesson, choices, winner }) {
  if (!lesson || !winner) return "";
  const loser = words().name(winner === "you" ? "computer" : "you", choices);
  return (lesson.lostSeat ? words().lostSeat(loser) : "") + words().pattern(lesson.pattern);
}

/**
 * @param {CountingState} state
 * @param {boolean} hints
 */
function key({ board, choices }, hints) {
  const entries = [
    ["you", board.track && words().label("you", choices)],
    ["computer", board.track && words().label("computer", choices)],
    ["cross", board.track && choices.convention === "misere" && words().losingKey],
    ["star", hints && (board.track ? words().winningKey : words().bestKey)],
  ];
  return entries.flatMap(([style, label]) => (label ? [make("span", `${style}`, label)] : []));
}

export function openCounting() {
  const hints = find(document, "#show-winning", HTMLInputElement);
  const picker = find(document, "#picker", HTMLSelectElement);
  const [undo, rematch] = ["#undo", "#rematch"].map((id) => find(document, id, HTMLElement));
  let isPlain = true;

  /** @param {Choices} choices */
  const adjust = (choices) => (isPlain ? { ...choices, game: null } : choices);

  /** @param {Move} move */
  const play = ({ heap, step }) => session.act((table) => table.play(heap === undefined ? `${step}` : `${heap}:${step}`));

  /** A variant's or a heap game's rules are shown, but only a plain game's can be edited. */
  function filled() {
    const lock = (/** @type {string} */ name, /** @type {boolean} */ locked) =>
      find(session.form, `[name=${name}]`, HTMLElement).toggleAttribute("disabled", locked);
    const isShared = find(session.form, "[name=opponent]", HTMLSelectElement).value === "person";
    for (const name of ["target", "steps", "convention"]) lock(name, !isPlain);
    for (const name of ["level", "seat"]) lock(name, isShared);
  }

  function draw() {
    /** @type {CountingState} */
    const state = JSON.parse(session.table.state());
    const { choices, board, turn } = state;
    const isWaiting = turn === "computer" && choices.opponent === "computer";
    const part = (/** @type {string} */ selector) => find(session.section, selector, HTMLElement);
    isPlain = state.isPlain;
    session.rules.textContent = words().countingRules(choices, state.isPlain);
    session.status.textContent = status(state);
    session.section.dataset.turn = isWaiting ? "computer" : turn ? "you" : "";
    part(".level").textContent = choices.opponent === "computer" ? words().levelIs(text(choices.level)) : words().twoPeople;
    part(".goal").replaceChildren(board.track ? make("b", "", words().count(countOf(state))) : "", words().goal(choices, state.isPlain));
    part(".key").replaceChildren(...key(state, hints.checked));
    part("#lesson").textContent = lessonText(state);
    rematch.hidden = !state.lesson?.lostSeat || choices.opponent === "person";
    drawHeaps(state, hints.checked, play);
    drawTrack(state, hints.checked, play);
    enable(undo, state.canUndo);
    if (isWaiting) session.awaitComputer();
    return choices;
  }

  /** @type {Session<CountingTable>} */
  const session = new Session("counting", { tables: CountingTable, draw, adjust, filled });
  keep(hints);
  hints.addEventListener("change", () => session.redraw());
  session.form.addEventListener("change", filled);
  picker.addEventListener("change", () => session.startFromForm({ changes: { game: picker.value || null } }));
  onPress(undo, () => session.act((table) => table.undo()));
  onPress(rematch, () => session.act((table) => table.rematch()));
  return session;
}
