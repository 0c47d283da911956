// Keys, from a real keyboard or from the keypad on a touch screen.

/** @import { Button, Keypad } from "./messages.js" */

/** The game's names for the keys that type nothing. */
const NAMES = new Map([
  ["Enter", "enter"], ["Escape", "esc"], ["Tab", "tab"], ["Backspace", "backspace"], [" ", "space"],
  ["ArrowUp", "↑"], ["ArrowDown", "↓"], ["ArrowLeft", "←"], ["ArrowRight", "→"],
  ["PageUp", "pgup"], ["PageDown", "pgdn"],
]);
/** A row of more buttons than this is one of letters. */
const SHORT_ROW = 4;
const PRESSED_MS = 90;

/**
 * The game's name for a key, unless the key is the browser's: a shortcut, Shift-Tab to leave the
 * game, or the press of a button that has the focus.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function keyName(event) {
  const { key, ctrlKey, altKey, metaKey, shiftKey } = event;
  if (key === "Backspace" && (ctrlKey || altKey || metaKey)) return "ctrl-u";
  // Ctrl with Alt is AltGr, which types.
  if (metaKey || (ctrlKey && !altKey) || (shiftKey && key === "Tab")) return undefined;
  if (event.target instanceof HTMLButtonElement && ["Enter", " ", "Tab"].includes(key)) return undefined;
  return NAMES.get(key) ?? (Array.from(key).length === 1 ? key : undefined);
}

/**
 * @param {Button | null} button
 * @param {(key: string) => void} press
 * @returns {HTMLElement}
 */
function buttonElement(button, press) {
  if (!button) return document.createElement("span");
  const element = document.createElement("button");
  element.textContent = button.label;
  if (button.keys[0] === "enter") element.className = "enter";
  if (button.keys[0] === "backspace") element.setAttribute("aria-label", "Backspace");
  // A key counts as the finger lands, so two thumbs can overlap. It takes no focus.
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    button.keys.forEach(press);
    element.classList.add("pressed");
    setTimeout(() => { element.classList.remove("pressed"); }, PRESSED_MS);
  });
  // A click with no pointer behind it comes from a keyboard or a screen reader.
  element.addEventListener("click", (event) => {
    if (event.detail === 0) button.keys.forEach(press);
  });
  return element;
}

/**
 * @param {Keypad} keypad
 * @param {(key: string) => void} press
 * @returns {HTMLElement[]}
 */
export function keypadRows({ actions, rows }, press) {
  /** @type {(className: string, buttons: (Button | null)[]) => HTMLElement} */
  const row = (className, buttons) => {
    const element = document.createElement("div");
    element.className = className;
    element.append(...buttons.map((button) => buttonElement(button, press)));
    return element;
  };
  const keys = rows.map((buttons) => row(buttons.length > SHORT_ROW ? "row long" : "row", buttons));
  return [row("actions", actions), ...keys];
}
