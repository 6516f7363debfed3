// The library's words, in the page's language.

import { Voice } from "../pkg/tally_games_web.js";
import { labels } from "./language.js";

/** @type {Record<string, Voice>} */
const voices = {};

export function voice() {
  const { language, seatNames } = labels();
  return (voices[language] ??= new Voice(language, JSON.stringify(seatNames)));
}

/**
 * @param {string} game
 * @returns {string}
 */
export function titleOf(game) {
  return JSON.parse(voice().titles())[game] ?? game;
}
