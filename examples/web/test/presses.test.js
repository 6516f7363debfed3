// Real presses in real time, by mouse, finger and key, in Chromium and in a stock Firefox.
// Playwright needs its own build of Firefox, so Puppeteer drives these.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findBrowser, serve } from "./browser.js";

const server = await serve();
after(() => server.stop());
const BROWSERS = {
  chrome: {
    executablePath: findBrowser("chromium", "CHROMIUM"),
    args: ["--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  },
  firefox: { executablePath: findBrowser("firefox-esr", "FIREFOX") },
};

/** Opens a tab of the page in a fresh profile, with the same cards every time and this form applied. */
async function visit(browser, tab, game, fields) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 800, height: 900 });
  await page.evaluateOnNewDocument(() => (crypto.getRandomValues = (key) => key.fill(1)));
  await page.goto(`${server.url}#${tab}`);
  const section = await page.waitForSelector(`#${tab}-game[data-turn]:not([hidden])`);
  await page.select(`#${tab}-game .picker`, game);
  await section.evaluate((it, fields) => {
    for (const [name, value] of fields) it.querySelector(`[name=${name}]`).value = value;
    it.querySelector("form").requestSubmit();
  }, Object.entries(fields));
  const control = (selector) => `#${tab}-game ${selector}`;
  const saved = () => page.evaluate((tab) => localStorage.getItem(`tally-games.${tab}`), tab);
  /** Makes these presses, with this pause after each. */
  const press = async (pause, ...presses) => {
    for (const [how, what] of presses.map((it) => it.split(" "))) {
      await (how === "key" ? page.keyboard.press(what) : page[how](control(what)));
      await wait(pause);
    }
  };
  return { page, control, press, moves: async () => JSON.parse(await saved()).record.moves };
}

for (const [name, options] of Object.entries(BROWSERS)) {
  const browser = await puppeteer.launch({ browser: name, timeout: 120_000, ...options });
  after(() => browser.close());

  test(`${name}: no mixed burst plays the next person's hand, and the wait is shown`, async () => {
    const stand = "[data-move=stand]";
    for (const burst of [
      ["key d", "key s"],
      [`tap ${stand}`, `tap ${stand}>kbd`],
      [`click ${stand}`, "key Enter"],
    ]) {
      const { page, press, moves } = await visit(browser, "table", "blackjack", { people: "3" });
      await page.keyboard.type("10\n10\n10\n");
      await wait(1100);
      await press(120, ...burst);
      assert.ok(await page.$("body.waiting"));
      assert.equal((await moves()).length, 4, `${burst}`);
      await page.waitForSelector("body:not(.waiting)");
      await press(0, "key s");
      assert.deepEqual((await moves())[4], { seat: 1, move: "stand" });
    }
  });

  test(`${name}: two presses a second all act, and a long burst acts once`, async () => {
    const two = { opponent: "person" };
    const { page, press, moves } = await visit(browser, "counting", "fibonacci-nim", two);
    await press(550, "key 1", "key 2", ...Array(4).fill("tap [data-key='1']"));
    await press(500, ...Array(3).fill("click #undo"));
    assert.deepEqual(await moves(), ["1", "2", "1"]);
    await press(60, "key u", "key 1", "key u", "key 2", "key u", "key 1", "key u", "key 1");
    assert.deepEqual(await moves(), ["1", "2"]);
    await page.reload();
    await page.waitForSelector("[data-turn=you] #track");
    await press(500, "key u", "key u");
    await press(30, "key 1", "key 2");
    assert.deepEqual(await moves(), ["12"]);
  });

  test(`${name}: Half is of the player's own coins, whoever banks next`, async () => {
    const { page, press, control } = await visit(browser, "twenty-one", "twenty-one", {});
    await page.keyboard.type("40d");
    // Hitting on and on loses the game, which leaves 60 coins against 140.
    while (await page.$(control(".half[aria-disabled=true]"))) await press(500, "key h");
    const coins = await page.$eval("#you-seat .coins", (it) => Number(it.textContent));
    const field = () => page.$eval("#stake", (it) => Number(it.value));
    await press(0, "click .half");
    assert.deepEqual([coins, await field()], [60, 30]);
    await press(0, "click .all");
    assert.equal(await field(), 60);
  });
}
