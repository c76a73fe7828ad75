// How long Chromium takes from opening the table's link, with nothing cached, to having a seat.

import { launchChromium, openPhone } from "../../../tests/browser/support/browser.js";
import { runEcho } from "../tests/page/echo.js";

const RUNS = 10;

const host = runEcho({ after() {} }, { bind: "127.0.0.1", seats: [1] });
const { link } = await host.next({ event: "open" });
const browser = await launchChromium();
const times = [];
for (let run = 0; run < RUNS; run++) {
  const { context, page } = await openPhone(browser);
  const start = performance.now();
  await page.goto(link, { waitUntil: "commit" });
  await host.next({ event: "joined" });
  times.push(Math.round(performance.now() - start));
  await context.close();
  host.say("unseat 1");
  await host.next({ event: "freed" });
}
times.sort((a, b) => a - b);
console.log(`link opened to seated: median ${times[RUNS / 2]} ms, worst ${times.at(-1)} ms of ${RUNS}`);
await Promise.all([browser.close(), host.kill()]);
