// What the test files share.

import { readFileSync } from "node:fs";
import { after, afterEach } from "node:test";
import { launch } from "./browser.js";

export const site = await launch();
afterEach(() => site.leave());
after(() => site.close());

/** What the page stored in version 1 of its format. Every release must resume these. */
export const sample = (name) => readFileSync(`../../tests/data/v1/web-${name}.json`, "utf8");

export async function choose(section, fields) {
  if (!(await section.locator("form").isVisible())) await section.locator("summary").press("Enter");
  for (const [name, value] of Object.entries(fields)) {
    const field = section.locator(`[name=${name}]`);
    await ((await field.evaluate((it) => it.tagName)) === "SELECT" ? field.selectOption(value) : field.fill(value));
  }
  await section.locator("form button").press("Enter");
}

/** Opens the counting games with the player to move first, at this named game. */
export async function pick(game, options) {
  const visit = await site.visit("counting", options);
  await choose(visit.section, { seat: "first" });
  await visit.section.locator(".picker").selectOption(game);
  return visit;
}

/** The moves that the page has saved. */
export const savedMoves = (page, game) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).record.moves, `tally-games.${game}`);

export const resume = (game, options) => site.visit(game, { stored: { [game]: sample(game) }, ...options });

/** A stored match of 21 with these moves. */
export function withMoves(moves, seed = "3") {
  const saved = JSON.parse(sample("twenty-one"));
  Object.assign(saved.record, { moves, start: { ...saved.record.start, seed } });
  return { stored: { "twenty-one": JSON.stringify(saved) } };
}

/** Opens a named game for two people, so that nothing moves by itself. */
export async function share(game, options) {
  const visit = await pick(game, options);
  await choose(visit.section, { opponent: "person" });
  return visit;
}

/** Gives every later game in this page the same cards. */
export const fixDeals = (page, byte) => page.evaluate((byte) => void (crypto.getRandomValues = (key) => key.fill(byte)), byte);

/** The button for a move at cards. */
export const move = (section, name) => section.locator(`[data-move=${name}]`);
