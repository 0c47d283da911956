// A real host in a scratch home, and real pages on it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const RECKON = join(TARGET, "debug/reckon");
const PATIENCE_MS = 30_000;

export const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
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
  constructor(test) {
    this.home = mkdtempSync(join(tmpdir(), "reckon-"));
    this.options = { cwd: this.home, env: { HOME: this.home }, encoding: "utf8" };
    writeFileSync(join(this.home, "config.toml"), "[ui]\ncount_in = 1\n[math]\nseed = 42\n");
    test.after(() => {
      this.host?.kill("SIGKILL");
      rmSync(this.home, { recursive: true, maxRetries: 3 });
    });
  }

  run(line) {
    return execFileSync(RECKON, line.split(" "), this.options);
  }

  async open(flags) {
    const line = `host --plain --watch --listen 127.0.0.1:0 ${flags}`;
    this.host = spawn(RECKON, line.split(" "), this.options);
    this.output = "";
    this.host.stdout.on("data", (text) => (this.output += text));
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

  async close() {
    this.host.stdin.end();
    await once(this.host, "exit");
  }
}

/** One device. While `isCut`, nothing crosses its link and nothing closes it, as in a dead spot. */
export class Device {
  static async open(browser, test, kind, url) {
    const device = new Device();
    const context = await browser.newContext(kind);
    test.after(() => context.close());
    Object.assign(device, { page: await context.newPage(), kind, isCut: false, faults: [] });
    const { page, faults } = device;
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
    await page.routeWebSocket(/socket/, (near) => {
      if (device.isCut) return;
      const far = near.connectToServer();
      near.onMessage((message) => device.isCut || far.send(message));
      far.onMessage((message) => device.isCut || near.send(message));
      near.onClose(() => device.isCut || far.close());
      far.onClose(() => device.isCut || near.close());
    });
    await page.goto(url);
    return device;
  }

  async join(name) {
    await this.page.getByLabel("Name").fill(name);
    await this.page.keyboard.press("Enter");
  }

  /** Presses each of `keys`, by touch if the device has it. */
  async press(...keys) {
    for (const key of keys) {
      if (this.kind.hasTouch) await this.page.getByRole("button", { name: key, exact: true }).tap();
      else await this.page.keyboard.press(key);
    }
  }

  async answer(question, answer) {
    await this.hears(question);
    await this.press(...answer, "Enter");
  }

  hears(words) {
    return until(() => this.page.locator("[aria-live]").textContent(), words);
  }

  shows(words) {
    return until(() => this.page.locator("body").textContent(), words);
  }

  async screenshot(name) {
    await sleep(300);
    await this.page.screenshot({ path: join(TARGET, "screenshots", `${name}.png`) });
  }
}
