// The page as a whole: games from start to end, the forms, resuming, and the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, move, phone, resume, sample, site } from "./site.js";

test("Grab 30 is won by keyboard from the second seat, by following the stars", async () => {
  const { page, section, errors, yourTurn, status } = await site.visit("counting");
  await choose(section, { seat: "second" });
  assert.equal(await page.locator("#track .winning").count(), 0);
  await page.keyboard.press("w");
  const stars = await page.locator("#track .winning").allInnerTexts();
  assert.equal(stars.join(), "3,6,9,12,15,18,21,24,27,30");
  while (await yourTurn()) {
    const count = await page.locator("#track :is(.you, .computer)").count();
    const star = Number(await page.locator("#track .next.winning").innerText());
    await page.keyboard.press(`${star - count}`);
  }
  assert.equal(await status(), "You said 30. You win!");
  assert.deepEqual(errors, []);
});

test("other counting rules can be chosen, and bad ones are refused as text", async () => {
  const { page, section, yourTurn, status } = await site.visit("counting");
  await choose(section, { steps: "<img src=x>" });
  assert.match(await section.locator(".refusal").innerText(), /Steps must be/);
  await choose(section, { steps: "1，3、4", target: "201" });
  assert.match(await section.locator(".refusal").innerText(), /1 to 200/);
  await choose(section, { target: "５", convention: "misere", seat: "first" });
  await page.keyboard.press("2");
  await page.keyboard.press("3");
  await yourTurn();
  await page.keyboard.press("u");
  assert.equal(await status(), "Your turn.");
  await page.keyboard.press("3");
  while (await yourTurn()) await page.keyboard.press("1");
  assert.match(await status(), /The computer wins!/);
  assert.match(
    await page.locator("#lesson").innerText(),
    /forced win at 0.*winning move was saying 4 numbers/,
  );
});

test("a whole match of 21 is played by keyboard, with the other hand face down until each end", async () => {
  const { page, section, errors, yourTurn, status, whyNot } = await site.visit("twenty-one");
  const stake = page.locator("#stake");
  await stake.fill("101");
  await stake.press("Enter");
  assert.equal(await whyNot(), "A stake of 101 is not allowed: it must be 1 to 100.");
  await stake.fill("50");
  await stake.blur();
  await page.keyboard.press("o");
  while (!/match/.test(await status())) {
    await page.keyboard.press("d");
    while ((await yourTurn()) && (await move(section, "hit").isEnabled())) {
      assert.equal(await page.locator("#computer-seat .card:not(.back)").count(), 0);
      const advice = await section.locator(".advice").innerText();
      await page.keyboard.press(advice.startsWith("Advice: hit") ? "h" : "s");
    }
    assert.equal(await page.locator(".card.back").count(), 0);
    assert.match(await status(), /wins? 50 coins/);
  }
  const coins = await section.locator(".coins").allInnerTexts();
  assert.deepEqual(coins, /You take the match/.test(await status()) ? ["0", "200"] : ["200", "0"]);
  assert.match(await section.locator(".rules").innerText(), /pays in coins/);
  await section.locator(".felt").getByText("New match").press("Enter");
  assert.deepEqual(await section.locator(".coins").allInnerTexts(), ["100", "100"]);
  assert.ok(await section.locator(".felt").evaluate((felt) => felt === document.activeElement));
  assert.deepEqual(errors, []);
});

test("the expert solves house rules in the page, or says that it cannot", async () => {
  const { page, section, yourTurn, status } = await site.visit("twenty-one");
  await choose(section, { target: "31", maxCards: "7" });
  assert.match(await section.locator(".refusal").innerText(), /too large/);
  await choose(section, { target: "15", maxCards: "3", faces: "10,10,10" });
  await yourTurn();
  await page.locator("#twenty-one-game [data-move=stake]").click();
  while ((await yourTurn()) && (await move(section, "stand").isEnabled())) {
    await move(section, "stand").click();
  }
  assert.match(await status(), /wins? 10 coins/);
  assert.match(await section.locator(".rules").innerText(), /closest to 15.*3 cards.*K = 10/s);
});

test("a stored game resumes, and so does a reload", async () => {
  for (const [game, key, shown] of [
    ["counting", "1", /The computer says 3\. Your turn/],
    ["twenty-one", "h", /Total 8/],
  ]) {
    const { page, section, yourTurn } = await resume(game);
    const felt = () => section.locator(".felt").innerText();
    assert.match(await felt(), shown);
    await page.keyboard.press(key);
    await yourTurn();
    const before = await felt();
    assert.doesNotMatch(before, shown);
    await page.reload();
    await yourTurn();
    assert.equal(await felt(), before);
  }
});

test("a damaged saved game gets a message and a fresh start", async () => {
  for (const game of ["counting", "twenty-one"]) {
    for (const damaged of ["<b>", sample(game).replace(/"moves": \[/, '"moves": ["stand", ')]) {
      const { page, errors, yourTurn } = await site.visit(game, { stored: { [game]: damaged } });
      assert.match(await page.locator("#notice").innerText(), /damaged/);
      await page.reload();
      await yourTurn();
      assert.equal(await page.locator("#notice").isVisible(), false);
      assert.deepEqual(errors, []);
    }
  }
});

test("both games fit a small phone, in Chinese and then in English", async () => {
  for (const game of ["counting", "twenty-one"]) {
    const { page, section, yourTurn } = await resume(game, { locale: "zh-CN", ...phone(320) });
    const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    await section.locator("summary").click();
    assert.doesNotMatch(await section.innerText(), /[a-z]{3}/);
    assert.ok(await fits());
    await page.locator("#language").click();
    assert.ok(await fits());
    await page.reload();
    await yourTurn();
    assert.doesNotMatch(await section.innerText(), /\p{Script=Han}/u);
  }
});

test("the server serves the page's folder and nothing else", async () => {
  const status = async (path) => (await fetch(site.url + path)).status;
  assert.deepEqual(
    await Promise.all(["page.css", "..%2feslint.config.js", "missing.js"].map(status)),
    [200, 404, 404],
  );
});
