// What the page shows when it isn't showing the game. Each state says what has happened and what to
// do, and has a way on.

/** @import { Ending, ListedName } from "./messages.js" */
/** @import { Wanted } from "./buttons.js" */

import { buttonFor, fill, settle } from "./buttons.js";

/**
 * @typedef {object} State
 * @property {string} heading
 * @property {string} [advice]
 * @property {boolean} [isProblem]
 * @property {boolean} [isBelowPicture]
 * @property {Omit<Wanted, "id">[]} [choices]
 * @property {{ label: string, isNumber: boolean, submit: (text: string) => void }} [field]
 */

/**
 * The heading, the advice, and the button that starts again.
 * @type {Record<Exclude<Ending, "signed_out" | "closed">, [string, string, string]>}
 */
const ENDINGS = {
  removed: ["The host removed you", "What you played is saved. You can ask to join again.", "Join again"],
  not_admitted: ["You weren't let in", "Check that you gave your own name, or ask the host.", "Try again"],
  name_taken: ["Your name is in use", "Another device has joined with it. If that wasn't you, tell the host.", "Join again"],
  other_window: ["You moved to another tab", "Your game carries on there.", "Play here"],
};

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${id}.`);
}

export const part = (/** @type {string} */ id) => element(id, HTMLElement);
const input = element("field", HTMLInputElement);

/** @param {State} state */
function show({ heading, advice = "", isProblem = false, isBelowPicture = false, choices = [], field }) {
  const isNew = part("entrance").hidden || part("heading").textContent !== heading;
  part("entrance").hidden = false;
  document.body.classList.toggle("podium", isBelowPicture);
  // A list that is only brought up to date keeps the refusal that is on show.
  if (isNew || isProblem || !part("advice").classList.contains("problem")) advise(advice, isProblem);
  if (isNew) {
    part("heading").textContent = heading;
    part("scroller").scrollTop = 0;
    input.value = "";
  }
  fill(part("choices"), choices.map((choice) => buttonFor({ ...choice, id: `${heading} ${choice.label}` })));
  part("form").hidden = !field;
  if (field) {
    part("label").textContent = field.label;
    input.inputMode = field.isNumber ? "numeric" : "text";
    const go = buttonFor({ id: "go", label: "Go", look: "primary", act: () => { field.submit(input.value); } });
    fill(part("form"), [part("label"), input, go]);
    if (isNew && choices.length === 0) input.focus();
  }
  settle();
}

/**
 * @param {string} text
 * @param {boolean} isProblem
 */
export function advise(text, isProblem) {
  if (part("advice").textContent !== text) part("advice").textContent = text;
  part("advice").classList.toggle("problem", isProblem);
}

export function hide() {
  part("entrance").hidden = true;
  document.body.classList.remove("podium");
  for (const id of ["heading", "advice", "choices"]) part(id).replaceChildren();
  input.value = "";
  settle();
}

/**
 * @param {string} problem
 * @param {(pin: string) => void} submit
 */
export function askPin(problem, submit) {
  const advice = problem || "It is on the host's screen, beside the QR code.";
  show({ heading: "What is the PIN?", advice, isProblem: problem !== "", field: { label: "PIN", isNumber: true, submit } });
}

/**
 * @param {string} name
 * @param {() => void} yes
 * @param {() => void} no
 */
export function askIfSame(name, yes, no) {
  const choices = [{ label: "Yes", look: "primary", act: yes }, { label: "Not me", look: "", act: no }];
  show({ heading: `Are you ${name}?`, advice: "This device was theirs last time.", choices });
}

/**
 * @param {ListedName[]} names
 * @param {(name: string, isPicked: boolean) => void} join
 * @returns {Omit<Wanted, "id">[]}
 */
function nameChoices(names, join) {
  const sorted = [...names].sort((a, b) => a.name.localeCompare(b.name, [], { numeric: true }));
  return sorted.map(({ name, is_in_use }) => ({ label: name, look: is_in_use ? "in-use" : "", act: () => { join(name, true); } }));
}

/**
 * @param {{ names: ListedName[], is_locked: boolean }} room
 * @param {boolean} hadSeat Whether the page was in a room that no longer knows it.
 * @param {(name: string, isPicked: boolean) => void} join
 */
export function askName({ names, is_locked }, hadSeat, join) {
  const what = names.length > 0 ? "Tap your name." : "Type your name.";
  const advice = [hadSeat && "Your place ended while you were away.", what, is_locked && "The room is locked, so the host has to let you in."];
  const label = names.length > 0 ? "Not on the list? Your name" : "Your name";
  const field = { label, isNumber: false, submit: (/** @type {string} */ name) => { join(name, false); } };
  show({ heading: "Who are you?", advice: advice.filter(Boolean).join(" "), choices: nameChoices(names, join), field });
}

/**
 * @param {ListedName[]} names
 * @param {(name: string, isPicked: boolean) => void} join
 * @param {() => void} back
 */
export function askWhich(names, join, back) {
  const choices = [...nameChoices(names, join), { label: "None of these", look: "", act: back }];
  show({ heading: "Which one are you?", advice: "More than one of the class has that name.", choices });
}

/**
 * @param {string} name
 * @param {() => void} leave
 */
export function showWaiting(name, leave) {
  const advice = "Waiting for the host to let you in.";
  show({ heading: `Hello, ${name}`, advice, choices: [{ label: "Not me", look: "", act: leave }] });
}

/**
 * @param {keyof typeof ENDINGS} why
 * @param {() => void} again
 */
export function showEnding(why, again) {
  const [heading, advice, label] = ENDINGS[why];
  show({ heading, advice, choices: [{ label, look: "primary", act: again }] });
}

/** @param {boolean} isBelowPicture */
export function showClosed(isBelowPicture) {
  const advice = "What you played is saved. Leave this page open, and it will find the room when it opens again.";
  show({ heading: "The room has closed", advice, isBelowPicture });
}

export function showOutOfReach() {
  const advice = "It may have closed, or the Wi-Fi may be down. This page keeps trying. If the host shows a new code, scan that.";
  show({ heading: "Can't reach the room", advice });
}

/** @param {() => void} again */
export function showGivenUp(again) {
  const advice = "This page has stopped looking for it. If the host shows a new code, scan that.";
  show({ heading: "The room isn't open", advice, choices: [{ label: "Look again", look: "primary", act: again }] });
}
