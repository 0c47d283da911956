// Reads aloud, with a voice that is on the device. Any other kind sends its text to a server.

/** A little slower than usual, for a child. */
const RATE = 0.9;
/** A browser may take this long to list its voices. */
const VOICES_WAIT_MS = 1500;

const speech = "speechSynthesis" in window ? speechSynthesis : undefined;
/** @type {string[]} */
let shown = [];
let isUnlocked = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let waiting;

/** The best English voice on the device: in the player's own accent, and their default, if it can be. */
function localVoice() {
  const voices = speech?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en")) ?? [];
  const own = voices.filter((voice) => voice.lang.replace("_", "-") === navigator.language);
  return own.find((voice) => voice.default) ?? own[0] ?? voices.find((voice) => voice.default) ?? voices[0];
}

/**
 * Cuts off whatever is being said. Gives false if the device has no voice.
 * @param {string[]} lines
 */
function say(lines) {
  const voice = localVoice();
  if (!voice) return false;
  speech?.cancel();
  for (const line of lines) {
    speech?.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, rate: RATE }));
  }
  return true;
}

/**
 * Says `lines` from the first that is new, since a question may have some of the last one's choices.
 * With no lines, it falls silent.
 * @param {string[]} lines
 * @param {() => void} onNoVoice
 */
export function readAloud(lines, onNoVoice) {
  const firstNew = lines.findIndex((line) => !shown.includes(line));
  if (lines.length === 0) stopReading();
  shown = lines;
  if (firstNew < 0 || say(lines.slice(firstNew)) || waiting !== undefined) return;
  waiting = setTimeout(() => { if (!say(shown)) onNoVoice(); }, VOICES_WAIT_MS);
}

export function stopReading() {
  if (shown.length > 0) speech?.cancel();
  shown = [];
  clearTimeout(waiting);
  waiting = undefined;
}

export function readAgain() {
  if (shown.length > 0) say(shown);
}

/** Safari speaks only once it has been asked to during a tap. */
export function unlockSpeech() {
  if (!isUnlocked && shown.length > 0) isUnlocked = say(shown);
}
