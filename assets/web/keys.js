// Keys, from a real keyboard or from the keypad on a touch screen.

/** @import { Button, Keypad } from "./messages.js" */

import { buttonFor, fill } from "./buttons.js";

/** The game's names for the keys that type nothing. */
const NAMES = new Map([
  ["Enter", "enter"], ["Escape", "esc"], ["Tab", "tab"], ["Backspace", "backspace"], [" ", "space"],
  ["ArrowUp", "↑"], ["ArrowDown", "↓"], ["ArrowLeft", "←"], ["ArrowRight", "→"],
  ["PageUp", "pgup"], ["PageDown", "pgdn"],
]);
/** A row of more buttons than this is one of letters. */
const SHORT_ROW = 4;
const SPOKEN_KEYS = new Map([["⌫", "Backspace"], ["space", "Space"]]);
const SPOKEN_MARKS = new Map([
  ["right_letter", ", right place"], ["misplaced_letter", ", wrong place"], ["absent_letter", ", not in the word"],
]);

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
 * @param {Button} button
 * @param {(id: string) => void} tap
 * @returns {HTMLButtonElement}
 */
export function gameButton({ id, label, look, color }, tap) {
  const isSwitch = look.startsWith("switch");
  const isKey = look !== "action" && look !== "primary" && !isSwitch;
  const element = buttonFor({ id, label, look, isKey, act: () => { tap(id); } });
  element.style.background = color ? `rgb(${color.join()})` : "";
  if (isSwitch) element.setAttribute("aria-pressed", String(look === "switch_on"));
  element.setAttribute("aria-label", SPOKEN_KEYS.get(label) ?? label + (SPOKEN_MARKS.get(look) ?? ""));
  return element;
}

/**
 * @param {HTMLElement} keypad
 * @param {Keypad} wanted
 * @param {(id: string) => void} tap
 */
export function showKeypad(keypad, { actions, rows }, tap) {
  const parts = [actions, ...rows].map((buttons, index) => {
    const old = keypad.children[index];
    const part = old instanceof HTMLElement ? old : document.createElement("div");
    part.className = index === 0 ? "actions" : "row";
    fill(part, buttons.map((button) => (button ? gameButton(button, tap) : document.createElement("span"))));
    return part;
  });
  fill(keypad, parts);
  keypad.classList.toggle("typing", rows.length > 0);
  keypad.classList.toggle("letters", rows.some((buttons) => buttons.length > SHORT_ROW));
}
