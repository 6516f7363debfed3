/** @import { Choices, CountingState, Move } from "./types.js" */
import { CountingTable } from "../pkg/tally_games_web.js";
import { enable, find, make, onPress } from "./dom.js";
import { drawHeaps, moveCursor } from "./heaps.js";
import { labels, text } from "./language.js";
import { Session } from "./session.js";
import { keep } from "./storage.js";
import { drawTrack } from "./track.js";
import { voice } from "./voice.js";

const NAMES = ["grab-30", "grab-50", "baskin-robbins-31", "matchsticks", "bachet", "nim", "marienbad", "fibonacci-nim", "thirty-one", "die-31"];

/** @param {Choices} choices */
const idOf = ({ game, target, steps, convention }) => `${game ?? [target, steps, convention].join("/")}`;

/** @param {string} id */
function rulesOf(id) {
  const [target, steps, convention] = id.split("/");
  return /** @type {Choices} */ (steps ? { game: null, target, steps, convention } : { game: id });
}

/** @param {Choices} rules */
const label = ({ target, steps, convention }) =>
  `${labels().ownRules} ${target} · ${steps} · ${labels().lastMove} ${convention === "misere" ? labels().lastLoses : labels().lastWins}`;

/**
 * What the colours and marks on the board mean.
 * @param {CountingState} state
 * @param {boolean} isMisere
 */
function key({ board, names }, isMisere) {
  if (!board.track) return [make("span", "", labels().howToTake)];
  const entries = [make("span", "you", names.you), make("span", "computer", names.computer)];
  return isMisere ? [...entries, make("span", "cross", labels().losingKey)] : entries;
}

export function openCounting() {
  const hints = find(document, "#show-winning", HTMLInputElement);
  const [undo, rematch] = ["#undo", "#rematch"].map((id) => find(document, id, HTMLElement));
  let isPlain = true;

  /** @param {Choices} choices */
  const adjust = (choices) => (isPlain ? { ...choices, game: null } : choices);

  /** @param {Move} move */
  const play = ({ heap, step }) => session.act((table) => table.play(heap === undefined ? `${step}` : `${heap}:${step}`, voice()));

  /** A variant's or a heap game's rules are shown, but only a plain game's can be edited. */
  function filled() {
    const lock = (/** @type {string} */ name, /** @type {boolean} */ locked) => session.part(`[name=${name}]`).toggleAttribute("disabled", locked);
    const isShared = find(session.form, "[name=opponent]", HTMLSelectElement).value === "person";
    for (const name of ["target", "steps", "convention"]) lock(name, !isPlain);
    for (const name of ["level", "seat"]) lock(name, isShared);
  }

  function draw() {
    /** @type {CountingState} */
    const state = JSON.parse(session.table.state(voice(), hints.checked));
    const { opponent, level, convention } = session.choices();
    const [track, isMisere] = [state.board.track, convention === "misere"];
    isPlain = state.isPlain;
    session.part(".level").textContent = opponent === "computer" ? labels().levelIs(text(`${level}`)) : labels().twoPeople;
    session.part(".goal").replaceChildren(track ? make("b", "", labels().count(track.count)) : "", state.goal);
    session.part(".key").replaceChildren(...key(state, isMisere));
    session.part(".advice").textContent = (state.best ? "★ " : "") + (state.hint ?? "");
    session.part("#lesson").textContent = state.lesson?.text ?? "";
    rematch.hidden = !state.lesson?.offersRematch;
    drawHeaps(state, play);
    drawTrack(state, { hints: hints.checked, isMisere }, play);
    enable(undo, session.table.hasBegun());
    if (state.isWaiting) session.awaitComputer();
    return state;
  }

  function otherSeat() {
    const table = CountingTable.load(session.table.save());
    table.rematch();
    return table;
  }

  /** @type {Session<CountingTable>} */
  const session = new Session("counting", { tables: CountingTable, names: NAMES, idOf, rulesOf, label, draw, adjust, filled });
  keep(hints);
  hints.addEventListener("change", () => session.redraw());
  session.form.addEventListener("change", filled);
  session.part(".felt").addEventListener("keydown", moveCursor);
  onPress(undo, () => session.act((table) => table.undo()));
  onPress(rematch, () => session.replace(otherSeat));
  return session;
}
