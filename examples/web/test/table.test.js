// Blackjack and ten and a half.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, fixDeals, move, phone, savedMoves, site } from "./site.js";

/** What the cards in a place are worth at ten and a half, from their faces. */
async function tenAndAHalf(seat) {
  const ranks = await seat
    .locator(".card")
    .evaluateAll((all) => all.map((it) => it.ariaLabel.split(" ")[0]));
  let total = 0;
  for (const rank of ranks) {
    if (rank === "A") total += 1;
    else if (/\d/.test(rank)) total += Number(rank);
    else total += 0.5;
  }
  return total === 0.5 ? "½" : `${total}`.replace(".5", "½");
}

test("two people and the computer play blackjack on advice, and the coins follow the words", async () => {
  const { page, section, errors, yourTurn, status } = await site.visit("table", phone(320));
  await fixDeals(page, 1);
  await choose(section, { people: "2", computers: "1" });
  await page.keyboard.press("a");
  const coins = [100, 100, 100];
  const heights = new Set();
  let advised = 0;
  for (let round = 0; round < 4; round += 1) {
    await page.keyboard.type("bb");
    while ((await yourTurn()) && (await move(section, "hit").isEnabled())) {
      assert.equal(await page.locator("#banker-seat .back").count(), 1);
      const best = section.locator("button.winning");
      assert.match(
        await section.locator(".advice").innerText(),
        new RegExp(`^Advice: ${await best.getAttribute("data-move")}`),
      );
      heights.add(await best.evaluate((it) => it.getBoundingClientRect().top + scrollY));
      await best.click();
      advised += 1;
    }
    heights.add(
      await move(section, "hit").evaluate((it) => it.getBoundingClientRect().top + scrollY),
    );
    for (const [seat, name] of ["Player 1", "Player 2", "The computer"].entries()) {
      const [, verb, amount] = (await status()).match(
        new RegExp(`${name} (wins|loses|keeps) (\\d*)`),
      );
      coins[seat] += verb === "loses" ? -amount : Number(amount);
    }
    assert.deepEqual(await page.locator("#seats .coins").allInnerTexts(), coins.map(String));
  }
  assert.ok(advised >= 4);
  assert.equal(heights.size, 1);
  const before = await section.locator(".felt").innerText();
  await page.reload();
  await yourTurn();
  assert.equal(await section.locator(".felt").innerText(), before);
  assert.deepEqual(errors, []);
});

test("ten and a half shows halves, and ends when the only person is out", async () => {
  const { page, section, yourTurn } = await site.visit("table");
  await fixDeals(page, 1);
  await section.locator(".picker").selectOption("ten-and-a-half");
  await choose(section, { computers: "2" });
  assert.equal(await move(section, "double").isVisible(), false);
  const own = page.locator("#seats .seat").first();
  const totals = [];
  while (await yourTurn()) {
    await page.locator("#table-stake").fill(await own.locator(".coins").innerText());
    await move(section, "stake").click();
    while ((await yourTurn()) && (await move(section, "hit").isEnabled())) {
      await page.keyboard.press("h");
    }
    for (const seat of await page.locator("#seats .seat").all()) {
      totals.push(await tenAndAHalf(seat));
      assert.equal(await seat.locator(".tags").innerText(), `Total ${totals.at(-1)}`);
    }
  }
  assert.match(totals.join(), /½/);
  assert.equal(await own.locator(".coins").innerText(), "0");
  await section.locator(".felt").getByText("New table").click();
  assert.deepEqual(await page.locator("#seats .coins").allInnerTexts(), ["100", "100", "100"]);
});

test("too many seats, a bad stake and a move before the deal are refused with a reason", async () => {
  const { page, section, whyNot } = await site.visit("table");
  await page.keyboard.press("h");
  assert.match(await whyNot(), /not dealt yet/);
  await page.locator("#table-stake").fill("<b>1</b>");
  await page.keyboard.press("Enter");
  assert.match(await whyNot(), /<b>1<\/b>" is not a move/);
  await choose(section, { people: "4", computers: "4" });
  assert.match(await section.locator(".refusal").innerText(), /up to 7 seats/);
  assert.deepEqual(await savedMoves(page, "table"), []);
});

test("a full table fits a small phone, in Chinese", async () => {
  const { page, section, yourTurn } = await site.visit("table", { locale: "zh-CN", ...phone(320) });
  await choose(section, { computers: "6" });
  await page.keyboard.type("ab");
  await yourTurn();
  assert.doesNotMatch(await section.innerText(), /[a-z]{3}/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
