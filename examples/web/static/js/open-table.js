/** @import { Choices, OpenTableState } from "./types.js" */
import { OpenTable } from "../pkg/tally_games_web.js";
import { connectControls, drawControls, seatParts } from "./card-session.js";
import { find, make } from "./dom.js";
import { labels, text } from "./language.js";
import { Session } from "./session.js";
import { titleOf, voice } from "./voice.js";

const NAMES = ["blackjack", "ten-and-a-half"];

/**
 * A game's name alone stands for one person at a table of their own.
 * @param {Choices} choices
 */
const idOf = ({ game, people, computers }) => (people === "1" && computers === "0" ? `${game}` : [game, people, computers].join("/"));

/** @param {string} id */
function rulesOf(id) {
  const [game, people = "1", computers = "0"] = id.split("/");
  return { game, people, computers };
}

/** @param {Choices} rules */
const label = ({ game, people, computers }) => `${titleOf(`${game}`)} · ${labels().people} ${people} · ${labels().computers} ${computers}`;

export function openTable() {
  const advise = find(document, "#show-advice", HTMLInputElement);
  const stake = find(document, "#table-stake", HTMLInputElement);
  /** The position for which a stake was last offered. What is typed there outlasts a redrawing. */
  let offeredAt = "";

  function draw() {
    /** @type {OpenTableState} */
    const state = JSON.parse(session.table.state(voice(), advise.checked));
    const choices = session.choices();
    const seats = state.seats.map((seat) => {
      const place = make("li", "seat", ...seatParts(seat));
      place.ariaCurrent = String(seat.isToMove);
      return place;
    });
    session.part("#banker-seat").replaceChildren(...seatParts({ ...state.banker, name: labels().banker }));
    session.part("#seats").replaceChildren(...seats);
    session.part(".level").textContent = choices.computers === "0" ? "" : labels().levelIs(text(`${choices.level}`));
    session.part("[data-move=double]").hidden = !state.doubling;
    drawControls(session.section, state);
    const position = `${idOf(choices)} ${state.moves}`;
    if (state.stake !== null && position !== offeredAt) stake.value = state.stake;
    offeredAt = position;
    if (state.isWaiting) session.awaitComputer();
    return state;
  }

  /** @type {Session<OpenTable>} */
  const session = new Session("table", { tables: OpenTable, names: NAMES, idOf, rulesOf, label, draw });
  connectControls(session);
  return session;
}
