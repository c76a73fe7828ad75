// The page on small screens, with the test as its host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LANDSCAPE, PORTRAIT, TALL } from "./support/browser.js";
import { misfits } from "./support/misfits.js";
import { pageSuite } from "./support/page-suite.js";
import { KICK, over, seats, toPick, toThrow, view } from "./support/views.js";

const { sit } = pageSuite();

for (const viewport of [PORTRAIT, TALL, LANDSCAPE]) {
  test(`a game of six fits a thumb and ${viewport.width}x${viewport.height} with no scrolling`, async (t) => {
    const crowd = (changes) => seats(...Array(6).fill({ name: "Nana Akosua Agyemang", scores: ["Kicks: 12"], partners: [0], ...changes }));
    const dice = [6, 5, null].map((face) => ({ seat: 1, face, steps: 20, spent: false }));
    const picks = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((count) => toPick(Array(count).fill(KICK)));
    const { page, host } = await sit(t, view(0), { viewport });
    for (const [index, changes] of [toThrow(1), toThrow(0), ...picks, { ...over(), seats: crowd({ rank: 2 }) }].entries()) {
      await host.tell(view(index + 1, { seats: crowd(), dice, status: "Nana Akosua Agyemang to throw.", ...changes }));
      assert.deepEqual(await page.evaluate(misfits), [], `view ${index}`);
    }
  });
}
