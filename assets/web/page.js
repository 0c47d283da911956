// The page asks for the PIN and a name. After that it only shows the host's cells and buttons, and
// sends back keys and taps.

/** @import { Ending, GameWindow, Place, ToPage } from "./messages.js" */

import { expectChange, fill, settle } from "./buttons.js";
import * as entrance from "./entrance.js";
import { element, part } from "./entrance.js";
import { gameButton, keyName, showKeypad } from "./keys.js";
import { Link } from "./link.js";
import { Screen } from "./screen.js";
import { play, unlockSound } from "./sound.js";
import { readAgain, readAloud, stopReading, unlockSpeech } from "./speech.js";
import { followSwipes } from "./swipe.js";
import { deviceToken, pin, setDeviceToken, setTabToken, tabToken } from "./tokens.js";

/** After this long, a cut is more than a dead spot. */
const LONG_CUT_SECONDS = 8;
const TEXT_DELAY_MS = 200;

const screen = new Screen(element("screen", HTMLCanvasElement));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Place[]} */
let places = [];
let isTextDue = false;
/** Whether the entrance already says that there is no room to reach. */
let isRoomGone = false;

const link = new Link({
  hello: () => ({ type: "hello", pin: pin(), token: tabToken(), device: deviceToken(), window: gameWindow() }),
  onMessage: hear,
  onCells: showCells,
  onCut: (seconds) => {
    if (isRoomGone) return;
    isRoomGone = seconds >= LONG_CUT_SECONDS;
    showStatus(isRoomGone ? "" : "Cut off. Reconnecting…");
    if (!isRoomGone) return;
    clearGame();
    entrance.showOutOfReach();
  },
  onGivingUp: () => {
    entrance.showGivenUp(() => {
      entrance.showOutOfReach();
      link.open();
    });
  },
});

/** @returns {GameWindow} */
function gameWindow() {
  return { ...screen.room, reduced_motion: reducedMotion.matches, is_touch: document.body.classList.contains("touch") };
}

/** @param {string} id */
function tap(id) {
  link.send({ type: "tap", id });
}

/**
 * @param {string} name
 * @param {boolean} isPicked
 */
function join(name, isPicked) {
  link.send({ type: "join", name, is_picked: isPicked });
}

function sayNotMe() {
  link.send({ type: "not_me" });
}

/** @param {string} typed */
function tryPin(typed) {
  history.replaceState(null, "", `#${typed.replace(/\D/g, "")}`);
  start();
}

/** @param {string} text What is wrong with the connection, if anything is. */
function showStatus(text) {
  if (part("status").textContent === text) return;
  part("status").textContent = text;
  document.body.classList.toggle("cut-off", text !== "");
  settle();
}

/** Whoever used the device last leaves nothing on it. */
function clearGame() {
  stopReading();
  places = [];
  for (const id of ["keypad", "places", "spoken", "text"]) part(id).replaceChildren();
}

/** @param {Uint8Array} bytes */
function showCells(bytes) {
  screen.update(bytes);
  document.body.style.setProperty("--paper", screen.background);
  document.body.style.setProperty("--ink", screen.isLight ? "#111" : "#eef");
  if (isTextDue) return;
  isTextDue = true;
  setTimeout(() => {
    isTextDue = false;
    if (part("entrance").hidden) part("text").textContent = screen.text();
  }, TEXT_DELAY_MS);
}

/** Lays a button over each part of the picture that can be tapped. */
function showPlaces() {
  fill(part("places"), places.map(([area, button]) => {
    const element = gameButton(button, tap);
    element.tabIndex = -1;
    Object.assign(element.style, screen.boxOf(area));
    return element;
  }));
  settle();
}

/**
 * A line that stays is not read out again.
 * @param {string[]} lines
 */
function speak(lines) {
  const old = Array.from(part("spoken").children);
  lines.forEach((line, index) => {
    const paragraph = old[index] ?? part("spoken").appendChild(document.createElement("p"));
    if (paragraph.textContent !== `${line}\n`) paragraph.textContent = `${line}\n`;
  });
  for (const extra of old.slice(lines.length)) extra.remove();
}

/**
 * @param {Ending} why
 * @param {boolean} hasPodium
 */
function end(why, hasPodium) {
  clearGame();
  if (why === "closed") {
    isRoomGone = true;
    entrance.showClosed(hasPodium);
    link.retry();
    return;
  }
  link.close();
  if (why !== "other_window") setTabToken(null);
  if (why === "signed_out") start();
  else entrance.showEnding(why, start);
}

/** @param {ToPage} message */
function hear(message) {
  isRoomGone = false;
  showStatus("");
  if (message.type.startsWith("ask_")) clearGame();
  switch (message.type) {
    case "ask_pin":
      link.close();
      entrance.askPin(message.problem, tryPin);
      break;
    case "ask_if_same":
      entrance.askIfSame(message.name, () => { join(message.name, true); }, sayNotMe);
      break;
    case "ask_name":
      entrance.askName(message, tabToken() !== null, join);
      setTabToken(null);
      break;
    case "ask_which":
      entrance.askWhich(message.names, join, sayNotMe);
      break;
    case "refused":
      entrance.advise(message.problem, true);
      break;
    case "seated":
      setTabToken(message.token);
      if (message.is_waiting) {
        entrance.showWaiting(message.name, sayNotMe);
      } else {
        setDeviceToken(message.token);
        entrance.hide();
      }
      break;
    case "keypad":
      showKeypad(part("keypad"), message, tap);
      settle();
      break;
    case "places":
      places = message.places;
      showPlaces();
      break;
    case "spoken":
      speak(message.lines);
      break;
    case "aloud":
      readAloud(message.lines, () => { link.send({ type: "no_voice" }); });
      break;
    case "notes":
      play(message.notes);
      break;
    case "ended":
      end(message.why, message.has_podium);
      break;
    case "beat":
      break;
  }
}

function fit() {
  screen.fit(part("stage").getBoundingClientRect());
  showPlaces();
  link.send({ type: "window", window: gameWindow() });
}

function start() {
  if (pin()) link.open();
  else entrance.askPin("", tryPin);
}

addEventListener("keydown", (event) => {
  expectChange();
  const key = part("entrance").hidden ? keyName(event) : undefined;
  if (key === undefined) return;
  event.preventDefault();
  link.send({ type: "key", key });
});
followSwipes(part("stage"), () => screen.cell.height / devicePixelRatio, (swipe) => {
  expectChange();
  link.send(swipe);
});
// A laptop with a touch screen gets its keypad at the first touch.
addEventListener("pointerup", ({ pointerType }) => {
  if (pointerType === "touch") document.body.classList.add("touch");
});
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, unlockSound);
  addEventListener(gesture, unlockSpeech);
}
part("stage").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) readAgain();
});
addEventListener("hashchange", start);
addEventListener("resize", fit);
reducedMotion.addEventListener("change", fit);
document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
// page.css shows that message only in a browser that is too old.
if (part("too-old").offsetHeight === 0) {
  new ResizeObserver(fit).observe(part("stage"));
  fit();
  start();
}
