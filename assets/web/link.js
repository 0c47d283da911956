// The connection to the host, which comes back by itself when it is cut.

/** @import { FromPage, ToPage } from "./messages.js" */

/** The host answers each beat. A dead spot closes nothing, so only silence shows it. */
const BEAT_MS = 1000;
const QUIET_MS = 2000;
const LOST_MS = 4000;
/** Until it has been trying for so many seconds, it waits this long between tries. Then it stops. */
const RETRIES = [{ seconds: 120, waitMs: 700 }, { seconds: 3 * 60 * 60, waitMs: 4000 }];

/**
 * @typedef {object} Listeners
 * @property {() => FromPage} hello The first message of each connection.
 * @property {(message: ToPage) => void} onMessage
 * @property {(cells: Uint8Array) => void} onCells
 * @property {(seconds: number) => void} onCut Called again and again, with how long it has been.
 * @property {() => void} onGivingUp
 */

export class Link {
  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.listeners = listeners;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** Ends the request that is under way. */
    this.request = new AbortController();
    this.isWanted = false;
    this.lastHeard = 0;
    /** @type {number[]} */
    this.timers = [];
    setInterval(() => { this.send({ type: "beat" }); }, BEAT_MS);
    // Hanging up at once has the host pause the game, before the device sleeps.
    document.addEventListener("visibilitychange", () => {
      this.hangUp();
      if (!this.isWanted) return;
      if (document.hidden) listeners.onCut(0);
      else this.open();
    });
  }

  open() {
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

  /** Firefox waits longer after each WebSocket that fails, so a plain request finds the host first. */
  connect() {
    this.hangUp();
    this.watchForSilence();
    const { signal } = (this.request = new AbortController());
    fetch("/", { signal }).then(
      () => { if (!signal.aborted) this.openSocket(); },
      () => { if (!signal.aborted) this.retry(); },
    );
  }

  openSocket() {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => { this.send(this.listeners.hello()); };
    socket.onclose = () => { this.retry(); };
    socket.onmessage = (/** @type {MessageEvent<string | ArrayBuffer>} */ { data }) => {
      this.lastHeard = Date.now();
      this.watchForSilence();
      if (typeof data === "string") {
        /** @type {unknown} */
        const message = JSON.parse(data);
        this.listeners.onMessage(/** @type {ToPage} */ (message));
      } else {
        this.listeners.onCells(new Uint8Array(data));
      }
    };
  }

  watchForSilence() {
    this.timers.forEach(clearTimeout);
    this.timers = [
      setTimeout(() => { this.listeners.onCut(this.silentSeconds()); }, QUIET_MS),
      setTimeout(() => { this.retry(); }, LOST_MS),
    ];
  }

  /** @returns {number} */
  silentSeconds() {
    return (Date.now() - this.lastHeard) / 1000;
  }

  hangUp() {
    this.timers.forEach(clearTimeout);
    this.request.abort();
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** Hangs up, and tries again soon. */
  retry() {
    this.hangUp();
    const next = RETRIES.find(({ seconds }) => this.silentSeconds() < seconds);
    if (!next) {
      this.listeners.onGivingUp();
      return;
    }
    this.timers = [setTimeout(() => { this.connect(); }, next.waitMs)];
    this.listeners.onCut(this.silentSeconds());
  }
}
