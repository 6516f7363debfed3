// What the test files share.

import { readFileSync } from "node:fs";
import { after, afterEach } from "node:test";
import { launch } from "./browser.js";

export const site = await launch();
afterEach(() => site.leave());
after(() => site.close());

/** What an earlier release of the page stored. Every release must resume these. */
export function sample(name, version = 1) {
  return readFileSync(`../../tests/data/v${version}/web-${name}.json`, "utf8");
}

/** The options for a visit on a phone of this size. */
export const phone = (width, height = 640) => ({ viewport: { width, height } });

/** The options for a visit that finds a match of 21 with these moves. */
export function withMoves(moves, seed = "3") {
  const saved = JSON.parse(sample("twenty-one"));
  saved.record.moves = moves;
  saved.record.start.seed = seed;
  return { stored: { "twenty-one": JSON.stringify(saved) } };
}

/** Opens a tab that finds its sample stored. */
export function resume(game, options) {
  return site.visit(game, { stored: { [game]: sample(game) }, ...options });
}

/** Opens a named counting game, with the player to move first. */
export async function pick(game, options) {
  const visit = await site.visit("counting", options);
  await choose(visit.section, { seat: "first" });
  await visit.section.locator(".picker").selectOption(game);
  return visit;
}

/** Opens a named counting game for two people, so that nothing moves by itself. */
export async function share(game, options) {
  const visit = await pick(game, options);
  await choose(visit.section, { opponent: "person" });
  return visit;
}

/** Fills in these fields of the panel, and applies them. */
export async function choose(section, fields) {
  await section.locator("details").evaluate((it) => (it.open = true));
  for (const [name, value] of Object.entries(fields)) {
    const field = section.locator(`[name=${name}]`);
    const isList = await field.evaluate((it) => it instanceof HTMLSelectElement);
    if (isList) await field.selectOption(value);
    else await field.fill(value);
  }
  await section.locator("form").evaluate((it) => it.requestSubmit());
}

/** The moves that the page has saved. */
export async function savedMoves(page, game) {
  const saved = await page.evaluate((key) => localStorage.getItem(key), `tally-games.${game}`);
  return JSON.parse(saved).record.moves;
}

/** Gives every later game in this page the same cards. */
export function fixDeals(page, byte) {
  return page.evaluate((byte) => {
    crypto.getRandomValues = (key) => key.fill(byte);
  }, byte);
}

/** The button for a move at cards. */
export const move = (section, name) => section.locator(`[data-move=${name}]`);

/** Whether the whole of an element is on the screen, and is not scrolled out of a box around it. */
export function isInSight(locator) {
  return locator.evaluate(
    (element) =>
      new Promise((resolve) => {
        const report = ([entry]) => resolve(entry.intersectionRatio > 0.98);
        new IntersectionObserver(report).observe(element);
      }),
  );
}

/** Opens a new table whose cards are always the same. */
export async function sitAt(game, seats, options) {
  const visit = await site.visit("table", options);
  const { page, section, yourTurn } = visit;
  await fixDeals(page, 1);
  await section.locator(".picker").selectOption(game);
  await section.locator(".tools .again").click();
  await choose(section, seats);
  const canPlay = async (name) => (await yourTurn()) && move(section, name).isEnabled();
  return {
    ...visit,
    canPlay,
    /** Has every person make one move for as long as any can. */
    async allPlay(name) {
      while (await canPlay(name)) await move(section, name).click();
    },
  };
}

/** The name and coins of each seat, as in "Player 1 100". */
export async function seats(page) {
  const headings = await page.locator("#seats p").allInnerTexts();
  return headings.map((text) => text.replace(/\s+/g, " "));
}

/** Opens a table at which everyone has staked, and has been dealt from these cards, top first. */
export async function dealt(game, cards, { people = "1", ...options } = {}) {
  const { page } = await sitAt(game, { people });
  const saved = JSON.parse(await page.evaluate(() => localStorage.getItem("tally-games.table")));
  const given = cards.split(" ");
  const pack = [..."CDHS"].flatMap((suit) => [..."23456789JQK", "10"].map((rank) => rank + suit));
  const rest = game === "casino-blackjack" ? [...pack, ...pack, ...pack] : pack;
  saved.record.start.cards = [...given, ...rest.filter((card) => !given.includes(card))];
  const visit = await site.visit("table", { stored: { table: JSON.stringify(saved) }, ...options });
  for (let seat = 0; seat < Number(people); seat += 1) await move(visit.section, "stake").click();
  return visit;
}
