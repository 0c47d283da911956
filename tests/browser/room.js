// A real host in a scratch home, and real pages on it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const RECKON = join(TARGET, "debug/reckon");
const PATIENCE_MS = 30_000;
/** How long a finger stays down. An instant tap hides what goes wrong between landing and lifting. */
const TOUCH_MS = 120;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-background-networking"] });
after(() => browser.close());

export const [FIRST, SECOND] = ["3 × 10 × 2 = ", "8 - 8 × 4 = "];

export const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
export const TABLET = { viewport: { width: 1080, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 680 }, deviceScaleFactor: 1.25 };

/** Waits until what `read` gives has `wanted` in it. */
export async function until(read, wanted) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await read()).includes(wanted)) {
    if (Date.now() > deadline) throw new Error(`No "${wanted}" in:\n${await read()}`);
    await sleep(20);
  }
}

/** Every sprint here asks 3 × 10 × 2 and then 8 - 8 × 4. */
export class Room {
  constructor(test, config = "") {
    this.home = mkdtempSync(join(tmpdir(), "reckon-"));
    this.options = { cwd: this.home, env: { HOME: this.home }, encoding: "utf8" };
    writeFileSync(join(this.home, "config.toml"), `[ui]\ncount_in = 1\n[math]\nseed = 42\n${config}`);
    test.after(() => {
      this.host?.kill("SIGKILL");
      rmSync(this.home, { recursive: true, maxRetries: 3 });
    });
  }

  write(name, text) {
    writeFileSync(join(this.home, name), text);
  }

  run(line) {
    return execFileSync(RECKON, line.split(" "), this.options);
  }

  async open(flags) {
    const line = `host --plain --watch --listen 127.0.0.1:0 ${flags}`;
    this.host = spawn(RECKON, line.split(" "), this.options);
    this.output = "";
    for (const stream of [this.host.stdout, this.host.stderr]) stream.on("data", (text) => (this.output += text));
    await this.says("/#");
    this.url = this.output.match(/Open: (\S+)/)[1];
    return this;
  }

  says(words) {
    return until(() => this.output, words);
  }

  type(line) {
    this.host.stdin.write(`${line}\n`);
  }

  /** With a `signal`, it doesn't wait for a race to end. */
  async close(signal) {
    if (signal) this.host.kill(signal);
    else this.host.stdin.end();
    await once(this.host, "exit");
  }
}

/** One device. While `isCut`, nothing crosses its link and nothing closes it, as in a dead spot. */
export class Device {
  /** `prepare` is given the page before it loads. */
  static async open(test, kind, url, prepare = () => {}) {
    const device = new Device();
    const context = await browser.newContext(kind);
    test.after(async () => {
      await context.close();
      assert.deepEqual(device.faults, []);
    });
    Object.assign(device, { page: await context.newPage(), kind, isCut: false, faults: [], sent: [] });
    const { page, faults } = device;
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
    await page.routeWebSocket(/socket/, (near) => {
      if (device.isCut) return;
      const far = near.connectToServer();
      near.onMessage((message) => {
        device.sent.push(JSON.parse(message));
        if (!device.isCut) far.send(message);
      });
      far.onMessage((message) => {
        if (message.includes('"keypad"')) device.lastKeypadAt = Date.now();
        if (!device.isCut) near.send(message);
      });
      near.onClose(() => device.isCut || far.close());
      far.onClose(() => device.isCut || near.close());
    });
    device.fingers = await context.newCDPSession(page);
    await prepare(page);
    await page.goto(url);
    return device;
  }

  static async atTheTitle(test, kind, room, name = "Mia") {
    const device = await Device.open(test, kind, room.url);
    await device.join(name);
    await device.hears("Sprint: ");
    return device;
  }

  /** Hides the page, as a device does before it sleeps, or shows it again. */
  sleep(isAsleep) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isAsleep);
  }

  async join(name) {
    await this.page.getByLabel("Your name").fill(name);
    await this.page.keyboard.press("Enter");
  }

  /** The middle of the button called `name`, once it has stopped waiting. */
  async spot(name) {
    const button = this.page.getByRole("button", { name, exact: typeof name === "string" }).last();
    const middle = (element) => {
      if (!element.isConnected || element.getAnimations().length > 0) return null;
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    for (;;) {
      const spot = await button.evaluate(middle);
      if (spot) return spot;
      await sleep(50);
    }
  }

  /** The times are given, so that a busy machine can't stretch a double tap into two taps. */
  finger(type, touchPoints, time = Date.now()) {
    return this.fingers.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints, timestamp: time / 1000 });
  }

  async touch(spot, landing = Date.now()) {
    await this.finger("Start", [spot], landing);
    await sleep(TOUCH_MS);
    await this.finger("End", [], landing + TOUCH_MS);
  }

  async doubleTap(name) {
    const [spot, start] = [await this.spot(name), Date.now()];
    await this.touch(spot, start);
    await sleep(TOUCH_MS);
    await this.touch(spot, start + 2 * TOUCH_MS);
    // Whatever the second touch wrongly did has time to show.
    await sleep(2 * TOUCH_MS);
  }

  async swipe(from, to) {
    const at = (share) => [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
    await this.finger("Start", at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await this.finger("Move", at(share));
    await this.finger("End", []);
  }

  /** Presses each of `keys`, by touch if the device has it. */
  async press(...keys) {
    for (const key of keys) {
      if (this.kind.hasTouch) await this.touch(await this.spot(key));
      else await this.page.keyboard.press(key);
    }
  }

  /** The labels of the buttons in sight. */
  buttons(within = "main") {
    return this.page.locator(`${within} button:visible`).allTextContents();
  }

  async answer(question, answer) {
    await this.hears(question);
    await this.press(...answer, this.kind.hasTouch ? "answer" : "Enter");
  }

  hears(words) {
    return until(() => this.page.locator("#spoken").textContent(), words);
  }

  text() {
    return this.page.locator("body").innerText();
  }

  shows(words) {
    return until(() => this.text(), words);
  }

  async screenshot(name) {
    await sleep(500);
    await this.page.screenshot({ path: join(TARGET, "screenshots", `${name}.png`) });
  }
}
