import { make } from "./dom.js";
import { labels } from "./language.js";

// U+FE0E asks for the plain glyph, where a phone would draw an emoji.
/** @type {Record<string, string>} */
const SUITS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
/** @type {Record<string, string>} */
const COURT = { J: "♞", Q: "♛", K: "♚" };

/**
 * How far down the pips stand, in percent: in the two outer columns, and in the middle one.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  A: [[], [50]],
  2: [[], [21, 79]],
  3: [[], [21, 50, 79]],
  4: [[21, 79], []],
  5: [[21, 79], [50]],
  6: [[21, 50, 79], []],
  7: [[21, 50, 79], [35]],
  8: [[21, 50, 79], [35, 65]],
  9: [[21, 40, 60, 79], [50]],
  10: [[21, 40, 60, 79], [30, 70]],
};

/**
 * @param {string} rank
 * @param {string} symbol
 */
function middle(rank, symbol) {
  if (rank in COURT) return [make("span", "court", `${COURT[rank]}\n${symbol}`)];
  const [outer, inner] = PIPS[rank];
  const places = [...outer.flatMap((y) => [[34, y], [66, y]]), ...inner.map((y) => [50, y])];
  return places.map(([x, y]) => {
    const pip = make("span", rank === "A" ? "pip large" : y > 50 ? "pip low" : "pip", symbol);
    Object.assign(pip.style, { left: `${x}%`, top: `${y}%` });
    return pip;
  });
}

/**
 * @param {HTMLElement} card
 * @param {string} label
 */
function place(card, label) {
  Object.assign(card, { role: "img", ariaLabel: label });
  return make("li", "", card);
}

/** @param {string} name as the library writes it: 10H, or RJ for the red joker */
export function faceUp(name) {
  const [rank, suit] = [name.slice(0, -1), name.slice(-1)];
  const joker = suit === "J";
  const corner = () => make("span", "corner", joker ? [..."JOKER"].join("\n") : `${rank}\n${SUITS[suit]}`);
  const card = make("div", "card", corner(), corner(), ...(joker ? middle("A", "★") : middle(rank, SUITS[suit])));
  card.classList.toggle("joker", joker);
  card.classList.toggle("red", "DH".includes(suit) || name === "RJ");
  return place(card, labels().card(rank, suit));
}

export function faceDown() {
  return place(make("div", "card back"), labels().faceDown);
}

export function emptyPlace() {
  return make("li", "", make("div", "card empty"));
}
