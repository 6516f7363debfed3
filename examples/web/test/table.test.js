// The open table.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  dealt,
  isInSight,
  move,
  phone,
  sample,
  savedMoves,
  seats,
  sitAt,
  site,
} from "./site.js";

/** What a hand's result says that it gained. */
const gain = (text) => (text === "Push" ? 0 : Number(text.replace("−", "-")));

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

test("two people and the computer play blackjack on advice, and each hand shows its result", async () => {
  const group = { people: "2", computers: "1" };
  const { page, section, errors, yourTurn, canPlay } = await sitAt("blackjack", group, phone(320));
  await page.keyboard.press("a");
  const coins = [100, 100, 100];
  const heights = new Set();
  let advised = 0;
  for (let round = 0; round < 4; round += 1) {
    await page.keyboard.type("bb");
    while (await canPlay("hit")) {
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
    const results = await page.locator("#seats .result").allInnerTexts();
    for (const seat of coins.keys()) coins[seat] += gain(results[seat]);
    assert.deepEqual(await page.locator("#seats .coins").allInnerTexts(), coins.map(String));
  }
  assert.ok(advised >= 4);
  assert.equal(heights.size, 1);
  const before = await page.locator("#seats").innerText();
  await page.reload();
  await yourTurn();
  assert.equal(await page.locator("#seats").innerText(), before);
  assert.deepEqual(errors, []);
});

test("ten and a half shows halves, and says when no person has coins left", async () => {
  const { page, section, yourTurn, status, allPlay } = await sitAt("ten-and-a-half", {
    computers: "2",
  });
  assert.equal(await move(section, "double").isVisible(), false);
  const ownCoins = page.locator("#seats .coins").first();
  const totals = [];
  while (await yourTurn()) {
    await page.locator("#table-stake").fill(await ownCoins.innerText());
    await move(section, "stake").click();
    await allPlay("hit");
    for (const hand of await page.locator(".played:has(.result)").all()) {
      totals.push(await tenAndAHalf(hand));
      assert.equal(await hand.locator(".tags span").first().innerText(), `Total ${totals.at(-1)}`);
    }
  }
  assert.match(totals.join(), /½/);
  assert.equal(await ownCoins.innerText(), "0");
  assert.match(await page.locator(".played").first().innerText(), /Bust/);
  assert.equal(await status(), "No person at the table has any coins left.");
  await section.locator(".felt").getByText("New table").click();
  assert.deepEqual(await page.locator("#seats .coins").allInnerTexts(), ["100", "100", "100"]);
});

test("split hands lie side by side, and the one in play is marked", async () => {
  const { page, section, canPlay, allPlay } = await sitAt("casino-blackjack", {}, phone(390));
  await page.locator("#table-stake").fill("2");
  while (!(await canPlay("split"))) {
    await move(section, (await canPlay("stake")) ? "stake" : "stand").click();
  }
  const before = Number(await page.locator("#seats .coins").innerText());
  await move(section, "split").click();
  const hands = page.locator(".played");
  const [left, right] = await Promise.all((await hands.all()).map((it) => it.boundingBox()));
  assert.ok(left.y === right.y && left.x + left.width <= right.x);
  const marks = () => hands.evaluateAll((all) => all.map((it) => it.matches(".in-play")));
  assert.deepEqual(await marks(), [true, false]);
  await move(section, "stand").click();
  assert.deepEqual(await marks(), [false, true]);
  await allPlay("stand");
  const [first, second] = (await page.locator(".result").allInnerTexts()).map(gain);
  assert.equal(await page.locator("#seats .coins").innerText(), `${before + first + second}`);
});

test("people leave and join between rounds, and the others keep their coins", async () => {
  const { page, section, whyNot, allPlay } = await sitAt("blackjack", { people: "3" });
  await page.keyboard.type("bpb");
  await page.keyboard.press("j");
  assert.equal(await whyNot(), "Seats can change only between rounds.");
  await page.keyboard.press("d");
  assert.match(await page.locator("#seats").innerText(), /Doubled.*Player 2.*Passed/s);
  await allPlay("stand");
  const [first, , third] = await seats(page);
  assert.notDeepEqual([first, third], ["Player 1 100", "Player 3 100"]);

  const results = () => section.locator(".result, #banker-seat").allInnerTexts();
  const lastRound = await results();
  await page.keyboard.press("j");
  assert.deepEqual(await results(), lastRound);

  await page.keyboard.type("7\n3");
  await move(section, "leave").click();
  assert.deepEqual(await seats(page), [first, third, "Player 4 100"]);
  assert.equal(await section.locator(".level").innerText(), "3 people");
  await move(section, "leave").click();
  await page.keyboard.press("j");
  await page.reload();
  await section.getByText("Player 3 comes back").click();
  assert.deepEqual(await seats(page), [first, "Player 5 100", third, "Player 4 100"]);
  assert.match(await page.locator("#seats > li").first().innerText(), /Stake 7/);

  await section.locator(".picker").selectOption("casino-blackjack");
  assert.equal((await seats(page)).length, 4);
});

test("a stake does not pass to whoever takes over its seat", async () => {
  const { page, section } = await sitAt("blackjack", { computers: "1" });
  await choose(section, { people: "3" });
  await page.keyboard.type("bb");
  await choose(section, { computers: "0" });
  await choose(section, { people: "4" });
  const staked = await page
    .locator("#seats > li", { hasText: "Stake" })
    .locator("b")
    .allInnerTexts();
  assert.deepEqual(staked, ["Player 1", "Player 2"]);
});

test("the tables that release 1.2 stored open whole, and neither replaces the other", async () => {
  const stored = { table: sample("table", 3), "table.kept.blackjack": sample("table-alone", 3) };
  const { page, section } = await site.visit("table", { stored });
  const group = ["Player 1 90", "Player 2 110", "The computer 110"];
  assert.deepEqual(await seats(page), group);
  await section.locator(".picker").selectOption("blackjack");
  assert.deepEqual(await seats(page), ["You 110"]);
  await section.locator(".picker").selectOption("blackjack/2/1");
  assert.deepEqual(await seats(page), group);
  assert.equal((await savedMoves(page, "table")).length, 7);
});

test("with seven seats on a phone, the banker, the hand in play and its buttons are in sight", async () => {
  const { page, section, canPlay, allPlay } = await sitAt(
    "casino-blackjack",
    { people: "7" },
    phone(390, 720),
  );
  await page.keyboard.type("b".repeat(7));
  await page.evaluate(() => scrollTo(0, 0));
  let hands = 0;
  while (await canPlay("stand")) {
    for (const part of ["#banker-seat .hand", ".in-play", ".moves"]) {
      assert.ok(await isInSight(section.locator(part)), part);
    }
    await page.keyboard.press("s");
    hands += 1;
  }
  assert.ok(hands >= 6);

  for (const people of ["7", "1"]) {
    await choose(section, { people });
    await page.keyboard.type("b".repeat(Number(people)));
    const corner = page.locator("#seats .corner").first();
    assert.ok((await corner.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))) >= 14);
    await allPlay("stand");
  }
});

