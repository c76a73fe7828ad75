// Phones that come late, watch, change places, lose their data and read other languages, at a real table.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Computer } from "./support/app.js";
import { launchChromium } from "./support/browser.js";
import { until } from "./support/inbox.js";
import { playToTheEnd, playUntil, visit } from "./support/phone.js";

const SHORT = "--set one_out=on --set first_home=on --seed 1 --pace 0";
const SMALL = `fn about() {
  #{ api: 1, title: "Small", extends: "ghana", pieces: 2, board: #{ per_corner: 8, house: 3 } }
}`;

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

function hostSmall(t, seats) {
  const computer = new Computer(t);
  computer.write("rules/small.rhai", SMALL);
  return computer.host(`small --seats ${seats} ${SHORT}`);
}

const scan = async (t, host, options) => visit(t, browser, await host.tableLink(), options);

test("a latecomer watches by the table's link, applauds, and sees the result and the scoreboard", async (t) => {
  const host = hostSmall(t, "guest,normal");
  const kofi = await scan(t, host);
  await kofi.sees("Your turn");
  const esi = await scan(t, host);
  await host.next({ event: "watching" });
  await esi.page.getByRole("dialog").getByRole("textbox").fill("Esi");
  await esi.button("I only want to watch").tap();
  await esi.sees("Red’s turn");
  await esi.button("React").tap();
  // A bubble stays for only three seconds, so the wait for it begins before the tap.
  await Promise.all([kofi.page.locator("#bubbles").getByText("Esi").waitFor(), esi.button("Applause").tap()]);
  await playToTheEnd(kofi, esi);
  assert.equal(esi.taps, 0);
  assert.deepEqual(await esi.result(), await kofi.result());
  await esi.sees("This evening");
});

test("a phone that has lost its data gets its seat back once the host agrees", async (t) => {
  const host = hostSmall(t, "guest,guest");
  const lost = await scan(t, host);
  await lost.rename("Kofi");
  await lost.page.locator("#lobby").getByText("Kofi").first().waitFor();
  const ama = await scan(t, host);
  await playUntil([lost, ama], () => lost.taps > 3);
  await lost.page.context().close();
  await host.next({ event: "away", seat: 0 });

  const found = await scan(t, host);
  await found.button("Yes, I am Kofi").tap();
  await host.next({ event: "claim", seat: 0 });
  host.say("admit 0");
  await playToTheEnd(found, ama);
  assert.ok(found.taps > 0 && (await ama.result()).includes("Kofi"));
});

test("a colour and a swap in the lobby hold in the game, a bot plays on request, and a leaver holds nobody up", async (t) => {
  const host = hostSmall(t, "guest,guest,guest");
  const ama = await scan(t, host);
  await ama.rename("Ama");
  const kofi = await scan(t, host);
  await kofi.rename("Kofi");
  const option = (phone, name) => phone.page.getByRole("dialog").getByRole("button", { name });
  await kofi.button("Seat").tap();
  await option(kofi, "Ama").tap();
  await ama.button("Swap").tap();
  await host.next({ event: "joined", seat: 0 });
  await ama.button("Colour").tap();
  await option(ama, "Blue").tap();
  const esi = await scan(t, host);
  await kofi.sees("Your turn");
  await esi.sees("Kofi’s turn");
  await esi.button("Players").tap();
  await esi.button("Leave").tap();
  await esi.button("Yes, leave").tap();
  await kofi.button("Players").tap();
  await kofi.button("Play for me").tap();
  await playUntil([ama], () => ama.shows("#result"));
  assert.equal(kofi.taps, 0);
  assert.equal((await host.ranking()).length, 3);
});

test("a phone that plays against a bot takes its last choice back", async (t) => {
  const kofi = await scan(t, hostSmall(t, "guest,normal"));
  const hasChoice = async () => (await kofi.page.locator("[data-mode=pick]:not(.sent, .held) .move").count()) > 1;
  await playUntil([kofi], hasChoice);
  const [pieces, taps] = [await kofi.pieces(), kofi.taps];
  await playUntil([kofi], async () => kofi.taps > taps && (await kofi.shows("[data-mode=throw]:not(.sent, .held)")));
  assert.notDeepEqual(await kofi.pieces(), pieces);
  await kofi.button("Take back").tap();
  await until(hasChoice);
  assert.deepEqual(await kofi.pieces(), pieces);
});

test("two phones at one table each read their own language, and fetch no other", async (t) => {
  const host = hostSmall(t, "guest,guest");
  const abuela = await scan(t, host, { locale: "es-MX" });
  await host.next({ event: "joined", seat: 0 });
  const dadi = await scan(t, host, { locale: "hi-IN" });
  await abuela.sees("Tu turno");
  await dadi.sees("लाल की बारी");
  await playToTheEnd(abuela, dadi);
  for (const [phone, own] of [[abuela, "es"], [dadi, "hi"]]) {
    const fetched = await phone.page.evaluate(() => performance.getEntries().map(({ name, transferSize }) => ({ name, bytes: transferSize ?? 0 })));
    assert.deepEqual(fetched.flatMap(({ name }) => name.match(/(?<=locales\/)\w\w(?=\.)/) ?? []), [own]);
    assert.ok(fetched.reduce((sum, { bytes }) => sum + bytes, 0) <= 200_000);
    assert.doesNotMatch(await phone.page.locator("body").innerText(), /\b(the|wins?|turn|threw|Rematch|Red|Green)\b/);
  }
});
