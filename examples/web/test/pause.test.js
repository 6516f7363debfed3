// One gesture plays one move, whether it is made with a mouse, a finger or a key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAUSE } from "../static/js/pause.js";
import { choose, fixDeals, move, pick, savedMoves, share, site, withMoves } from "./site.js";

/** The time between the two halves of a slow double click, in milliseconds. */
const GAP = 250;

/** Ways to press a control once. As on iOS, the `detail` of a tap stays 1. */
const GESTURES = {
  mouse: (control, clickCount) => control.dispatchEvent("click", { detail: clickCount }),
  touch: (control) => control.dispatchEvent("click", { detail: 1, pointerType: "touch" }),
  key: async (control) => control.page().keyboard.press(await control.getAttribute("data-key")),
};

/** From here on, time passes in the page only when the test says so. */
async function stopTheClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** Presses a control twice in quick succession, and lets the pause run out. */
async function pressTwice(control, press) {
  await press(control, 1);
  await control.page().clock.runFor(GAP);
  await press(control, 2);
  await control.page().clock.runFor(2 * PAUSE);
}

for (const [gesture, press] of Object.entries(GESTURES)) {
  test(`by ${gesture}, a doubled press of a step plays once, even if the computer answers between`, async () => {
    for (const [open, expected] of [
      [share, ["1"]],
      [pick, ["1", "2"]],
    ]) {
      const { page } = await open("grab-30", { pauses: true });
      await stopTheClock(page);
      const step = page.locator("#steps button").first();
      await pressTwice(step, press);
      assert.deepEqual(await savedMoves(page, "counting"), expected);
      await press(step, 1);
      assert.deepEqual(await savedMoves(page, "counting"), [...expected, "1"]);
    }
  });

  test(`by ${gesture}, a doubled press draws one card, and doubles one person`, async () => {
    const stood = withMoves([{ stake: "10" }, "hit", "stand"]);
    const match = await site.visit("twenty-one", { ...stood, pauses: true });
    await stopTheClock(match.page);
    await pressTwice(move(match.section, "hit"), press);
    assert.deepEqual((await savedMoves(match.page, "twenty-one")).slice(3), ["hit"]);

    const { page, section } = await site.visit("table", { pauses: true });
    await fixDeals(page, 1);
    await section.locator(".tools .again").click();
    await choose(section, { people: "3" });
    await stopTheClock(page);
    for (const name of ["stake", "stake", "stake", "double"]) {
      await pressTwice(move(section, name), press);
    }
    const moves = (await savedMoves(page, "table")).map((it) => `${it.seat} ${it.move}`);
    assert.deepEqual(moves, ["0 stake 10", "1 stake 10", "2 stake 10", "0 double"]);
  });
}

test("the controls show the pause, Bring back keeps to it, and Undo does not", async () => {
  const { page, section } = await share("grab-30", { pauses: true });
  await stopTheClock(page);
  const step = page.locator("#steps button").first();
  const look = () => step.evaluate((it) => getComputedStyle(it).filter);
  const ready = await look();
  await page.keyboard.press("1");
  assert.notEqual(await look(), ready);
  await page.keyboard.press("u");
  assert.deepEqual([await savedMoves(page, "counting"), await look()], [[], ready]);

  await page.keyboard.type("2n");
  await page.keyboard.press("1");
  await page.clock.runFor(PAUSE);
  await pressTwice(section.locator(".bring-back"), GESTURES.touch);
  assert.deepEqual(await savedMoves(page, "counting"), ["2"]);
});
