// Every button on the page, and the one rule for touching them: a touch acts only on what it landed
// on, and never on something that has just appeared or moved there.

/** How long a new button waits. That outlasts the second half of a double tap. */
const WAIT_MS = 450;
/** The same for one that the player didn't ask for, such as the results under a late digit. */
const WAIT_IF_UNASKED_MS = 1200;
/** What appears this soon after a press is taken for the answer to it. */
const ANSWER_MS = 1000;
/** A touch that strays further than this, in CSS pixels, is a swipe. */
export const SLIP = 14;

/**
 * @typedef {object} Wanted
 * @property {string} id A button stays the same one for as long as this does.
 * @property {string} label
 * @property {string} look Its class.
 * @property {boolean} [isKey] Whether it counts as the finger lands, and not as it lifts.
 * @property {() => void} act
 *
 * @typedef {{ wanted: Wanted, element: HTMLButtonElement, place: string, readyAt: number }} Button
 */

/** @type {Map<string, Button>} */
const buttons = new Map();
/**
 * The fingers that are down, each with what it landed on.
 * @type {Map<number, { button: Button, landing: PointerEvent }>}
 */
const touches = new Map();
let askedAt = performance.now();

/**
 * The element for a button. Call `settle` once it is in the page.
 * @param {Wanted} wanted
 * @returns {HTMLButtonElement}
 */
export function buttonFor(wanted) {
  const button = buttons.get(wanted.id) ?? newButton(wanted);
  button.wanted = wanted;
  button.element.className = wanted.look;
  if (button.element.textContent !== wanted.label) button.element.textContent = wanted.label;
  return button.element;
}

/**
 * @param {Wanted} wanted
 * @returns {Button}
 */
function newButton(wanted) {
  const element = document.createElement("button");
  const button = { wanted, element, place: "", readyAt: Infinity };
  element.addEventListener("pointerdown", (event) => { land(button, event); });
  // A finger's click goes to whatever is under it as it lifts, so only one with no pointer behind it
  // counts. That comes from a keyboard or a screen reader.
  element.addEventListener("click", (event) => {
    event.preventDefault();
    if (event.detail === 0) press(button);
  });
  buttons.set(wanted.id, button);
  return button;
}

/**
 * Makes `children` all that `parent` has. If they are already, the focus stays where it is.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function fill(parent, children) {
  const isSame = children.length === parent.children.length && children.every((it, at) => it === parent.children[at]);
  if (!isSame) parent.replaceChildren(...children);
}

/** Starts the wait of each button that has appeared or moved since this was last called. */
export function settle() {
  const now = performance.now();
  for (const [id, button] of buttons) {
    const { element, wanted } = button;
    if (!element.isConnected) buttons.delete(id);
    const place = [element.offsetLeft, element.offsetTop, element.offsetWidth, element.offsetHeight].join();
    if (place === button.place) continue;
    const wait = wanted.isKey || now < askedAt + ANSWER_MS ? WAIT_MS : WAIT_IF_UNASKED_MS;
    [button.place, button.readyAt] = [place, now + wait];
    if (element.offsetWidth > 0) element.animate({ opacity: [0.35, 1] }, { duration: wait, easing: "ease-in" });
  }
}

/** The player has asked for whatever comes next, other than with a button. */
export function expectChange() {
  askedAt = performance.now();
}

/** @param {Button} button */
function press({ wanted }) {
  if (!wanted.isKey) expectChange();
  wanted.act();
}

/**
 * @param {Button} button
 * @param {PointerEvent} landing
 */
function land(button, landing) {
  // It takes no focus, and gives none to what is there when it lifts.
  landing.preventDefault();
  if (landing.button !== 0 || landing.timeStamp < button.readyAt) return;
  touches.set(landing.pointerId, { button, landing });
  button.element.toggleAttribute("data-pressed", true);
  if (button.wanted.isKey) press(button);
}

/** @param {PointerEvent} event */
function follow(event) {
  const touch = touches.get(event.pointerId);
  if (!touch) return;
  const { button, landing } = touch;
  const hasStrayed = Math.hypot(event.clientX - landing.clientX, event.clientY - landing.clientY) > SLIP;
  if (event.type === "pointermove" && !hasStrayed) return;
  touches.delete(event.pointerId);
  button.element.toggleAttribute("data-pressed", false);
  // One that has gone or moved since the finger landed has begun a new wait.
  const isStillThere = button.readyAt <= landing.timeStamp;
  if (event.type === "pointerup" && !hasStrayed && isStillThere && !button.wanted.isKey) press(button);
}

addEventListener("pointermove", follow);
addEventListener("pointerup", follow);
addEventListener("pointercancel", follow);
addEventListener("resize", settle);
