// Nothing that a player does by accident loses a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, pick, resume, sample, savedMoves, seats, share, site, sitAt, withMoves } from "./site.js";

test("tabs follow each other, and a tab that missed the news overwrites nothing", async () => {
  const { page, yourTurn } = await resume("counting");
  const follower = await page.context().newPage();
  const deaf = await page.context().newPage();
  await deaf.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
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

test("a game that is replaced can be brought back, even after a second press and a reload", async () => {
  for (const [game, wipe] of [
    ["counting", (page) => page.keyboard.type("nn")],
    ["twenty-one", (page) => page.getByRole("button", { name: "New match" }).click()],
  ]) {
    const { page, section, yourTurn } = await resume(game);
    const before = await savedMoves(page, game);
    await wipe(page);
    await yourTurn();
    assert.notDeepEqual(await savedMoves(page, game), before);
    await page.reload();
    await section.getByText("Bring back").click();
    assert.deepEqual(await savedMoves(page, game), before);
    assert.equal(await section.getByText("Bring back").isVisible(), false);
  }
});

test("changing the level keeps the coins and the game", async () => {
  const { section } = await site.visit(
    "twenty-one",
    withMoves([{ stake: "30" }, "stand", "stand"], "0"),
  );
  await choose(section, { level: "stand-at-17" });
  assert.deepEqual(await section.locator(".coins").allInnerTexts(), ["130", "70"]);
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
  await section.getByText("Apply").click();
  assert.equal(await page.locator("#steps button").count(), 3);
});

test("typing 10 plays ten, and a lone 1 plays one", async () => {
  const { page, yourTurn } = await pick("bachet");
  await page.keyboard.type("10", { delay: 150 });
  await yourTurn();
  await page.keyboard.type("1");
  await page.getByText("Count 23", { exact: true }).waitFor();
  assert.deepEqual(await savedMoves(page, "counting"), ["10", "2", "1", "10"]);
});

test("a save of a newer version is kept", async () => {
  for (const game of ["counting", "twenty-one"]) {
    const saved = JSON.parse(sample(game));
    const newerSave = { ...saved, version: 2, more: 1 };
    const newerRecord = { ...saved, record: { version: 99, game: "chess" } };
    for (const newer of [newerSave, newerRecord]) {
      const { page, section } = await site.visit(game, {
        stored: { [game]: JSON.stringify(newer) },
      });
      await section.locator(".tools .again").click();
      assert.match(await page.locator("#notice").innerText(), /newer version/);
      assert.equal(
        await page.evaluate((key) => localStorage.getItem(key), `tally-games.${game}`),
        JSON.stringify(newer),
      );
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
  await page.evaluate(() => {
    Storage.prototype.setItem = globalThis.setItem;
  });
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
    const watch = () => {
      globalThis.hasSolved ||= /solving/.test(document.body?.textContent);
    };
    new MutationObserver(watch).observe(document, { subtree: true, childList: true });
  });
  await page.reload();
  await yourTurn();
  assert.equal(await page.locator("#stake").inputValue(), "37");
  assert.ok(await page.locator("#show-odds").isChecked());
  assert.ok(await page.locator("#show-winning").isChecked());
  assert.equal(await page.evaluate(() => globalThis.hasSolved), false);
});

test("each entry in the picker keeps its game, and a finished one its lesson", async () => {
  const { page, section, yourTurn } = await pick("grab-30");
  const felt = () => section.locator(".felt").innerText();
  const seen = {};
  while (await yourTurn()) await page.keyboard.press("1");
  seen["grab-30"] = await felt();
  assert.match(seen["grab-30"], /To win, land on/);
  for (const game of ["nim", "bachet", "die-31"]) {
    await section.locator(".picker").selectOption(game);
    await section.locator(".felt [aria-disabled=false]").first().click();
    await yourTurn();
    seen[game] = await felt();
  }
  await section.locator(".picker").selectOption("grab-50");
  await choose(section, { target: "17", steps: "2,3" });
  await page.keyboard.press("2");
  await yourTurn();
  seen["17/2,3/normal"] = await felt();
  await page.reload();
  for (const [game, before] of Object.entries(seen)) {
    await section.locator(".picker").selectOption(game);
    assert.equal(await felt(), before, game);
  }
});

test("a game in which nobody has moved is kept, with its own settings", async () => {
  const { page, section, yourTurn } = await pick("grab-30");
  const picker = section.locator(".picker");
  await choose(section, { target: "17", steps: "2,3", level: "casual" });
  await picker.selectOption("grab-50");
  await choose(section, { level: "skilled", opponent: "person" });
  await picker.selectOption("17/2,3/normal");
  assert.equal(await section.locator(".level").innerText(), "Level: Casual");

  await picker.selectOption("grab-30");
  while (await yourTurn()) await page.keyboard.press("1");
  await page.locator("#rematch").click();
  await yourTurn();
  const opening = await savedMoves(page, "counting");
  await picker.selectOption("grab-50");
  await picker.selectOption("grab-30");
  assert.deepEqual([opening.length, await savedMoves(page, "counting")], [1, opening]);

  const match = await site.visit("twenty-one");
  await choose(match.section, { target: "31", level: "stand-at-27" });
  await match.section.locator(".picker").selectOption("twenty-one");
  assert.equal(await match.section.locator(".level").innerText(), "Level: Expert");
  await match.section.locator(".picker").selectOption({ index: 1 });
  assert.equal(await match.section.locator(".level").innerText(), "Level: Stands at 27");
});

test("a match outlasts two other sets of house rules", async () => {
  const { page, section, yourTurn } = await site.visit(
    "twenty-one",
    withMoves([{ stake: "40" }, "stand", "stand"], "0"),
  );
  for (const maxCards of ["3", "4"]) {
    await choose(section, { maxCards, level: "random" });
    await page.keyboard.press("d");
    await yourTurn();
  }
  assert.deepEqual(await section.locator(".picker option").allInnerTexts(), [
    "Twenty-one",
    "Hand limit 3",
    "Hand limit 4",
  ]);
  await choose(section, { maxCards: "5" });
  assert.deepEqual(await section.locator(".coins").allInnerTexts(), ["140", "60"]);
  await section.locator(".picker").selectOption({ label: "Hand limit 3" });
  assert.deepEqual((await savedMoves(page, "twenty-one"))[0], { stake: "10" });
});

test("the game that release 1.1 set aside still opens, whatever its rules", async () => {
  const other = sample("counting").replace('"30"', '"50"');
  const { page, section } = await site.visit("counting", {
    stored: { counting: other, "counting.previous": sample("counting") },
  });
  await section.locator(".picker").selectOption("grab-30");
  assert.deepEqual(await savedMoves(page, "counting"), ["2", "1"]);

  const stored = { ...withMoves([]).stored, "twenty-one.previous": sample("twenty-one") };
  const match = await site.visit("twenty-one", { stored });
  await match.section.getByText("Bring back").click();
  assert.deepEqual(await savedMoves(match.page, "twenty-one"), [{ stake: "10" }, "hit", "hit"]);
});

test("a game that cannot be shelved is not written over", async () => {
  const { page, section } = await share("grab-30");
  await page.keyboard.press("2");
  await page.evaluate(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes(".kept.")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await section.locator(".picker").selectOption("bachet");
  await page.keyboard.type("7\n");
  assert.match(await page.locator("#notice").innerText(), /refuses to save/);
  assert.deepEqual(await savedMoves(page, "counting"), ["2"]);
});

test("unfinished games can all be brought back, whatever was finished or looked at since", async () => {
  const { page, section } = await share("grab-30");
  await page.keyboard.type(`1n2nn${"2".repeat(15)}n${"12".repeat(10)}nn`);
  await page.reload();
  const found = [];
  for (const key of "bbnbbbb") {
    if (key === "n") await page.keyboard.press("n");
    else await section.getByText("Bring back").click();
    found.push((await savedMoves(page, "counting")).join(""));
  }
  const finished = "12".repeat(10);
  assert.deepEqual(found, [finished, "2", "", "2", finished, "1", "2"]);
});

test("with eight games kept, the oldest makes way, and a reload keeps to its own rules", async () => {
  const { page, section, yourTurn } = await share("grab-30");
  for (let length = 1; length <= 8; length += 1) await page.keyboard.type(`${"1".repeat(length)}n`);
  await page.keyboard.type("2");
  await section.getByText("Bring back").click();
  assert.equal(await section.locator(".which").innerText(), "Number 8 of 9 is on the table.");
  await page.keyboard.press("n");
  const found = new Set();
  for (let game = 0; game < 8; game += 1) {
    await section.getByText("Bring back").click();
    found.add((await savedMoves(page, "counting")).join(""));
  }
  assert.ok(found.size === 8 && found.has("2") && !found.has("1"));

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator("#counting-game .picker").selectOption("nim");
  await page.reload();
  await yourTurn();
  assert.equal(await section.locator(".picker").inputValue(), "grab-30");
});

test("Apply uses the level that is shown, and seats outlast a look at another game", async () => {
  const { section } = await site.visit("twenty-one", withMoves([{ stake: "10" }, "stand", "stand"]));
  await choose(section, { level: "random" });
  await choose(section, { maxCards: "3", level: "expert" });
  await choose(section, { maxCards: "5" });
  assert.equal(await section.locator(".level").innerText(), "Level: Expert");

  const table = await sitAt("ten-and-a-half", {});
  await table.page.keyboard.press("b");
  await table.section.locator(".picker").selectOption("blackjack");
  await choose(table.section, { people: "3", computers: "1" });
  await table.section.locator(".picker").selectOption("ten-and-a-half");
  await table.section.locator(".picker").selectOption("blackjack");
  assert.equal((await seats(table.page)).length, 4);
});

test("a damaged save costs no other game, and what release 1.3 replaced comes back", async () => {
  const stored = {
    counting: "{",
    "counting.kept.grab-30": sample("counting"),
    "counting.replaced.grab-30": sample("counting").replace('"2", "1"', '"1", "2"'),
  };
  const { page, section } = await site.visit("counting", { stored });
  assert.match(await page.locator("#notice").innerText(), /damaged/);
  assert.deepEqual(await savedMoves(page, "counting"), ["2", "1"]);
  await section.getByText("Bring back").click();
  assert.deepEqual(await savedMoves(page, "counting"), ["1", "2"]);
});

test("the side that a coin gave is saved, and an earlier save keeps the side that it had", async () => {
  const sides = [];
  for (const seed of "1234") {
    const counting = sample("counting").replace('"first"', "null").replace('"1"', `"${seed}"`);
    const { page } = await site.visit("counting", { stored: { counting } });
    const saved = await page.evaluate(() => localStorage.getItem("tally-games.counting"));
    sides.push(JSON.parse(saved).settings.playing);
  }
  // Release 1.3 gave these.
  assert.deepEqual(sides, ["first", "second", "first", "second"]);
});

test("two browser tabs play different games, and neither disturbs the other", async () => {
  const { page, section } = await share("grab-30");
  await page.keyboard.press("1");
  await section.locator("summary").click();
  await section.locator("[name=target]").fill("17");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator("#counting-game .picker").selectOption("grab-50");
  await other.keyboard.press("2");

  await page.locator("#steps button").first().click();
  assert.equal(await section.locator("[name=target]").inputValue(), "17");
  assert.deepEqual(await savedMoves(page, "counting"), ["1", "1"]);
  await other.reload();
  await other.locator("#counting-game .picker").selectOption("grab-50");
  assert.deepEqual(await savedMoves(other, "counting"), ["2"]);
});

test("the form changes who starts, and never the story of a game that was played", async () => {
  const { page, section, yourTurn, status } = await pick("grab-30");
  while (await yourTurn()) await page.keyboard.press("1");
  await page.locator("#rematch").click();
  await yourTurn();
  await choose(section, { seat: "first" });
  assert.equal(await status(), "Your turn.");

  while (await yourTurn()) await page.keyboard.press("1");
  for (const change of [{ level: "beginner" }, { opponent: "person" }]) {
    await choose(section, change);
    assert.deepEqual(await savedMoves(page, "counting"), []);
    await section.getByText("Bring back").click();
    assert.equal(await section.locator(".level").innerText(), "Level: Perfect");
  }
});

test("two people stay two people, and their own rules can be removed without loss", async () => {
  const { page, section, yourTurn } = await share("nim");
  const [picker, level] = [section.locator(".picker"), section.locator(".level")];
  await picker.selectOption("grab-30");
  assert.equal(await level.innerText(), "Two people");

  await choose(section, { target: "17" });
  await page.keyboard.press("1");
  await picker.selectOption("grab-50");
  await choose(section, { opponent: "computer" });
  await choose(section, { target: "17" });
  assert.equal(await level.innerText(), "Two people");

  await section.getByText("Remove these rules").click();
  await page.reload();
  await yourTurn();
  assert.equal(await picker.locator("option").count(), 10);
  await choose(section, { target: "17" });
  await section.getByText("Bring back").click();
  assert.deepEqual(await savedMoves(page, "counting"), ["1"]);
});
