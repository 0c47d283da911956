// Plays the notes that the host sends. src/terminal/speaker/mixer.rs plays them the same way.

/** @import { Note } from "./messages.js" */

/** Time for the audio thread to take a note in, so that its start isn't cut off. */
const LEAD_SECONDS = 0.01;

/** @type {AudioContext | undefined} */
let audio;

/** A browser starts audio only during a tap or a key. A page that stays silent never starts it. */
export function unlockSound() {
  if (audio && audio.state !== "running") void audio.resume();
}

/** @param {Note[]} notes */
export function play(notes) {
  if (audio === undefined) audio = new AudioContext();
  // Notes given to a stopped clock would all sound together when it started.
  else if (audio.state !== "running") return;
  for (const { start, attack, seconds, hertz, wave, volume } of notes) {
    const [oscillator, { gain }] = connected(audio);
    const at = audio.currentTime + LEAD_SECONDS + start;
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(hertz[0], at).exponentialRampToValueAtTime(hertz[1], at + seconds);
    gain.value = 0;
    gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + attack).linearRampToValueAtTime(0, at + seconds);
    oscillator.start(at);
    oscillator.stop(at + seconds);
  }
}

/**
 * @param {AudioContext} context
 * @returns {[OscillatorNode, GainNode]}
 */
function connected(context) {
  const [oscillator, loudness] = [context.createOscillator(), context.createGain()];
  oscillator.connect(loudness).connect(context.destination);
  return [oscillator, loudness];
}
