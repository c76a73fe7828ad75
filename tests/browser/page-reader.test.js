// The page as a screen reader has it, with the test as its host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageSuite } from "./support/page-suite.js";
import { KICK, PASS, threw, toPick, view } from "./support/views.js";

const { sit } = pageSuite();

test("a screen reader hears the throw and the moves on offer", async (t) => {
  const { page, host, button } = await sit(t, view(1));
  await host.tell(view(2, { ...toPick([KICK, PASS]), happened: [threw(1, 3)] }));
  await button("Pass").waitFor();
  const heard = await page.locator("[aria-live]").textContent();
  assert.equal(heard, "Ama threw 3. Your turn. Moment 2. Moves: Kick: 3 on, kicks Kofi; Pass.");
});
