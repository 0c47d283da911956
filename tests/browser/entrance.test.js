// Each state of the entrance says what has happened, and has a way on.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import { Device, FIRST, PHONE, Room } from "./room.js";

const CLASS = ["Ada", "Ángel", "Bo", "Émile", "Eva", "Mia", ...Array.from({ length: 23 }, (_, at) => `Pupil${at + 1}`), "Zoë"];

async function classRoom(t) {
  const room = new Room(t);
  room.run(`players add ${CLASS.join(" ")} --class 4B`);
  return room.open("--class 4B");
}

async function admitted(t, room, name, prepare) {
  const phone = await Device.open(t, PHONE, room.url, prepare);
  await phone.press(name);
  await phone.shows("Waiting for the host");
  room.type("admit");
  await phone.hears("Sprint: ");
  return phone;
}

describe("the entrance", { concurrency: 2 }, () => {
  test("a wrong name has a way back, one in use is refused in place, and signing out picks nobody", async (t) => {
    const room = await classRoom(t);
    const first = await admitted(t, room, "Pupil20");
    const phone = await Device.open(t, PHONE, room.url);
    await phone.shows("Zoë");
    assert.deepEqual(await phone.buttons("#choices"), CLASS);
    assert.deepEqual(await phone.page.locator(".in-use").allTextContents(), ["Pupil20"]);
    const before = await phone.spot("Pupil20 in use");
    await phone.doubleTap("Pupil20 in use");
    await phone.shows("Pupil20 is in use");
    assert.deepEqual(await phone.spot("Pupil20 in use"), before);
    assert.ok((await phone.page.getByRole("alert").boundingBox()).y > 0);
    await phone.screenshot("phone-names");

    await phone.doubleTap("Bo");
    await phone.shows("Hello, Bo");
    await phone.screenshot("phone-waiting");
    await phone.doubleTap("Not me");
    await phone.shows("Who are you?");
    await first.press("sign out", "yes", "Bo");
    await first.shows("Hello, Bo");
    assert.deepEqual(first.sent.filter(({ type }) => type === "join").map(({ name }) => name), ["Pupil20", "Bo"]);
  });

  test("a player is told of being removed in a race, or while asleep", async (t) => {
    const room = await classRoom(t);
    const [awake, asleep] = [await admitted(t, room, "Mia"), await admitted(t, room, "Bo")];
    room.type("");
    await awake.hears(FIRST);
    await asleep.sleep(true);
    room.type("remove Mia\nremove Bo");
    await awake.shows("The host removed you");
    await asleep.sleep(false);
    await asleep.shows("The host removed you");
    await asleep.screenshot("phone-removed");
    await asleep.press("Join again");
    await asleep.shows("The room is locked");
    assert.deepEqual(await asleep.buttons(), ["Go"]);
  });

  test("a page left open finds the room again, and its device goes straight in", async (t) => {
    const room = await classRoom(t);
    const [racing, asleep] = [await admitted(t, room, "Mia"), await admitted(t, room, "Bo")];
    room.type("");
    await racing.hears(FIRST);
    await asleep.sleep(true);
    await room.close("SIGINT");
    await racing.shows("The room has closed");
    await asleep.page.clock.install();
    await asleep.sleep(false);
    await asleep.page.clock.fastForward("00:10");
    await asleep.shows("Can't reach the room");
    await asleep.page.clock.fastForward("04:00:00");
    await asleep.shows("stopped looking");

    await room.open("--class 4B");
    await racing.shows("Are you Mia?");
    await racing.screenshot("phone-tomorrow");
    await racing.press("Yes");
    await racing.hears("Sprint: ");
    await asleep.press("Look again", "Not me");
    await asleep.shows("Who are you?");
  });

  test("it plays with storage blocked, even through a reload", async (t) => {
    const room = await classRoom(t);
    const block = () => {
      for (const storage of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, storage, { get() { throw new DOMException("Blocked", "SecurityError"); } });
      }
    };
    const phone = await admitted(t, room, "Mia", (page) => page.addInitScript(block));
    await phone.page.reload();
    await phone.hears("Sprint: ");
  });

  test("a browser that is too old says so", async (t) => {
    const room = await new Room(t).open("--web");
    const age = async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace("(inset: 0)", "(unknown: 0)") });
    };
    const phone = await Device.open(t, PHONE, room.url, (page) => page.route("**/page.css", age));
    await phone.shows("too old");
    assert.deepEqual(phone.sent, []);
  });
});
