// Headless Chromium, dressed as a phone.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "./inbox.js";

export const PORTRAIT = { width: 360, height: 640 };
export const LANDSCAPE = { width: 640, height: 360 };

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its path");
  return found;
}

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET, ...args] });
}

/** A touch screen with storage of its own. `problems` gathers uncaught errors and breaches of the page's policy. */
export async function openPhone(browser, options = {}) {
  const context = await browser.newContext({ viewport: PORTRAIT, isMobile: true, hasTouch: true, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const problems = [];
  await context.exposeFunction("reportProblem", (problem) => problems.push(problem));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      window.reportProblem(`${event.violatedDirective} refused ${event.blockedURI}`);
    });
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => problems.push(error.stack));
  return { context, page, problems };
}

/** Finds a button by its name, and waits for words to be in sight. */
export function finders(page) {
  return {
    button: (name) => page.getByRole("button", { name, exact: true }),
    sees: (text) => page.getByText(text).and(page.locator(":not(.unseen)")).filter({ visible: true }).first().waitFor(),
  };
}

/** Taps the middle of something on the board, as a thumb would, whatever lies over it. */
export async function tapOnBoard(page, name) {
  const spot = page.getByRole("group", { name: "Board" }).getByRole("button", { name });
  await spot.evaluate((element) => Promise.allSettled(element.getAnimations().map(({ finished }) => finished)));
  const { x, y, width, height } = await spot.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}
