import { Voice } from "../pkg/tally_games_web.js";
import { labels } from "./language.js";

/** @type {Record<string, Voice>} */
const voices = {};

/** The library's words, in the page's language. */
export function voice() {
  const { language, seatNames } = labels();
  voices[language] ??= new Voice(language, JSON.stringify(seatNames));
  return voices[language];
}
