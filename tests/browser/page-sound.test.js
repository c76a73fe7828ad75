// What the page lets a player hear and feel, with the test as its host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageSuite } from "./support/page-suite.js";
import { WALK, threw, toPick, toThrow, view } from "./support/views.js";

const { sit } = pageSuite();
const countTones = () => {
  window.tones = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    window.tones += 1;
    start.call(this, when);
  };
  Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
};

test("a throw is heard unless muted, and the mute is remembered", async (t) => {
  const { page, host, button, sees } = await sit(t, view(1), { prepare: countTones });
  const tonesOf = async (state) => {
    await page.evaluate(() => (window.tones = 0));
    await host.tell(view(state, { ...toThrow(0), happened: [threw(1, 3)] }));
    await sees(`Moment ${state}.`);
    return page.evaluate(() => window.tones);
  };
  await button("Throw").tap();
  assert.ok((await tonesOf(2)) > 0);
  await button("Mute").tap();
  assert.equal(await tonesOf(3), 0);
  await page.reload();
  assert.equal(await page.locator("#mute").getAttribute("aria-pressed"), "true");
});

test("the phone buzzes when its turn comes, and stays awake", async (t) => {
  const prepare = () => {
    window.calls = [];
    navigator.vibrate = () => window.calls.push("buzz");
    navigator.wakeLock.request = async (kind) => void window.calls.push(kind);
  };
  const { page, host, button } = await sit(t, view(1, toThrow(0)), { prepare });
  await button("Mute").tap();
  await host.tell(view(2), view(2), view(3, toPick([WALK])), view(4, toThrow(0)));
  assert.deepEqual(await page.evaluate(() => window.calls), ["screen", "buzz"]);
});
