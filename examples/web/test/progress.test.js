// Nothing that a player does by accident loses a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, pick, sample, savedMoves, site } from "./site.js";

const resume = (game, options) => site.visit(game, { stored: { [game]: sample(game) }, ...options });
const withMoves = (moves, seed = "3") => {
  const saved = JSON.parse(sample("twenty-one"));
  Object.assign(saved.record, { moves, start: { ...saved.record.start, seed } });
  return { stored: { "twenty-one": JSON.stringify(saved) } };
};

test("tabs follow each other, and a tab that missed the news overwrites nothing", async () => {
  const { page, yourTurn } = await resume("counting");
  const [follower, deaf] = [await page.context().newPage(), await page.context().newPage()];
  await deaf.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [follower, deaf]) {
    await tab.goto(page.url());
    await tab.getByText("Count 3", { exact: true }).waitFor();
  }
  await page.keyboard.press("1");
  await yourTurn();
  await follower.getByText("Count 6", { exact: true }).waitFor();
  await deaf.keyboard.press("2");
  await deaf.getByText("Count 6", { exact: true }).waitFor();
  assert.deepEqual(await savedMoves(deaf, "counting"), ["2", "1", "1", "2"]);
});

test("a game that is replaced can be brought back, even after two strays and a reload", async () => {
  for (const [game, wipe] of [
    ["counting", (page) => page.keyboard.type("nn")],
    ["counting", (page) => page.locator("#picker").selectOption("nim")],
    ["twenty-one", (page) => page.getByText("New match").click()],
    ["twenty-one", (_, section) => choose(section, { maxCards: "3" })],
  ]) {
    const { page, section, yourTurn } = await resume(game);
    const before = await savedMoves(page, game);
    await wipe(page, section);
    await yourTurn();
    assert.notDeepEqual(await savedMoves(page, game), before);
    await page.reload();
    await section.getByText("Bring back").click();
    assert.deepEqual(await savedMoves(page, game), before);
    assert.equal(await section.getByText("Bring back").isVisible(), false);
  }
});

test("changing the level keeps the coins and the game", async () => {
  const { page, section } = await site.visit("twenty-one", withMoves([{ stake: "30" }, "stand", "stand"], "0"));
  await choose(section, { level: "stand-at-17" });
  assert.deepEqual(await page.locator(".coins").allInnerTexts(), ["130", "70"]);
  assert.equal(await section.locator(".level").innerText(), "Level: Stands at 17");

  const counting = await resume("counting");
  await choose(counting.section, { level: "casual" });
  assert.deepEqual(await savedMoves(counting.page, "counting"), ["2", "1"]);
});

test("steps that all exceed the target are refused, and the message goes when the form is mended", async () => {
  const { page, section } = await resume("counting");
  await choose(section, { steps: "123" });
  assert.match(await section.locator(".refusal").innerText(), /larger than the target/);
  assert.deepEqual(await savedMoves(page, "counting"), ["2", "1"]);
  await section.locator("[name=steps]").fill("1,2,3");
  assert.equal(await section.locator(".refusal").isVisible(), false);
  await section.getByText("New game").click();
  assert.equal(await page.locator("#steps button").count(), 3);
});

test("a double click plays once", async () => {
  const slowly = { delay: 80 };
  const counting = await resume("counting");
  await counting.page.locator("#steps button").first().dblclick(slowly);
  await counting.yourTurn();
  assert.equal((await savedMoves(counting.page, "counting")).length, 4);

  const stood = await site.visit("twenty-one", withMoves([{ stake: "10" }, "hit", "stand"]));
  await stood.page.locator("#hit").dblclick(slowly);
  assert.equal((await savedMoves(stood.page, "twenty-one")).length, 4);

  const joker = await site.visit("twenty-one", withMoves([], "2"));
  await joker.page.locator("#deal").dblclick(slowly);
  assert.equal((await savedMoves(joker.page, "twenty-one")).length, 1);
  assert.match(await joker.status(), /A joker ended the game/);
});

test("typing 10 plays ten, and a lone 1 plays one", async () => {
  const { page, yourTurn } = await pick("bachet");
  await page.locator("#picker").blur();
  await page.keyboard.type("10", { delay: 150 });
  await yourTurn();
  await page.keyboard.type("1");
  await page.getByText("Count 23", { exact: true }).waitFor();
  assert.deepEqual(await savedMoves(page, "counting"), ["10", "2", "1", "10"]);
});

test("a save of a newer version is kept", async () => {
  for (const game of ["counting", "twenty-one"]) {
    const saved = JSON.parse(sample(game));
    for (const newer of [{ ...saved, version: 2, more: 1 }, { ...saved, record: { version: 99, game: "chess" } }]) {
      const { page, section } = await site.visit(game, { stored: { [game]: JSON.stringify(newer) } });
      await section.locator(".again").click();
      assert.match(await page.locator("#notice").innerText(), /newer version/);
      assert.equal(await page.evaluate((key) => localStorage.getItem(key), `tally-games.${game}`), JSON.stringify(newer));
    }
  }
});

test("a refused save is said, for as long as it is refused", async () => {
  const { page, yourTurn } = await resume("counting");
  await page.evaluate(() => {
    globalThis.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.keyboard.press("1");
  await yourTurn();
  assert.match(await page.locator("#notice").innerText(), /refuses to save/);
  await page.evaluate(() => void (Storage.prototype.setItem = globalThis.setItem));
  await page.keyboard.press("1");
  await yourTurn();
  assert.equal(await page.locator("#notice").isVisible(), false);
  assert.equal((await savedMoves(page, "counting")).length, 6);
});

test("a reload keeps the stake, the hints, the odds and the solved expert", async () => {
  const { page, section, yourTurn } = await site.visit("twenty-one");
  await choose(section, { joker: "1" });
  await yourTurn();
  await page.locator("#stake").fill("37");
  await page.locator("#show-odds").check();
  await page.getByRole("link", { name: "Counting" }).click();
  await page.locator("#show-winning").check();
  await page.getByRole("link", { name: "Twenty-one" }).click();
  await page.addInitScript(() => {
    const watch = () => (globalThis.solved ||= /solving/.test(document.body?.textContent));
    new MutationObserver(watch).observe(document, { subtree: true, childList: true });
  });
  await page.reload();
  await yourTurn();
  const boxes = await Promise.all(["#show-odds", "#show-winning"].map((it) => page.locator(it).isChecked()));
  const kept = [await page.locator("#stake").inputValue(), ...boxes, await page.evaluate(() => globalThis.solved)];
  assert.deepEqual(kept, ["37", true, true, false]);
});
