// Everything that a player needs can be seen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dealt, isInSight, move, phone, pick, resume, sitAt } from "./site.js";

/** The cards whose rank lies under another card or outside their own. This runs in the page. */
function unreadable(cards) {
  const boxOf = (it) => it.getBoundingClientRect();
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isUnreadable = (card, place) => {
    const corner = card.querySelector(".corner");
    if (!corner) return false;
    const range = document.createRange();
    range.selectNodeContents(corner);
    const isCovered = cards.slice(place + 1).some((it) => overlap(boxOf(range), boxOf(it)));
    return isCovered || boxOf(corner).bottom > boxOf(card).bottom;
  };
  return cards.filter(isUnreadable).map((it) => it.ariaLabel);
}

async function assertInSight(section, selector) {
  await section.page().evaluate(() => scrollTo(0, 0));
  const parts = await section.locator(selector).all();
  assert.ok(parts.length > 0);
  for (const part of parts) assert.ok(await isInSight(part), await part.innerText());
}

test("every rank can be read, with four split hands or with five cards and a joker", async () => {
  for (const width of [320, 390, 1366]) {
    const size = phone(width, 720);
    const hands = "2S 6H 2D KH 2C 2H AS AH AD AC 10S 10H 10D AS AH AD AC 10S 10H 10D";
    const split = await dealt("casino-blackjack", hands, size);
    await split.page.keyboard.type("vvvhhhhhhhh");
    assert.equal(await split.page.locator(".played").count(), 4);
    const tables = [split];
    for (const [people, cards] of [
      ["2", "RJ BJ 9H AS AH AD JS"],
      ["4", "RJ BJ 2S 3S 9H AS AH AD JS"],
    ]) {
      tables.push(await dealt("ten-and-a-half", cards, { people, ...size }));
      await tables.at(-1).page.keyboard.type("hhhh");
    }
    for (const { section } of tables) {
      assert.deepEqual(await section.locator(".card").evaluateAll(unreadable), []);
    }
  }
});

test("seven seats' results are in sight on a phone, and every button holds its word", async () => {
  for (const game of ["casino-blackjack", "ten-and-a-half"]) {
    const { page, section, allPlay } = await sitAt(game, { people: "7" }, phone(390, 720));
    await page.keyboard.type("b".repeat(7) + "hh");
    await allPlay("stand");
    await assertInSight(section, ".result, #banker-seat, .card-controls");
  }
  const { section } = await sitAt("casino-blackjack", {}, phone(320));
  const isWhole = (it) => it.scrollWidth <= it.clientWidth;
  assert.ok(await move(section, "surrender").evaluate(isWhole));
  assert.ok(await section.locator(".moves").evaluate(isWhole));
});

test("the turn and the hint, the odds or the advice are in sight on a low screen", async () => {
  for (const size of [phone(1366, 650), phone(375, 553)]) {
    const visits = [
      [await resume("twenty-one", size), "o"],
      [await dealt("casino-blackjack", "8S 6H 8D KH", size), "a"],
    ];
    for (const game of ["grab-30", "bachet", "nim", "marienbad", "fibonacci-nim", "thirty-one"]) {
      visits.push([await pick(game, size), "w"]);
    }
    for (const [{ page, section }, key] of visits) {
      await page.keyboard.press(key);
      await assertInSight(section, ".status");
      // A hint goes on to explain the pattern, for which a small phone may have to scroll.
      const { y } = await section.locator(".advice").boundingBox();
      assert.ok(y + 36 <= size.viewport.height);
    }
  }
});
