// The page in a stock Firefox. Playwright needs its own build of Firefox, so Puppeteer drives this.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser, serve } from "./browser.js";

test("Firefox plays a move of each kind of game, and resumes after a reload", async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  const executablePath = findBrowser("firefox-esr", "FIREFOX");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(server.url);
  const firstMoves = {
    counting: "[data-key='1']",
    "twenty-one": "[data-move=stake]",
    table: "[data-move=stake]",
  };
  for (const [game, button] of Object.entries(firstMoves)) {
    const felt = () => page.waitForSelector(`#${game}-game[data-turn=you]:not([hidden]) .felt`);
    const shown = async () => (await felt()).evaluate((it) => it.innerText);
    await page.click(`nav [href='#${game}']`);
    const atFirst = await shown();
    await page.click(`#${game}-game ${button}`);
    const afterMove = await shown();
    assert.notEqual(afterMove, atFirst);
    await page.reload();
    assert.equal(await shown(), afterMove);
  }
  assert.deepEqual(errors, []);
});
