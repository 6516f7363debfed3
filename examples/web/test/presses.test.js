// One press does one thing, whether it is made with a mouse, a finger or a key. These tests use
// real presses, in real time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { choose, move, phone, pick, savedMoves, share, sitAt, site, withMoves } from "./site.js";

const REAL = { realTime: true, hasTouch: true };
/** Longer than the page waits for a repeat, in milliseconds. */
const LONG = 700;

/** Each gives a way to press whatever is where the control is now, or whatever has its key. */
const GESTURES = {
  async mouse(control) {
    const [x, y] = await middleOf(control);
    return () => control.page().mouse.click(x, y);
  },
  async touch(control) {
    const [x, y] = await middleOf(control);
    return () => control.page().touchscreen.tap(x, y);
  },
  async key(control) {
    const key = await control.getAttribute("data-key");
    return () => control.page().keyboard.press(key);
  },
};

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Presses so many times, for longer in all than the page waits. */
async function burst(press, times = 4) {
  await wait(LONG);
  for (let time = 0; time < times; time += 1) await Promise.all([press(), wait(250)]);
}

for (const [gesture, aim] of Object.entries(GESTURES)) {
  test(`by ${gesture}, a burst plays one step, undoes one turn and ticks a box once`, async () => {
    const { page } = await pick("grab-30", REAL);
    const step = await aim(page.locator("#steps button").first());
    await burst(step);
    await burst(step, 1);
    assert.deepEqual(await savedMoves(page, "counting"), ["1", "2", "1", "2"]);
    await burst(await aim(page.locator("#undo")), 2);
    assert.deepEqual(await savedMoves(page, "counting"), ["1", "2"]);
    await burst(await aim(page.locator("#show-winning")), 2);
    assert.ok(await page.locator("#show-winning").isChecked());
  });

  test(`by ${gesture}, a burst doubles one person`, async () => {
    const { page, section } = await sitAt("blackjack", { people: "3" }, REAL);
    await page.keyboard.type("10\n10\n10\n");
    await burst(await aim(move(section, "double")));
    const moves = (await savedMoves(page, "table")).map((it) => `${it.seat} ${it.move}`);
    assert.deepEqual(moves, ["0 stake 10", "1 stake 10", "2 stake 10", "0 double"]);
  });
}

test("a second press does not land on what has come under the pointer", async () => {
  const match = withMoves([{ stake: "10" }, "stand", "stand"]);
  const { page, section } = await site.visit("twenty-one", { ...match, ...REAL, ...phone(390) });
  await burst(await GESTURES.mouse(section.getByText("Show the odds")), 2);
  assert.ok(await page.locator("#show-odds").isChecked());

  const again = section.locator(".tools .again");
  const [x, y] = await middleOf(again);
  await page.touchscreen.tap(x, y);
  await section.locator(".bring-back").evaluate(
    (it, [x, y]) => {
      it.style = `position: fixed; left: ${x - 30}px; top: ${y - 30}px`;
    },
    [x, y],
  );
  await page.touchscreen.tap(x + 5, y + 5);
  assert.deepEqual(await savedMoves(page, "twenty-one"), []);
  await burst(() => page.touchscreen.tap(x, y), 1);
  assert.equal((await savedMoves(page, "twenty-one")).length, 3);
});

test("a first press is never ignored, however soon it comes, and nor is typing", async () => {
  const { page, yourTurn } = await pick("grab-30", REAL);
  await page.keyboard.press("1");
  await yourTurn();
  await page.keyboard.press("2");
  await yourTurn();
  await page.locator("#steps button").first().click();
  assert.deepEqual((await savedMoves(page, "counting")).slice(0, 5), ["1", "2", "2", "1", "1"]);

  const shared = await share("grab-30", REAL);
  await choose(shared.section, { target: "99", steps: "1-19" });
  await shared.page.keyboard.type("1155");
  await wait(LONG);
  assert.deepEqual(await savedMoves(shared.page, "counting"), ["11", "5"]);
});
