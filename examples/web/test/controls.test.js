// A press does what the player meant, and the page says why when it cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  fixDeals,
  isInSight,
  move,
  phone,
  pick,
  resume,
  savedMoves,
  share,
  site,
  withMoves,
} from "./site.js";

/** A seed with which a player who always stands loses the first game, and wins the second. */
const LOSE_THEN_WIN = "10";

const focusIsIn = (locator) => locator.evaluate((it) => it.contains(document.activeElement));

/** Where each of these controls is on the page, however it is scrolled. */
const places = (controls) =>
  controls.evaluateAll((all) => {
    const boxes = all.map((it) => it.getBoundingClientRect());
    return boxes.map(({ x, y, width, height }) => ({ x, y: y + scrollY, width, height }));
  });

async function hold(page, key) {
  for (let repeat = 0; repeat < 4; repeat += 1) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("a new level starts with the next deal, so the odds of this hand stand", async () => {
  const { page, section, yourTurn } = await resume("twenty-one");
  await page.keyboard.press("o");
  const odds = await section.locator(".advice").innerText();
  assert.match(odds, /% by standing/);
  await choose(section, { level: "random" });
  await page.reload();
  await yourTurn();
  assert.equal(await section.locator(".advice").innerText(), odds);
  assert.equal(await section.locator(".level").innerText(), "Level: Expert");
  assert.equal(await page.locator("#next-level").innerText(), "From the next deal: Random");
  while (await move(section, "stand").isEnabled()) {
    await page.keyboard.press("s");
    await yourTurn();
  }
  assert.equal(await section.locator(".level").innerText(), "Level: Random");
});

test("a step's key plays it after a game is picked, by pointer or by arrow", async () => {
  const { page, section } = await share("grab-30");
  const picker = section.locator(".picker");
  await picker.focus();
  await picker.selectOption("grab-50");
  assert.ok(await focusIsIn(section.locator(".felt")));
  await picker.press("ArrowDown");
  assert.ok(await focusIsIn(picker));
  await page.keyboard.press("2");
  assert.equal(await picker.inputValue(), "baskin-robbins-31");
  assert.deepEqual(await savedMoves(page, "counting"), ["2"]);
});

test("on a phone, no button moves or gives way to another during a game", async () => {
  const cards = await site.visit("twenty-one", { ...phone(320), ...withMoves([]) });
  const buttons = cards.section.locator("[data-move], .tools button");
  const before = await places(buttons);
  for (const key of "ods") {
    await cards.page.keyboard.press(key);
    await cards.yourTurn();
    assert.deepEqual(await places(buttons), before);
  }

  const { page, section, yourTurn } = await pick("grab-30", phone(320));
  const controls = section.locator("#steps button, .tools button");
  const atFirst = await places(controls);
  while (await yourTurn()) {
    assert.deepEqual(await places(controls), atFirst);
    await page.keyboard.press("1");
  }
  assert.ok(await page.locator("#rematch").isVisible());
  assert.deepEqual(await places(controls), atFirst);
});

test("a press too many says why, and leaves the result in view", async () => {
  const { page, status, whyNot } = await share("grab-30");
  await page.keyboard.type("2".repeat(16));
  assert.match(await whyNot(), /The game is over/);
  assert.match(await status(), /Player 1 wins/);
  await page.keyboard.press("u");
  assert.equal(await whyNot(), "");

  const cards = await site.visit("twenty-one", withMoves([{ stake: "10" }], "2"));
  await cards.page.keyboard.press("h");
  assert.match(await cards.whyNot(), /not dealt yet/);
  assert.match(await cards.status(), /A joker ended the game/);
});

test("after New match, a stray Enter does not replace the match again", async () => {
  const { page, section, yourTurn } = await site.visit("twenty-one");
  await section.locator(".tools .again").click();
  await page.keyboard.press("d");
  await yourTurn();
  await page.keyboard.press("Enter");
  assert.deepEqual((await savedMoves(page, "twenty-one"))[0], { stake: "10" });
});

test("a held Enter plays once", async () => {
  const { page } = await share("grab-30");
  await page.locator("#steps button").first().focus();
  await hold(page, "Enter");
  assert.deepEqual(await savedMoves(page, "counting"), ["1"]);

  const stood = await site.visit("twenty-one", withMoves([{ stake: "10" }, "hit", "stand"]));
  await move(stood.section, "hit").focus();
  await hold(stood.page, "Enter");
  assert.equal((await savedMoves(stood.page, "twenty-one")).length, 4);
});

test("a typed 1 waits for a second digit, even of a barred step, and Undo drops it", async () => {
  const { page, section, whyNot } = await share("fibonacci-nim");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("2");
  await page.clock.runFor(5000);
  await page.keyboard.type("12");
  assert.match(await whyNot(), /step of 12 is not allowed/);
  await page.clock.runFor(5000);
  assert.deepEqual(await savedMoves(page, "counting"), ["2"]);

  await section.locator(".picker").selectOption("bachet");
  await page.keyboard.press("5");
  await page.clock.runFor(5000);
  await page.keyboard.press("1");
  assert.equal(await page.locator(".typed").count(), 1);
  await page.locator("#undo").click();
  await page.clock.runFor(5000);
  assert.deepEqual(await savedMoves(page, "counting"), ["5"]);
});

test("a letter is a key in the stake field, and plays nothing from the settings", async () => {
  const { page, section, yourTurn } = await site.visit("twenty-one", withMoves([]));
  await page.locator("#stake").fill("");
  await page.keyboard.type("5x0d");
  await yourTurn();
  const dealt = await savedMoves(page, "twenty-one");
  assert.deepEqual(dealt[0], { stake: "50" });

  await section.locator("summary").click();
  for (const field of ["summary", "[name=level]", "[name=softAces]", "form button"]) {
    await section.locator(field).press("s");
  }
  assert.deepEqual(await savedMoves(page, "twenty-one"), dealt);
});

test("forms are answered in their own words, and in Chinese", async () => {
  const cards = await site.visit("twenty-one");
  await cards.page.locator("#stake").fill("");
  await cards.page.keyboard.press("Enter");
  assert.equal(await cards.whyNot(), "Put a whole number of coins in the Stake field.");

  const { section } = await site.visit("counting", { locale: "zh-CN" });
  const steps = section.locator("[name=steps]");
  for (const typed of ["任意", "2 以上"]) {
    await choose(section, { steps: typed });
    assert.equal(await section.locator("form").isVisible(), false);
    assert.equal(await steps.inputValue(), typed);
  }
  await section.locator(".picker").selectOption("nim");
  assert.equal(await steps.inputValue(), "任意");
  assert.doesNotMatch(await section.locator("form").textContent(), /报/);
});

test("on a phone, what has just happened is brought into view", async () => {
  const { page, section, yourTurn } = await pick("bachet", phone(360, 560));
  // The first player has no winning move here, and so is offered a rematch.
  await choose(section, { target: "99" });
  assert.ok(await isInSight(section.locator(".picker")));
  while (await yourTurn()) await page.keyboard.type("2\n");
  assert.ok(await isInSight(page.locator("#rematch")));
  assert.ok(await isInSight(section.getByText("To win, land on")));

  await section.locator(".picker").selectOption("fibonacci-nim");
  await page.keyboard.type("2\n");
  await yourTurn();
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.type("9\n");
  assert.ok(await isInSight(section.locator(".why-not")));
});

test("closing the panel discards its edits, and New game never reads them", async () => {
  const { page, section } = await resume("counting");
  for (const target of ["12", "none"]) {
    await section.locator("summary").click();
    await section.locator("[name=target]").fill(target);
    await section.locator("summary").click();
    await page.waitForFunction(() => document.querySelector("[name=target]").value === "30");
    await section.getByText("New game").click();
    assert.equal(await page.locator("#track li").count(), 30);
    assert.deepEqual(await savedMoves(page, "counting"), []);
  }
});

test("a rematch changes the seat for one game, and the focus stays on the table throughout", async () => {
  const { page, section, yourTurn, status } = await pick("grab-30");
  const felt = section.locator(".felt");
  while (await yourTurn()) await page.locator("#track button").first().click();
  assert.ok(await focusIsIn(felt));
  await page.locator("#rematch").press("Enter");
  await yourTurn();
  assert.match(await status(), /^The computer says/);
  assert.equal(await section.locator("[name=seat]").inputValue(), "second");
  assert.ok(await focusIsIn(felt));
  await page.keyboard.press("n");
  assert.equal(await status(), "Your turn.");
  assert.equal(await section.locator("[name=seat]").inputValue(), "first");
  await section.getByText("Bring back").press("Enter");
  assert.match(await status(), /The computer wins/);
  assert.ok(await focusIsIn(felt));

  const cards = await site.visit("twenty-one", { ...phone(320), ...withMoves([]) });
  await move(cards.section, "stake").press("Enter");
  await cards.yourTurn();
  assert.ok(await focusIsIn(cards.section.locator(".felt")));
});

test("a stake that the page lowered stays lowered after a reload", async () => {
  const lost = withMoves([{ stake: "80" }, "stand", "stand"], LOSE_THEN_WIN);
  const { page, section, yourTurn } = await site.visit("twenty-one", lost);
  assert.equal(await page.locator("#stake").inputValue(), "20");
  await page.keyboard.press("d");
  while ((await yourTurn()) && (await move(section, "stand").isEnabled())) {
    await page.keyboard.press("s");
  }
  await page.reload();
  await yourTurn();
  assert.equal(await page.locator("#you-seat .coins").innerText(), "40");
  assert.equal(await page.locator("#stake").inputValue(), "20");
});

test("each match has a stake of its own, and a new one starts at 10", async () => {
  const { page, section } = await site.visit(
    "twenty-one",
    withMoves([{ stake: "40" }, "stand", "stand"], "0"),
  );
  const stake = page.locator("#stake");
  await choose(section, { maxCards: "3", level: "random" });
  assert.equal(await stake.inputValue(), "10");
  await stake.fill("3");
  await section.locator(".picker").selectOption("twenty-one");
  assert.equal(await stake.inputValue(), "40");
  await section.locator(".tools .again").click();
  assert.equal(await stake.inputValue(), "10");
  await section.getByText("Bring back").click();
  assert.equal(await stake.inputValue(), "40");
  await section.locator(".picker").selectOption({ index: 1 });
  assert.equal(await stake.inputValue(), "3");
});

test("the page says why a step is barred, that no move wins, and why a count stops short", async () => {
  const { page, section, status, whyNot } = await share("die-31");
  await page.keyboard.type("25");
  assert.match(await whyNot(), /step of 5 is not allowed.*opposite face/);
  await page.keyboard.type("6363631w");
  assert.match(await status(), /stops at 30, short of 31, because the rules bar every step/);

  await section.locator(".picker").selectOption("marienbad");
  assert.match(await section.locator(".advice").innerText(), /no move wins/);
  assert.equal(await section.locator("[name=steps]").inputValue(), "any");
  assert.doesNotMatch(await section.innerText(), /★/);

  await section.locator(".picker").selectOption("grab-50");
  assert.deepEqual(await page.locator("#steps .winning").getAttribute("data-key"), "2");
  await choose(section, { steps: "any" });
  assert.equal(await section.locator("[name=steps]").inputValue(), "any");
  assert.doesNotMatch(await section.textContent(), /1844/);
  await choose(section, { steps: "2 or more" });
  assert.equal(await section.locator("[name=steps]").inputValue(), "2 or more");
  assert.doesNotMatch(await section.textContent(), /1844/);
});

test("a number that is no step gets its reason, and the cross is where the game ends", async () => {
  const { page, section, whyNot } = await share("fibonacci-nim");
  await page.keyboard.type("20", { delay: 100 });
  assert.match(await whyNot(), /step of 20 is not allowed/);
  await section.locator(".picker").selectOption("grab-30");
  await page.keyboard.press("3");
  assert.match(await whyNot(), /step of 3 is not allowed/);

  await choose(section, { target: "10", steps: "3", convention: "misere" });
  assert.deepEqual(await page.locator("#track .losing").allInnerTexts(), ["9"]);
});

test("Nim has one stop for Tab, and the arrow keys reach every match", async () => {
  const { page } = await share("nim");
  assert.equal(await page.locator("#heaps [tabindex='0']").count(), 1);
  for (const key of [
    "Tab",
    "Enter",
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    "Enter",
    "ArrowUp",
    "ArrowUp",
    "Enter",
  ]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(await page.locator("#heaps li > span").allInnerTexts(), [
    "Heap A: 0 left",
    "Heap B: 1 left",
    "Heap C: 2 left",
  ]);
});

test("Nim's arrow keys are shown, and work after a reload", async () => {
  const { page, section, yourTurn } = await share("nim");
  assert.ok(await section.getByText("← ↑ ↓ →").isVisible());
  await page.reload();
  await yourTurn();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.equal((await savedMoves(page, "counting")).length, 1);
});

/** Those of some elements that are too small for their contents. This runs in the page. */
function overflowing(elements) {
  const overflows = (it) =>
    it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 1;
  return elements.filter(overflows).map((it) => it.outerHTML);
}

test("every piece of every game is whole on a narrow phone, and rows do not wrap", async () => {
  const games = [
    { game: "marienbad", row: "#heaps li:last-child button" },
    { game: "thirty-one", row: "#steps button" },
    { game: "fibonacci-nim" },
  ];
  for (const width of [320, 360]) {
    const { page, section } = await share("grab-30", phone(width));
    for (const { game, row } of games) {
      await section.locator(".picker").selectOption(game);
      if (row) {
        const tops = (await places(page.locator(row))).map(({ y }) => y);
        assert.equal(new Set(tops).size, 1, game);
      }
      const pieces = page.locator("#steps, #steps button, #heaps");
      assert.deepEqual(await pieces.evaluateAll(overflowing), [], game);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    await section.locator(".picker").selectOption("grab-30");
    await choose(section, { target: "200", steps: "1-4" });
    await page.keyboard.type("4".repeat(25));
    assert.deepEqual(await page.locator("#steps, #steps button").evaluateAll(overflowing), []);
  }
});

/** The names and tags of these seats that are cut short. This runs in the page. */
function cutShort(seats) {
  const texts = [];
  for (const seat of seats) {
    const name = seat.querySelector("b");
    if (name.scrollWidth > name.clientWidth) texts.push(name.textContent);
    for (const tag of seat.querySelectorAll(".tags span")) {
      if (tag.offsetLeft < tag.parentElement.offsetLeft) texts.push(tag.textContent);
    }
  }
  return texts;
}

test("on a narrow phone, every seat's name and tags are whole", async () => {
  // The computer banks the second game, and has stood by its end.
  const game = [{ stake: "10" }, "stand", "stand"];
  const match = await site.visit("twenty-one", { ...phone(320), ...withMoves([...game, ...game]) });
  assert.deepEqual(await match.section.locator(".seat").evaluateAll(cutShort), []);

  const { page, section, yourTurn } = await site.visit("table", phone(320));
  await fixDeals(page, 1);
  await section.locator(".picker").selectOption("ten-and-a-half");
  await choose(section, { people: "2", computers: "2" });
  await page.locator("#table-stake").fill("100");
  await page.keyboard.type("\n\n");
  await yourTurn();
  await page.keyboard.press("h");
  assert.match(await page.locator("#seats .tags").first().innerText(), /Total 10½\s+Stake 100/);
  assert.deepEqual(await page.locator("#seats > li, .played").evaluateAll(overflowing), []);
});
