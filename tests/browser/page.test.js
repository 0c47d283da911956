// The page in Chromium, as a phone, a tablet and a laptop.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { Device, LAPTOP, PHONE, Room, TABLET } from "./room.js";

const [FIRST, SECOND] = ["3 × 10 × 2 = ", "8 - 8 × 4 = "];
const RACE = "math --seed 42 --questions 2";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

async function atTheTitle(t, kind, room, name) {
  const device = await Device.open(browser, t, kind, room.url);
  await device.join(name);
  await device.hears("Sprint: ");
  return device;
}

test("three devices race by touch and by keys, one through a dead spot", async (t) => {
  const room = await new Room(t).open(`--web ${RACE}`);
  const devices = [];
  for (const [kind, name] of [[PHONE, "Mia"], [TABLET, "太郎"], [LAPTOP, "<b>Zoë"]]) {
    devices.push(await atTheTitle(t, kind, room, name));
  }
  const [phone, tablet, laptop] = devices;
  const photograph = (what) =>
    Promise.all(Object.entries({ phone, tablet, laptop }).map(([kind, it]) => it.screenshot(`${kind}-${what}`)));
  await photograph("title");
  assert.equal(await laptop.page.getByRole("button").count(), 0);

  room.type("");
  for (const device of devices) await device.answer(FIRST, "60");
  await phone.press("-", "2");
  await photograph("race");
  phone.isCut = true;
  await laptop.answer(SECOND, "-24");
  await tablet.answer(SECOND, "24");
  await tablet.answer(SECOND, "-24");
  await phone.shows("Cut off");
  await phone.screenshot("phone-cut");
  phone.isCut = false;
  await phone.page.getByText("Cut off").waitFor({ state: "hidden" });
  await phone.answer(SECOND, "4");

  await room.says("1. <b>Zoë: 2\n2. Mia: 2\n3. 太郎: 1\n");
  await phone.hears("You got 2 correct");
  await phone.hears("Place 2 of 3.");
  await room.close();
  for (const device of devices) await device.shows("The room has closed.");
  await photograph("closed");
  const saved = JSON.parse(room.run("history --json")).map((game) => game.player);
  assert.deepEqual(saved.sort(), ["<b>Zoë", "Mia", "太郎"]);
  assert.deepEqual(devices.flatMap((device) => device.faults), []);
});

test("a pupil taps their name, plays alone, and comes back after a reload and a turn", async (t) => {
  const room = new Room(t);
  room.run("players add Ada Bo Maximiliana Mia --class 3B");
  await room.open(`--class 3B ${RACE}`);
  const phone = await Device.open(browser, t, PHONE, room.url.split("#")[0]);
  const { page } = phone;
  for (const [pin, next] of [["1", "not this room's PIN"], [room.url.split("#")[1], "Maximiliana"]]) {
    await page.getByLabel("PIN").fill(pin);
    await phone.press("Go");
    await phone.shows(next);
  }
  await phone.screenshot("phone-names");
  await phone.press("Mia");
  await phone.shows("Waiting for the host");
  room.type("admit");
  await phone.press("Enter");

  await phone.hears(FIRST);
  const { x, y } = await page.getByRole("button", { name: "6" }).boundingBox();
  await page.touchscreen.tap(x + 9, y + 9);
  await page.touchscreen.tap(x + 9, y + 9);
  await phone.shows(`${FIRST}66`);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  room.type("rename Mia = Mia R");
  await phone.hears("named you Mia R");
  await phone.press("Backspace", "0", "Enter");
  await phone.hears("Correct!");
  await page.reload();
  await phone.hears("Paused.");
  await page.setViewportSize({ width: 800, height: 360 });
  await phone.press("resume");
  await phone.hears(SECOND);
  await phone.screenshot("phone-sideways");
  await page.setViewportSize(PHONE.viewport);

  await phone.press("pause", "end");
  await phone.hears("You got 1 correct");
  await page.waitForTimeout(700);
  await phone.screenshot("phone-results");
  await phone.press("back");
  // The last of the games in the list, which has a row and a gap for each.
  const canvas = await page.locator("canvas").boundingBox();
  for (const next of ["Word: ", "Guess a word"]) {
    await page.touchscreen.tap(40, canvas.y + 15.5 * (canvas.width / 20));
    await phone.hears(next);
  }
  await phone.press(..."crane", "Enter");
  await phone.shows("2 of 6");
  await phone.screenshot("phone-word");
  assert.deepEqual(phone.faults, []);
});

test("a block of one colour has no seams, at a pixel density that is no whole number", async (t) => {
  const room = await new Room(t).open("--web");
  const { page } = await atTheTitle(t, { ...LAPTOP, reducedMotion: "reduce" }, room, "Ada");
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
