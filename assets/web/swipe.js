// Swipes over the game's picture, which the host takes for arrow keys.

/** @import { FromPage } from "./messages.js" */

import { SLIP } from "./buttons.js";

/** Rows are sent this often, and so many at a time, which keeps within the host's limits. */
const [STEP_MS, MOST_ROWS] = [40, 12];
/** The share of a flick's speed that is left after each step. */
const GLIDE = 0.92;
const SIDEWAYS = 50;

/**
 * @param {HTMLElement} area
 * @param {() => number} rowHeight In CSS pixels.
 * @param {(message: FromPage) => void} send
 */
export function followSwipes(area, rowHeight, send) {
  /** @type {PointerEvent | null} */
  let landing = null;
  // Distances are in pixels up the page, and the speed is in pixels a step.
  let [moved, sent, speed, timer] = [0, 0, 0, 0];
  let movedBefore = 0;

  const step = () => {
    if (landing) speed = (speed + moved - movedBefore) / 2;
    else moved += speed *= GLIDE;
    movedBefore = moved;
    const rows = Math.max(-MOST_ROWS, Math.min(Math.trunc((moved - sent) / rowHeight()), MOST_ROWS));
    if (rows !== 0 && Math.abs(moved) > SLIP) {
      send({ type: "swipe", key: rows > 0 ? "↓" : "↑", rows: Math.abs(rows), is_start: sent === 0 });
      sent += rows * rowHeight();
    } else if (!landing && Math.abs(speed) < 2) {
      clearInterval(timer);
    }
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== landing?.pointerId) return;
    const [across, up] = [landing.clientX - event.clientX, landing.clientY - event.clientY];
    if (sent !== 0 || Math.abs(up) > Math.abs(across)) moved = up;
    if (event.type !== "pointerup") return;
    landing = null;
    if (moved === 0 && Math.abs(across) > SIDEWAYS) {
      send({ type: "swipe", key: across > 0 ? "→" : "←", rows: 1, is_start: true });
    }
  };

  area.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // The button under the finger may go as the list moves.
    area.setPointerCapture(event.pointerId);
    landing = event;
    moved = movedBefore = sent = speed = 0;
    clearInterval(timer);
    timer = setInterval(step, STEP_MS);
  });
  area.addEventListener("pointermove", follow);
  area.addEventListener("pointerup", follow);
  area.addEventListener("pointercancel", () => { landing = null; });
  area.addEventListener("wheel", ({ deltaY }) => {
    const rows = Math.min(Math.round(Math.abs(deltaY) / rowHeight()), MOST_ROWS);
    if (rows > 0) send({ type: "swipe", key: deltaY > 0 ? "↓" : "↑", rows, is_start: false });
  }, { passive: true });
}
