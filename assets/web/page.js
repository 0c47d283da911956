// The page asks for the PIN and a name. After that it only shows the host's cells, and sends keys.

/** @import { GameWindow, ToPage } from "./messages.js" */

import { keyName, keypadRows } from "./keys.js";
import { Link } from "./link.js";
import { Screen } from "./screen.js";

/** After this long, the room is more likely closed than out of reach. */
const LONG_CUT_SECONDS = 20;
const TEXT_DELAY_MS = 200;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${id}.`);
}

const part = (/** @type {string} */ id) => element(id, HTMLElement);
const [pinField, nameField] = [element("pin", HTMLInputElement), element("name", HTMLInputElement)];
const screen = new Screen(element("screen", HTMLCanvasElement));
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const pin = () => decodeURIComponent(location.hash).replace(/\D/g, "");
let isTextDue = false;

// A tab's token brings it back by itself. The device's is for a new tab that gives the same name.
const link = new Link({
  hello: () => ({ type: "hello", pin: pin(), token: sessionStorage.getItem("token"), window: gameWindow() }),
  onMessage: hear,
  onCells: showCells,
  onCut: (seconds) => {
    showStatus(seconds < LONG_CUT_SECONDS ? "Cut off. Reconnecting…" : "Still cut off. The room may have closed.");
  },
});

/** @returns {GameWindow} */
function gameWindow() {
  return { ...screen.room, reduced_motion: reducedMotion.matches };
}

/** @param {string} key */
function press(key) {
  link.send({ type: "key", key });
}

/** @param {string} name */
function join(name) {
  link.send({ type: "join", name, token: localStorage.getItem("token") });
}

/** @param {string} text What is wrong with the connection, if anything is. */
function showStatus(text) {
  if (part("status").textContent !== text) part("status").textContent = text;
  document.body.classList.toggle("cut-off", text !== "");
}

/**
 * @param {HTMLInputElement | null} field The one to fill in, if there is one.
 * @param {string} problem
 * @param {string[]} names
 */
function showEntrance(field, problem, names = []) {
  showStatus("");
  part("entrance").hidden = false;
  part("pin-form").hidden = field !== pinField;
  part("name-form").hidden = field !== nameField;
  part("problem").textContent = problem;
  part("class-list").replaceChildren(...names.map((name) => {
    const button = document.createElement("button");
    button.textContent = name;
    button.addEventListener("click", () => { join(name); });
    return button;
  }));
  // Whoever used the device last leaves nothing on it.
  for (const id of ["keypad", "spoken", "text"]) part(id).replaceChildren();
  if (names.length === 0) field?.focus();
}

function hideEntrance() {
  showStatus("");
  part("entrance").hidden = true;
  part("problem").textContent = "";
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

/** @param {ToPage} message */
function hear(message) {
  switch (message.type) {
    case "ask_pin":
      link.close();
      showEntrance(pinField, message.problem);
      break;
    case "ask_name":
      showEntrance(nameField, message.problem ?? "", message.names);
      break;
    case "seated":
      sessionStorage.setItem("token", message.token);
      localStorage.setItem("token", message.token);
      if (message.is_waiting) showEntrance(null, `Hello, ${message.name}. Waiting for the host to let you in.`);
      else hideEntrance();
      break;
    case "keypad":
      part("keypad").replaceChildren(...keypadRows(message, press));
      break;
    case "spoken":
      speak(message.lines);
      break;
    case "signed_out":
      sessionStorage.removeItem("token");
      nameField.value = "";
      link.open();
      break;
    case "closed":
      link.close();
      part("problem").textContent = "";
      part("keypad").replaceChildren();
      showStatus(message.why);
      break;
    case "beat":
      break;
  }
}

function fit() {
  screen.fit(part("stage").getBoundingClientRect());
  link.send({ type: "window", window: gameWindow() });
}

function start() {
  if (pin()) link.open();
  else showEntrance(pinField, "");
}

part("pin-form").addEventListener("submit", (event) => {
  event.preventDefault();
  history.replaceState(null, "", `#${pinField.value.replace(/\D/g, "")}`);
  start();
});
part("name-form").addEventListener("submit", (event) => {
  event.preventDefault();
  join(nameField.value);
});
addEventListener("keydown", (event) => {
  const key = part("entrance").hidden ? keyName(event) : undefined;
  if (key === undefined) return;
  event.preventDefault();
  press(key);
});
screen.canvas.addEventListener("pointerdown", (event) => { link.send({ type: "tap", ...screen.cellAt(event) }); });
// A laptop with a touch screen gets its keypad at the first touch.
addEventListener("pointerup", ({ pointerType }) => {
  if (pointerType === "touch") document.body.classList.add("touch");
});
addEventListener("hashchange", start);
addEventListener("resize", fit);
reducedMotion.addEventListener("change", fit);
document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
new ResizeObserver(fit).observe(part("stage"));
fit();
start();
