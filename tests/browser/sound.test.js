// What the page plays and says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Device, FIRST, PHONE, Room, SECOND, until } from "./room.js";

const CLOUD = { name: "Cloud", lang: "en-US", localService: false, default: true };
const FRENCH = { name: "French", lang: "fr-FR", localService: true };
const LOCAL = { name: "Local", lang: "en-GB", localService: true };

/** A phone at the title screen with these `voices`, which notes down all that it plays and says. */
async function listenedTo(t, room, voices) {
  const listen = (voices) => {
    const heard = (globalThis.heard = []);
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(globalThis.speechSynthesis, {
      getVoices: () => voices,
      speak: ({ voice, text }) => heard.push(`${voice.name}: ${text}`),
    });
    const { prototype } = globalThis.AudioParam;
    const slide = prototype.exponentialRampToValueAtTime;
    prototype.exponentialRampToValueAtTime = function (hertz, time) {
      heard.push(`${Math.round(hertz)} Hz`);
      return slide.call(this, hertz, time);
    };
  };
  const phone = await Device.open(t, PHONE, room.url, (page) => page.addInitScript(listen, voices));
  await phone.join("Mia");
  await phone.hears("Sprint: ");
  const heard = () => phone.page.evaluate(() => globalThis.heard.join("\n"));
  return { phone, heard, forget: () => phone.page.evaluate(() => (globalThis.heard.length = 0)) };
}

test("a phone is silent until asked, and then plays and reads until the host asks for silence", async (t) => {
  const room = await new Room(t).open("--web");
  const { phone, heard, forget } = await listenedTo(t, room, [CLOUD, FRENCH, LOCAL]);
  assert.equal(await heard(), "");
  await phone.press("sound");
  await until(heard, "523 Hz\n784 Hz");
  await phone.press("read to me", "play");
  await until(heard, "Local: three times ten times two");
  await phone.answer(FIRST, "60");
  await until(heard, "392 Hz\n523 Hz");
  await until(heard, "Local: eight minus eight times four");
  await forget();
  await phone.touch({ x: 195, y: 200 });
  await until(heard, "Local: eight minus eight times four");

  room.type("silence");
  await room.says("The room is silent.");
  await sleep(500);
  await forget();
  await phone.answer(SECOND, "-24");
  await phone.hears("Correct");
  await sleep(500);
  assert.equal(await heard(), "");
});

test("a voice that sends its text to a server is never used", async (t) => {
  const room = await new Room(t).open("--web");
  const { phone, heard } = await listenedTo(t, room, [CLOUD]);
  await phone.press("read to me");
  await phone.shows("This device has no voice");
  assert.equal(await heard(), "");
});
