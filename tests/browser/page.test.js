// The page in Chromium, as a phone, a tablet and a laptop.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Device, FIRST, LAPTOP, PHONE, Room, SECOND, TABLET, until } from "./room.js";

const RACE = "math --seed 42 --questions 2";

test("three devices race by touch and by keys, one through a dead spot", async (t) => {
  const room = await new Room(t).open(`--web ${RACE}`);
  const devices = [];
  for (const [kind, name] of [[PHONE, "Mia"], [TABLET, "太郎"], [LAPTOP, "<b>Zoë"]]) {
    devices.push(await Device.atTheTitle(t, kind, room, name));
  }
  const [phone, tablet, laptop] = devices;
  const photograph = (what) =>
    Promise.all(Object.entries({ phone, tablet, laptop }).map(([kind, it]) => it.screenshot(`${kind}-${what}`)));
  await photograph("title");
  assert.equal((await laptop.buttons("#keypad")).length, 0);

  room.type("");
  for (const device of devices) await device.answer(FIRST, "60");
  await phone.press("-", "2");
  await photograph("race");
  phone.isCut = true;
  await laptop.answer(SECOND, "-24");
  await tablet.answer(SECOND, "24");
  await tablet.answer(SECOND, "-24");
  await phone.shows("Cut off");
  assert.equal(await phone.page.locator("canvas").isVisible(), false);
  await phone.screenshot("phone-cut");
  phone.isCut = false;
  await phone.page.getByText("Cut off").waitFor({ state: "hidden" });
  await phone.answer(SECOND, "4");

  await room.says("1. <b>Zoë: 2\n2. Mia: 2\n3. 太郎: 1\n");
  await phone.hears("You got 2 correct");
  await phone.hears("Place 2 of 3.");
  await room.close();
  for (const device of devices) await device.shows("The room has closed");
  await photograph("closed");
  const saved = JSON.parse(room.run("history --json")).map((game) => game.player);
  assert.deepEqual(saved.sort(), ["<b>Zoë", "Mia", "太郎"]);
});

test("a pupil types the PIN, plays alone, and comes back after a reload and a turn", async (t) => {
  const room = new Room(t);
  room.run("players add Ada Bo Maximiliana Mia --class 3B");
  await room.open("--class 3B");
  const phone = await Device.open(t, PHONE, room.url.split("#")[0]);
  const { page } = phone;
  for (const [pin, next] of [["1", "It may be an old one"], [room.url.split("#")[1], "Maximiliana"]]) {
    await page.getByLabel("PIN").fill(pin);
    await phone.press("Go");
    await phone.shows(next);
  }
  await phone.press("Mia");
  await phone.shows("Waiting for the host");
  room.type("admit");
  await phone.press("play");

  await phone.hears(FIRST);
  await phone.doubleTap("6");
  await phone.shows(`${FIRST}66`);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  room.type("rename Mia = Mia R");
  await phone.hears("named you Mia R");
  await phone.press("Backspace", "0", "answer");
  await phone.hears("Correct!");
  await page.reload();
  await phone.hears("Paused.");
  await page.setViewportSize({ width: 800, height: 360 });
  await phone.press("Resume");
  await phone.hears(SECOND);
  await phone.screenshot("phone-sideways");
});

test("Hebrew and Arabic are drawn as phrases, from the right", async (t) => {
  const room = new Room(t);
  room.write("list.csv", "Question,Answer\nכמה זה 12 - 5?,7\nما هو نصف 8؟,4\n");
  await room.open("--web math --list list.csv --seed 1 --questions 2");
  const phone = await Device.atTheTitle(t, PHONE, room);
  await phone.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  room.type("");
  for (const [asked, drawn, answer] of [["ما", "\u2068ما هو نصف 8؟", "4"], ["כמה", "\u2068כמה זה \u206612 - 5\u2069?", "7"]]) {
    await phone.hears(asked);
    await until(() => phone.page.evaluate(() => window.drawn.filter((text) => text.length > 2).join("\n")), drawn);
    await phone.press(answer);
    await phone.screenshot(`phone-right-to-left-${answer}`);
    await phone.press("answer");
  }
});

test("a block of one colour has no seams, at a pixel density that is no whole number", async (t) => {
  const room = await new Room(t).open("--web");
  const { page } = await Device.atTheTitle(t, { ...LAPTOP, reducedMotion: "reduce" }, room, "Ada");
  const colors = await page.evaluate(async () => {
    const { Screen } = await import("./screen.js");
    const screen = new Screen(document.createElement("canvas"));
    screen.fit(new DOMRect(0, 0, 333, 333));
    // Two rows of two cells: red full blocks on black.
    screen.update(new Uint8Array([2, 2, 0, 0, 0, 14, 255, 0, 0, 0, 0, 0, 3, 0xe2, 0x96, 0x88, 0, 0, 0]));
    const { corner, cell, pen } = screen;
    const pixels = pen.getImageData(corner.x, corner.y, 2 * cell.width, 2 * cell.height);
    return [...new Set(new Uint32Array(pixels.data.buffer))];
  });
  assert.deepEqual(colors, [0xff0000ff]);
  const [pixels, shown] = await page.locator("canvas").evaluate((canvas) => {
    return [canvas.width, canvas.getBoundingClientRect().width * devicePixelRatio];
  });
  assert.ok(Math.abs(pixels - shown) < 0.1, `${pixels} pixels are stretched over ${shown}`);
});
