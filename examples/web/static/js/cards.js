import { make } from "./dom.js";
import { labels } from "./language.js";

/**
 * U+FE0E asks for the plain glyph, where a phone would draw an emoji.
 * @type {Record<string, string>}
 */
const SUITS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

/** @type {Record<string, string>} */
const COURT = { J: "♞", Q: "♛", K: "♚" };

/** How far across the card each column of pips stands, in percent. */
const COLUMNS = { left: 34, middle: 50, right: 66 };

/**
 * How far down the card the pips of each rank stand, in percent.
 * @type {Record<string, { sides: number[], middle: number[] }>}
 */
const PIPS = {
  2: { sides: [], middle: [21, 79] },
  3: { sides: [], middle: [21, 50, 79] },
  4: { sides: [21, 79], middle: [] },
  5: { sides: [21, 79], middle: [50] },
  6: { sides: [21, 50, 79], middle: [] },
  7: { sides: [21, 50, 79], middle: [35] },
  8: { sides: [21, 50, 79], middle: [35, 65] },
  9: { sides: [21, 40, 60, 79], middle: [50] },
  10: { sides: [21, 40, 60, 79], middle: [30, 70] },
};

/** @param {string} name as the library writes it: 10H, or RJ for the red joker */
export function faceUp(name) {
  if (name === "RJ" || name === "BJ") return joker(name === "RJ");
  const rank = name.slice(0, -1);
  const suit = name.slice(-1);
  const card = make(
    "div",
    "card",
    ...corners(`${rank}\n${SUITS[suit]}`),
    ...face(rank, SUITS[suit]),
  );
  card.classList.toggle("red", suit === "D" || suit === "H");
  return inHand(card, labels().card(rank, suit));
}

export function faceDown() {
  return inHand(make("div", "card back"), labels().faceDown);
}

export function emptyPlace() {
  return make("li", "", make("div", "card empty"));
}

/** @param {boolean} isRed */
function joker(isRed) {
  const card = make("div", "card", ...corners("JK\n★"), make("span", "pip large", "★"));
  card.classList.toggle("red", isRed);
  return inHand(card, isRed ? labels().redJoker : labels().blackJoker);
}

/** @param {string} text */
function corners(text) {
  return [make("span", "corner", text), make("span", "corner", text)];
}

/**
 * What a card shows between its corners.
 * @param {string} rank
 * @param {string} symbol
 */
function face(rank, symbol) {
  if (rank === "A") return [make("span", "pip large", symbol)];
  if (rank in COURT) return [make("span", "court", `${COURT[rank]}\n${symbol}`)];
  const { sides, middle } = PIPS[rank];
  return [
    ...sides.map((top) => pip(symbol, COLUMNS.left, top)),
    ...middle.map((top) => pip(symbol, COLUMNS.middle, top)),
    ...sides.map((top) => pip(symbol, COLUMNS.right, top)),
  ];
}

/**
 * @param {string} symbol
 * @param {number} left
 * @param {number} top
 */
function pip(symbol, left, top) {
  const element = make("span", top > 50 ? "pip upside-down" : "pip", symbol);
  element.style.left = `${left}%`;
  element.style.top = `${top}%`;
  return element;
}

/**
 * A card as an item of a hand, with its name for screen readers.
 * @param {HTMLElement} card
 * @param {string} name
 */
function inHand(card, name) {
  card.role = "img";
  card.ariaLabel = name;
  return make("li", "", card);
}
