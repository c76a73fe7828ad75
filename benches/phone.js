// What a friend's phone waits for and fetches, from the real app with nothing cached: npm run bench

import { loadavg } from "node:os";
import { Computer } from "../tests/browser/support/app.js";
import { launchChromium, openPhone } from "../tests/browser/support/browser.js";

const RUNS = 11;

/**
 * @param {import("playwright-core").Browser} browser
 * @returns {Promise<{ millis: number, bytes: number, files: number }>}
 */
async function joinOnce(browser) {
  /** @type {(() => Promise<void>)[]} */
  const cleanUps = [];
  const run = { after: (cleanUp) => cleanUps.push(cleanUp) };
  try {
    const { link } = await new Computer(run).host("ghana --seats guest,guest,normal,normal").invite(0);
    const page = await openPhone(run, browser);
    await page.goto(link, { waitUntil: "commit" });
    return await page.evaluate(async () => {
      const { document, requestAnimationFrame } = globalThis;
      while (!document.querySelector("#lobby-board")?.checkVisibility()) await new Promise(requestAnimationFrame);
      const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      const files = fetched.filter((entry) => entry.initiatorType !== "fetch");
      const bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
      return { millis: Math.round(performance.now()), bytes, files: files.length };
    });
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

const browser = await launchChromium();
const runs = [];
for (let run = 0; run < RUNS; run++) runs.push(await joinOnce(browser));
await browser.close();

const times = runs.map(({ millis }) => millis).sort((a, b) => a - b);
const { bytes, files } = runs.reduce((most, run) => (run.bytes > most.bytes ? run : most));
console.log(`link opened to seated: median ${times[(RUNS - 1) / 2]} ms, best ${times[0]} ms, worst ${times.at(-1)} ms of ${RUNS}`);
console.log(`the page: ${(bytes / 1000).toFixed(1)} KB in ${files} files, with headers`);
console.log(`load average: ${loadavg()[0].toFixed(1)}`);