test("too many seats, a bad stake and a move before the deal are refused with a reason", async () => {
  const { page, section, whyNot } = await site.visit("table");
  await page.keyboard.press("h");
  assert.match(await whyNot(), /not dealt yet/);
  await page.locator("#table-stake").fill("");
  await page.keyboard.press("Enter");
  assert.match(await whyNot(), /a whole number/);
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

test("stakes are typed one after another, or put in by a button, and each person keeps theirs", async () => {
  const { page, section, allPlay } = await sitAt("blackjack", { people: "4" });
  await page.keyboard.type("999\n20\n2b");
  for (const button of ["Half", "Bet", "All", "Bet"]) {
    await section.locator(".stake").getByText(button).click();
  }
  const stakes = (await savedMoves(page, "table")).map((it) => it.move);
  assert.deepEqual(stakes, ["stake 20", "stake 2", "stake 50", "stake 100"]);
  await page.keyboard.press("s");
  assert.equal((await savedMoves(page, "table")).at(-1).move, "stand");
  await allPlay("stand");
  await section.locator("#join").click();
  assert.equal(await page.locator("#table-stake").inputValue(), "20");
});

test("a pass is told, and every result shows its reason", async () => {
  const { page, section, status, allPlay } = await sitAt("ten-and-a-half", {});
  await page.keyboard.press("p");
  assert.match(await status(), /You sit the round out/);

  // The library's sentence, which is for screen readers, says what the tags must show.
  const reasons = { "against a full hand": "Banker's full hand", "ties go to": "Banker wins ties" };
  const met = new Set();
  await page.locator("#table-stake").fill("1");
  for (let round = 0; round < 100 && met.size < 2; round += 1) {
    await move(section, "stake").click();
    await allPlay("stand");
    const [tags, news] = await section.locator("#news, .played .tags").allTextContents();
    assert.match(tags, /Higher|Lower|Banker/);
    for (const [sentence, tag] of Object.entries(reasons)) {
      assert.equal(tags.includes(tag), news.includes(sentence), news);
      if (tags.includes(tag)) met.add(tag);
    }
  }
  assert.ok(met.has("Banker's full hand"));
});

test("soft totals and naturals are tagged, the banker's too", async () => {
  const { page, section } = await dealt("blackjack", "AS AH 6D KH");
  assert.match(await page.locator("#banker-seat .tags").innerText(), /Natural/);
  assert.match(await section.locator(".played .tags").innerText(), /Soft\s+Banker's natural/);
});
