/** @import { Kind, OpenTableState } from "./types.js" */
import { OpenTable } from "../pkg/tally_games_web.js";
import { CardSession, drawSeat } from "./card-session.js";
import { make } from "./dom.js";
import { label, labels } from "./language.js";
import { voice } from "./voice.js";

/**
 * An id is `blackjack/2/1` for two people and a computer, or the name alone for one person.
 * @type {Kind<OpenTable>}
 */
const KIND = {
  name: "table",
  tables: OpenTable,
  namedGames: ["blackjack", "ten-and-a-half"],

  idOf({ game, people, computers }) {
    const isAlone = people === "1" && computers === "0";
    return isAlone ? `${game}` : `${game}/${people}/${computers}`;
  },

  rulesOf(id) {
    const [game, people = "1", computers = "0"] = id.split("/");
    return { game, people, computers };
  },

  describe({ game, people, computers }) {
    const title = voice().title(`${game}`);
    return `${title} · ${labels().people} ${people} · ${labels().computers} ${computers}`;
  },
};

/** @extends {CardSession<OpenTable>} */
export class OpenTableSession extends CardSession {
  constructor() {
    super(KIND);
  }

  drawFelt() {
    /** @type {OpenTableState} */
    const state = JSON.parse(this.table.state(voice(), this.helpBox.checked));
    const { computers, level } = this.games.choices();
    this.part(".level").textContent = computers === "0" ? "" : labels().levelIs(label(`${level}`));

    drawSeat(this.part("#banker-seat"), { ...state.banker, name: labels().banker });
    const places = state.seats.map((seat, number) => {
      const place = make("li", "seat");
      place.ariaCurrent = String(number === state.turn);
      drawSeat(place, seat);
      return place;
    });
    this.part("#seats").replaceChildren(...places);

    this.part("[data-move=double]").hidden = !state.hasDoubling;
    this.drawControls(state);
    return state;
  }
}
