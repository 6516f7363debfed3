// Starts the server by the README's command, and a real Chromium.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** Stamps each event a second later than the last, so that none is a repeat. This runs in the page. */
function spacePresses() {
  let time = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => (time += 1000) });
}

/** A browser on the PATH, or the one that the environment variable names. */
export function findBrowser(program, variable) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`put ${program} on the PATH, or name a browser in ${variable}`);
  return found;
}

/** Builds the page, and serves it on a free port. */
export async function serve() {
  const server = spawn("cargo", ["run", "--quiet", "--", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let url;
  for await (const line of createInterface({ input: server.stdout })) {
    url = line.match(/http:\S+/)?.[0];
    if (url) break;
  }
  if (!url) throw new Error("the server did not start");
  return { url, stop: () => server.kill() };
}

/** The served page and a browser, in which each test makes visits of its own. */
export async function launch() {
  const executablePath = findBrowser("chromium", "CHROMIUM");
  const { url, stop } = await serve();
  const browser = await chromium
    .launch({ executablePath, args: ["--disable-quic"] })
    .catch((error) => {
      stop();
      throw error;
    });

  return {
    url,
    /**
     * A fresh visitor to one tab of the page. `stored` is what their browser already holds.
     * Only with `realTime` are quick presses taken for repeats, as they are for a person.
     */
    async visit(game, { stored = {}, realTime = false, ...options } = {}) {
      const localStorage = Object.entries(stored).map(([key, value]) => ({
        name: `tally-games.${key}`,
        value,
      }));
      const storageState = {
        cookies: [],
        origins: [{ origin: new URL(url).origin, localStorage }],
      };
      const context = await browser.newContext({
        reducedMotion: "reduce",
        locale: "en",
        storageState,
        ...options,
      });
      if (!realTime) await context.addInitScript(spacePresses);
      const page = await context.newPage();
      page.setDefaultTimeout(20_000);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(`${url}#${game}`);
      const section = page.locator(`#${game}-game`);
      /** Waits for the computer, and says whether the player is to move. */
      const yourTurn = async () => {
        const settled = page.locator(`#${game}-game:is([data-turn=you], [data-turn=""])`);
        return (await settled.getAttribute("data-turn")) === "you";
      };
      await yourTurn();
      const status = () => section.locator(".status").innerText();
      const whyNot = () => section.locator(".why-not").innerText();
      return { page, section, errors, yourTurn, status, whyNot };
    },
    /** Closes every visitor's pages. */
    leave: () => Promise.all(browser.contexts().map((context) => context.close())),
    async close() {
      await browser.close();
      stop();
    },
  };
}
