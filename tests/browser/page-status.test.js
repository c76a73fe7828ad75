// The page while its link comes and goes, with the test as its host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageSuite } from "./support/page-suite.js";
import { publishStaticCopy } from "./support/server.js";
import { view } from "./support/views.js";

const { open, sit } = pageSuite();
const answer = { kind: "answer", code: "ANSWER", link: "https://example.org/v1/#ANSWER" };

test("each status has its screen", async (t) => {
  const { page, host, sees, requests } = await open(t);
  assert.equal(await page.evaluate(() => window.mockLink.hash), "#secret");
  for (const [status, words, toCarry] of [
    [{ kind: "no-invite" }, "scan the QR code"],
    [{ kind: "connecting" }, "Joining the table"],
    [answer, "Send this link back", answer.link],
    [{ kind: "connected" }, "Taking your seat"],
    [{ kind: "lost", retrying: true }, "Trying to get back"],
    [{ kind: "lost", retrying: false }, "fresh invite"],
    [{ kind: "failed", text: "The table is full." }, "The table is full."],
    [{ kind: "opened-answer", code: "ANSWER" }, "“Paste answer”", "ANSWER"],
  ]) {
    await host.status(status);
    await sees(words);
    if (toCarry) assert.equal(await page.getByRole("textbox", { name: "The answer" }).inputValue(), toCarry);
  }
  assert.deepEqual(requests.filter((path) => path.includes("uqr")), []);
});

test("the real link loads under the policy, and tells a visitor with no invite what to do", async (t) => {
  const { page, sees } = await open(t);
  await page.unrouteAll();
  await page.goto(new URL("/", page.url()).href);
  await sees("scan the QR code");
});

test("the game comes back with the host, and a goodbye stays", async (t) => {
  const { host, button, sees } = await sit(t, view(1));
  await host.status({ kind: "lost", retrying: true });
  assert.ok(await button("Throw").isHidden());
  await host.status({ kind: "connected" });
  assert.ok(await button("Throw").isVisible());
  await host.tell({ type: "goodbye", text: "Your seat was taken back." });
  await host.status({ kind: "lost", retrying: false });
  await sees("Your seat was taken back.");
});

test("the picture on a message needs no host to serve it", async (t) => {
  const { page, host } = await sit(t, view(1));
  const loaded = await page.locator("#message img").elementHandle();
  await host.status({ kind: "lost", retrying: true });
  assert.ok(await loaded.isVisible());
});

test("the twenty links last used keep their tokens", async (t) => {
  const { page } = await open(t);
  const kept = await page.evaluate(async () => {
    const { keepToken, tokenFor } = await import("./link/tokens.js");
    for (const link of [...Array(20).keys(), 0, 20]) keepToken(`HR${link}`, `token ${link}`);
    return ["HR0", "HR1", "HR2", "HR20"].map(tokenFor);
  });
  assert.deepEqual(kept, ["token 0", null, "token 2", "token 20"]);
});

test("the static copy carries its own policy and shows the answer as a QR code", async (t) => {
  const url = await publishStaticCopy(t);
  assert.match(url, /\/v\d+\/$/);
  const { page, host } = await open(t, { url });
  await host.status(answer);
  await page.getByRole("img", { name: "The answer as a QR code" }).waitFor();
  assert.match(await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content"), /^default-src 'self'/);
});
