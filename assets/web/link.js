// The connection to the host, which comes back by itself when it is cut.

/** @import { FromPage, ToPage } from "./messages.js" */

const BEAT_MS = 1000;
// A dead spot closes nothing, so only silence shows it.
const SILENT_BEATS = 3;

/**
 * @typedef {object} Listeners
 * @property {() => FromPage} hello The first message of each connection.
 * @property {(message: ToPage) => void} onMessage
 * @property {(cells: Uint8Array) => void} onCells
 * @property {(seconds: number) => void} onCut Called again and again, with how long it has been.
 */

export class Link {
  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.listeners = listeners;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isWanted = false;
    this.silentBeats = 0;
    this.lastHeard = 0;
    setInterval(() => { this.beat(); }, BEAT_MS);
    // Hanging up at once has the host pause the game, before the device sleeps.
    document.addEventListener("visibilitychange", () => {
      this.hangUp();
      this.beat();
    });
  }

  open() {
    this.hangUp();
    this.isWanted = true;
    this.lastHeard = Date.now();
    this.connect();
  }

  close() {
    this.isWanted = false;
    this.hangUp();
  }

  /** @param {FromPage} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  connect() {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    this.silentBeats = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => { this.send(this.listeners.hello()); };
    socket.onclose = () => { this.lose(); };
    socket.onmessage = (/** @type {MessageEvent<string | ArrayBuffer>} */ { data }) => {
      this.silentBeats = 0;
      this.lastHeard = Date.now();
      if (typeof data === "string") {
        /** @type {unknown} */
        const message = JSON.parse(data);
        this.listeners.onMessage(/** @type {ToPage} */ (message));
      } else {
        this.listeners.onCells(new Uint8Array(data));
      }
    };
  }

  hangUp() {
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  lose() {
    this.hangUp();
    this.listeners.onCut((Date.now() - this.lastHeard) / 1000);
  }

  beat() {
    if (!this.isWanted || document.hidden) return;
    if (this.socket && ++this.silentBeats > SILENT_BEATS) this.lose();
    if (this.socket) this.send({ type: "beat" });
    else this.connect();
  }
}
