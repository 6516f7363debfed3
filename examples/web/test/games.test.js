// Every game can be played, seen and learned.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, phone, pick, sample, site } from "./site.js";

test("every named game is won by tapping the stars, from the other seat if need be", async () => {
  const { page, section, errors, yourTurn, status } = await pick("grab-30");
  await page.locator("#show-winning").check();
  const games = await section
    .locator(".picker option")
    .evaluateAll((all) => all.map((it) => it.value));
  assert.equal(games.length, 10);
  const star = page.locator("#track .winning button, #heaps .winning");
  const any = page.locator("#track button, #heaps [aria-disabled=false]");
  const playOut = async () => {
    while (await yourTurn()) {
      const choices = (await star.count()) > 0 ? star : any;
      await choices.last().click();
    }
  };
  const rematches = [];
  for (const game of games) {
    await section.locator(".picker").selectOption(game);
    await choose(section, { seat: "first" });
    await playOut();
    if (await page.locator("#rematch").isVisible()) {
      rematches.push(`${game}: ${await page.locator("#lesson").innerText()}`);
      await page.locator("#rematch").click();
      await playOut();
    }
    assert.match(await status(), /You win!/, game);
  }
  assert.equal(rematches.length, 3);
  assert.match(
    rematches[0],
    /^grab-30: You had the losing seat.*land on 3, 6, 9.*bring the two moves to 3/,
  );
  assert.match(rematches[2], /^marienbad.*even number/);
  assert.deepEqual(errors, []);
});

test("two people share the page, and each game shows its own state", async () => {
  const { page, section, status } = await pick("die-31");
  await choose(section, { opponent: "person" });
  await page.locator("#steps [data-key='2']").click();
  assert.equal(await status(), "Player 1 says 1, 2. Player 2 is to move.");
  assert.equal(await page.getByRole("img", { name: "The die shows 2" }).locator(".on").count(), 2);
  assert.deepEqual(await page.locator("#steps [aria-disabled=true]").allInnerTexts(), ["+2", "+5"]);
  assert.equal(await page.getByRole("listitem", { name: "Player 1" }).count(), 2);

  await section.locator(".picker").selectOption("thirty-one");
  for (const key of "66") await page.locator(`#steps [data-key='${key}']`).click();
  assert.deepEqual(await page.locator("#steps small").allInnerTexts(), [
    ...Array(5).fill("4 left"),
    "2 left",
  ]);
  assert.equal(await section.locator("[name=target]").inputValue(), "31");

  await section.locator(".picker").selectOption("matchsticks");
  assert.equal(
    await page.getByRole("listitem", { name: "21, Saying this loses" }).getAttribute("class"),
    "losing",
  );
});

test("family rules of 21 are played and stated, and only levels that fit are offered", async () => {
  const { page, section, yourTurn } = await site.visit("twenty-one");
  await choose(section, { points: "1,2" });
  assert.match(await section.locator(".refusal").innerText(), /13 whole numbers/);
  await section.locator("[name=fullHandWins]").check();
  await choose(section, { target: "15", points: "2 4 6 8 10 12 14 16 18 20 1 1 1", joker: "１" });
  await yourTurn();
  await page.reload();
  await yourTurn();
  assert.match(
    await section.locator(".rules").innerText(),
    /Standing is final.*or passes 15.*both are bust.*is full.*K = 1, joker = 1/s,
  );
  assert.deepEqual(await section.locator("[name=level] option").allTextContents(), [
    "Random",
    "Stands at 10",
    "Stands at 12",
    "Expert",
  ]);
  assert.equal(await section.locator("[name=faces]").inputValue(), "other");
});

test("a level that stands at a total follows the target, and the faces edit the points", async () => {
  const { section } = await site.visit("twenty-one");
  const field = (name) => section.locator(`[name=${name}]`);
  await section.locator("summary").click();
  await field("level").selectOption("stand-at-17");
  await field("target").selectOption("15");
  assert.equal(await field("level").inputValue(), "stand-at-12");
  await field("faces").selectOption({ label: "10" });
  assert.equal(await field("points").inputValue(), "1,2,3,4,5,6,7,8,9,10,10,10,10");
});

/** Those that are not wholly on the screen. */
const outOfView = (page, selectors) =>
  page.evaluate((all) => {
    const isOut = (box) => box.height === 0 || box.top < 0 || box.bottom > innerHeight;
    return all.filter((it) => isOut(document.querySelector(it).getBoundingClientRect()));
  }, selectors);

/** The visible controls that are too small for a finger. */
const small = (page) =>
  page.locator("button, a, select, summary, label:has(input)").evaluateAll((all) => {
    const isSmall = (it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44;
    return all.filter(isSmall).map((it) => it.outerHTML);
  });

test("a phone shows the count, the buttons and the odds together, with room for a finger", async () => {
  const { page, section, yourTurn } = await pick("bachet", phone(360));
  for (let move = 0; move < 6; move += 1) {
    await page.locator("#steps [data-key='10']").click();
    await yourTurn();
  }
  await page.evaluate(() => scrollTo(0, 0));
  assert.deepEqual(
    await outOfView(page, ["#count", "#track .next", "#steps [data-key='10']", ".status"]),
    [],
  );
  for (const game of ["bachet", "marienbad", "thirty-one"]) {
    await section.locator(".picker").selectOption(game);
    assert.deepEqual(await small(page), []);
  }

  const cards = await site.visit("twenty-one", {
    ...phone(360),
    stored: { "twenty-one": sample("twenty-one"), "show-odds": "true" },
  });
  assert.deepEqual(
    await outOfView(cards.page, [
      "#computer-seat",
      "#twenty-one-game [data-move=hit]",
      "#twenty-one-game .advice",
      "#twenty-one-game .status",
    ]),
    [],
  );
  assert.match(await cards.section.locator(".advice").innerText(), /^Advice: hit/);
  await cards.section.locator("summary").click();
  assert.deepEqual(await small(cards.page), []);
});

test("the page says that it is loading, and every game is in Chinese too", async () => {
  const { page, section, yourTurn } = await pick("grab-30", { locale: "zh-CN" });
  for (const game of ["marienbad", "fibonacci-nim", "thirty-one", "die-31"]) {
    await section.locator(".picker").selectOption(game);
    while (await yourTurn()) {
      await page
        .locator("#steps [aria-disabled=false], #heaps [aria-disabled=false]")
        .first()
        .click();
    }
    assert.doesNotMatch(await section.innerText(), /[a-z]{3}/);
  }
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  assert.match(await page.locator("#loading").innerText(), /Loading.*加载中/);
});
