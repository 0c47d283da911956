// A touch acts only on what it landed on, and never on something that has just appeared or moved.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Device, FIRST, PHONE, Room, SIDEWAYS } from "./room.js";

describe("touches", { concurrency: 2 }, () => {
  for (const [way, kind] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
    test(`a double tap on a button that changes the keypad does one thing, ${way}`, async (t) => {
      const room = await new Room(t).open("--web");
      const phone = await Device.atTheTitle(t, kind, room);
      // Each button, with what it leads to.
      const steps = [
        ["options", "Options"], ["done", "Ladder"], ["stats", "Statistics"], ["back", "Ladder"],
        ["help", "Help"], ["back", "Ladder"], ["play", FIRST.trim()], ["pause", "Paused"], ["Resume", FIRST.trim()],
        ["pause", "Paused"], ["End the round", "Give up this round?"], ["no", "Paused"],
        ["End the round", "Give up this round?"], ["yes", "Results"], ["review", "Review"], ["back", "Results"],
        ["back", "Ladder"], ["sign out", "Sign out?"], ["yes", "Who are you?"],
      ];
      for (const [button, next] of steps) {
        phone.sent.length = 0;
        await phone.doubleTap(button);
        await phone.shows(next);
        // Until the host has answered, the same button is still there. The host ignores its second tap.
        const pressed = phone.sent.filter(({ type }) => type === "tap" || type === "join");
        assert.equal(new Set(pressed.map(({ id }) => id)).size, 1, button);
      }
    });
  }

  test("a late digit can't skip the results, wherever it lands, and two thumbs overlap", async (t) => {
    const room = await new Room(t, "seconds = 3\novertime = false\n").open("--web");
    const phone = await Device.atTheTitle(t, PHONE, room);
    await phone.press("play");
    const spots = [];
    for (const digit of "60789") spots.push({ ...(await phone.spot(digit)), id: spots.length });
    await phone.hears(FIRST);
    await phone.finger("Start", [spots[0]]);
    await phone.finger("Start", spots.slice(0, 2));
    await phone.shows(`${FIRST}60`);
    await phone.finger("End", []);

    await phone.page.getByRole("button", { name: "review" }).waitFor();
    const buzzer = phone.lastKeypadAt;
    await sleep(750);
    phone.sent.length = 0;
    for (const spot of spots) await phone.touch(spot, buzzer + 750);
    assert.deepEqual(phone.sent.filter(({ type }) => type === "tap"), []);
    await phone.screenshot("phone-results");
  });

  test("choices are tapped by their answers, and a long review is read by swiping", async (t) => {
    const room = await new Room(t, "choices = true\nretry = false\nquestions = 40\nseconds = 'off'\n").open("--web");
    const phone = await Device.atTheTitle(t, PHONE, room);
    await phone.press("play");
    await phone.hears(FIRST);
    await phone.screenshot("phone-choices");
    await phone.press("60");
    await phone.hears("Correct!");
    for (let answered = 1; answered < 40; answered++) await phone.page.keyboard.press("a");
    await phone.press("review");
    await phone.shows("Review");
    assert.doesNotMatch(await phone.text(), / 1\. 3 × 10|enter|esc/);
    for (let swipes = 0; swipes < 12 && !/[\n ]1\. 3 × 10/.test(await phone.text()); swipes++) {
      await phone.swipe({ x: 200, y: 560 }, { x: 200, y: 60 });
      await sleep(600);
    }
    await phone.shows("1. 3 × 10");
  });

  test("a seed, a mixed number and a word each have their keys", async (t) => {
    const room = await new Room(t, "numbers = ['fractions']\noperators = 1\n[word]\nseed = 42\n").open("--web");
    const phone = await Device.atTheTitle(t, PHONE, room);
    await phone.press("play");
    await phone.hears(" = ");
    await phone.press("2", "Space", "1", "/", "3");
    await phone.shows("= 2 1/3");
    await phone.screenshot("phone-fraction");
    await phone.press("pause", "Quit", "yes", "options");
    // The list follows the row that is picked, which brings the seed into sight.
    await phone.press(/^Close within/, /^Seed/, "4", "2");
    await phone.shows("Seed ◂ 42");
    await phone.screenshot("phone-options");
    await phone.press("done", "Word", "play", ..."array", "guess");
    await phone.spot("r, wrong place");
    await phone.screenshot("phone-word");
  });
});
