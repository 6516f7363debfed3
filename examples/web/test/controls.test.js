// A press does what the player meant, and the page says why when it cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, move, pick, resume, savedMoves, share, site, withMoves } from "./site.js";

const phone = (width) => ({ viewport: { width, height: 640 } });
const focusIsIn = (locator) => locator.evaluate((it) => it.contains(document.activeElement));

/** Where each of these controls is on the page, however it is scrolled. */
const places = (controls) =>
  controls.evaluateAll((all) => all.map((it) => it.getBoundingClientRect()).map((box) => [box.x, box.y + scrollY, box.width, box.height]));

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

test("four quick presses of Undo go back four times", async () => {
  const { page } = await share("grab-30", { hasTouch: true });
  await page.keyboard.type("111111111");
  await page.locator("#undo").click({ clickCount: 4 });
  assert.equal((await savedMoves(page, "counting")).length, 5);
  for (let tap = 0; tap < 4; tap += 1) await page.locator("#undo").tap();
  assert.deepEqual(await savedMoves(page, "counting"), ["1"]);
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

test("a typed 1 waits only for a legal second digit, and Undo drops it", async () => {
  const { page, section } = await share("fibonacci-nim");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type("21");
  assert.deepEqual(await savedMoves(page, "counting"), ["2", "1"]);
  await section.locator(".picker").selectOption("bachet");
  await page.keyboard.type("51");
  assert.equal(await page.locator(".typed").count(), 1);
  await page.locator("#undo").dispatchEvent("click");
  await page.clock.runFor(5000);
  assert.deepEqual(await savedMoves(page, "counting"), []);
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
  const lost = [{ stake: "80" }, "stand", "stand"];
  const { page, yourTurn } = await site.visit("twenty-one", { stored: { ...withMoves(lost, "0").stored, stake: "80" } });
  assert.equal(await page.locator("#stake").inputValue(), "20");
  // With the coins back, 80 would be allowed again.
  await page.evaluate((saved) => localStorage.setItem("tally-games.twenty-one", saved), withMoves([]).stored["twenty-one"]);
  await page.reload();
  await yourTurn();
  assert.equal(await page.locator("#stake").inputValue(), "20");
});

test("the page says why a step is barred, that no move wins, and why a count stops short", async () => {
  const { page, section, status } = await share("die-31");
  await page.keyboard.type("25");
  assert.match(await status(), /step of 5 is not allowed.*opposite face/);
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
});

test("Nim has one stop for Tab, and the arrow keys reach every match", async () => {
  const { page } = await share("nim");
  assert.equal(await page.locator("#heaps [tabindex='0']").count(), 1);
  for (const key of ["Tab", "Enter", "ArrowDown", "ArrowRight", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter"]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(await page.locator("#heaps li > span").allInnerTexts(), ["Heap A: 0 left", "Heap B: 1 left", "Heap C: 2 left"]);
});

test("every piece of every game is whole on a narrow phone, and rows do not wrap", async () => {
  for (const width of [320, 360]) {
    const { page, section } = await share("grab-30", phone(width));
    for (const [game, row] of [["marienbad", "#heaps li:last-child button"], ["thirty-one", "#steps button"], ["fibonacci-nim"]]) {
      await section.locator(".picker").selectOption(game);
      if (row) assert.equal(new Set((await places(page.locator(row))).map(([, top]) => top)).size, 1, game);
      const overflows = (all) => all.filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 1).map((it) => it.outerHTML);
      assert.deepEqual(await page.locator("#steps, #steps button, #heaps").evaluateAll(overflows), [], game);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  }
});
