// What the test files share.

import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launch } from "./browser.js";

export const site = await launch();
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
  await visit.page.locator("#picker").selectOption(game);
  return visit;
}

/** The moves that the page has saved. */
export const savedMoves = (page, game) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).record.moves, `tally-games.${game}`);
