// The phone page alone, with the test as its host.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { LANDSCAPE, PORTRAIT, tapOnBoard } from "./support/browser.js";
import { misfits } from "./support/misfits.js";
import { pageSuite } from "./support/page-suite.js";
import { publishStaticCopy } from "./support/server.js";
import * as views from "./support/views.js";

const { ART, BACK, KICK, PASS, PIECES, WALK, leg, move, seated, seats, sheet, toPick, toThrow, view } = views;
const open = pageSuite();
const source = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const pick = (state, index) => ({ type: "pick", seat: 1, state, index });
const threw = (seat, ...faces) => ({ what: "threw", seat, faces });
const over = (...changes) => ({ waiting: { for: "nobody" }, seats: seats(...changes) });

/** Opens the page with Ama's seat at a table. */
async function sit(t, first, options) {
  const phone = await open(t, options);
  await phone.host.tell(seated(1), sheet(), first);
  return phone;
}

describe("playing", () => {
  test("a double tap on the die sends one throw for the state shown", async (t) => {
    const { host, button } = await sit(t, view(7));
    await button("Throw").evaluate((die) => [die.click(), die.click()]);
    assert.deepEqual(await host.sent(), [{ type: "throw", seat: 1, state: 7 }]);
  });

  test("another seat's throw and moves are not on offer", async (t) => {
    const { page, host, button } = await sit(t, view(7, toThrow(0)));
    assert.ok(await button("Throw").isDisabled());
    await host.tell(seated(0), view(8, toPick([KICK])));
    await tapOnBoard(page, "Ama’s piece 1");
    await tapOnBoard(page, "Kofi’s piece 1");
    assert.equal(await page.locator(".move, .movable, .target").count(), 0);
    assert.deepEqual(await host.sent(), []);
  });

  test("a tap on a piece previews its moves, and a tap on a target makes one", async (t) => {
    const { page, host, button } = await sit(t, view(8, toPick([KICK, WALK, BACK])));
    assert.equal(await page.locator(".movable").count(), 2);
    await tapOnBoard(page, "Ama’s piece 1");
    assert.equal(await page.locator("#board .victim").count(), 1);
    await tapOnBoard(page, "Ama’s piece 2");
    assert.equal(await button("Move here: Kick").count(), 0);
    assert.deepEqual(await host.sent(), []);
    await tapOnBoard(page, "Move here: Back");
    assert.deepEqual(await host.sent(), [pick(8, 2)]);
  });

  test("a move's button keeps its index when the list is narrowed to one piece", async (t) => {
    const { page, host, button } = await sit(t, view(8, toPick([KICK, WALK, PASS])));
    await tapOnBoard(page, "Ama’s piece 2");
    await button("Pass").tap();
    assert.deepEqual(await host.sent(), [pick(8, 2)]);
  });

  test("a target that two moves share picks neither", async (t) => {
    const { page, host, sees } = await sit(t, view(8, toPick([WALK, { ...WALK, label: "Leap" }])));
    await tapOnBoard(page, "Move here: Leap");
    await sees("Several moves end there.");
    assert.deepEqual(await host.sent(), []);
  });

  test("a question is asked, and the first tap on the piece does not answer it with Stay", async (t) => {
    const stay = { ...move("Stay", ""), pieces: [1], target: PIECES[1].at };
    const { page, host, sees } = await sit(t, view(9, toPick([KICK, stay], "side kick")));
    await sees("Side kick?");
    await tapOnBoard(page, "Ama’s piece 1");
    assert.deepEqual(await host.sent(), []);
    await tapOnBoard(page, "Move here: Stay");
    assert.deepEqual(await host.sent(), [pick(9, 1)]);
  });

  test("a piece that can't move says why, and by which rule", async (t) => {
    const refusals = [{ piece: 3, reason: "You must kick.", origin: { rule: "Must kick" } }];
    const { page, sees } = await sit(t, view(8, { ...toPick([KICK]), refusals }));
    await tapOnBoard(page, "Ama’s piece 3");
    await sees("You must kick. (Must kick)");
  });

  test("the board turns to the guest's corner and its text stays upright", async (t) => {
    const { page, host } = await sit(t, view(1));
    const label = () => page.locator("#art text").evaluate((text) => [Math.round(text.getAttribute("x")), text.getCTM().a > 0]);
    assert.deepEqual(await label(), [400, true]);
    await host.tell(seated(0));
    assert.deepEqual(await label(), [-400, true]);
  });

  test("the yard of whoever must act is lit", async (t) => {
    const { page, host } = await sit(t, view(1, toThrow(0)));
    const lit = () => page.locator(".yard circle").evaluateAll((rings) => rings.map((ring) => ring.getAttribute("stroke")));
    assert.deepEqual(await lit(), [ART.yards[0].stroke.colour]);
    await host.tell(view(2, over({ rank: 1 }, {})));
    assert.deepEqual(await lit(), []);
  });

  test("bonus moves, spent dice and steps unlike the face are shown", async (t) => {
    const dice = [{ seat: 1, face: 6, steps: 7, spent: true }, { seat: 1, face: null, steps: 20, spent: false }];
    const { page } = await sit(t, view(8, { ...toPick([WALK]), dice }));
    assert.equal(await page.locator(".die.spent circle").count(), 6);
    assert.deepEqual(await page.locator(".die").allTextContents(), ["=7", "+20"]);
  });

  test("a screen reader hears the throw and the moves on offer", async (t) => {
    const { page, host, button } = await sit(t, view(1));
    await host.tell(view(2, { ...toPick([KICK, PASS]), happened: [threw(1, 3)] }));
    await button("Pass").waitFor();
    const heard = await page.locator("[aria-live]").textContent();
    assert.equal(heard, "Ama threw 3. Your turn. Moment 2. Moves: Kick: 3 on, kicks Kofi; Pass.");
  });

  test("a wasted throw and an absent player are explained", async (t) => {
    const { page, host, sees } = await sit(t, view(1, { ...toThrow(0), stuck: "Only a six comes out." }));
    await sees("Only a six comes out.");
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await host.tell(view(1, { ...toThrow(0), countdown: 30 }));
    await page.clock.runFor(2000);
    await sees("A bot takes over in 28 s.");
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
});

describe("animation", () => {
  const kicking = [threw(1, 3), ...KICK.legs.map((leg) => ({ what: "moved", ...leg }))];
  const mode = (page) => page.locator("#table").getAttribute("data-mode");
  /** Returns a function that lists the pieces that have moved since, in order. */
  const watchPieces = async (page) => {
    await page.evaluate(() => {
      window.moved = new Set();
      const note = ({ target }) => target.matches(".moving") && window.moved.add(target.ariaLabel.split(",")[0]);
      new MutationObserver((changes) => changes.forEach(note)).observe(document.body, { subtree: true, attributes: true });
    });
    return () => page.evaluate(() => [...window.moved]);
  };
  const countTones = () => {
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.tones += 1;
      start.call(this, when);
    };
    Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
  };

  for (const reducedMotion of ["no-preference", "reduce"]) {
    test(`what happened is played in order, and only once (motion: ${reducedMotion})`, async (t) => {
      const { page, host, sees } = await sit(t, view(1), { reducedMotion });
      const moved = await watchPieces(page);
      await host.tell(view(2, { happened: kicking }), view(2, { happened: kicking, status: "Again." }));
      await sees("Again.");
      assert.deepEqual(await moved(), ["Ama’s piece 1", "Kofi’s piece 1"]);
      await host.tell(view(2, { happened: kicking }));
      assert.equal(await mode(page), "throw");
    });
  }

  test("the same state again keeps the selection", async (t) => {
    const { page, host, button } = await sit(t, view(8, toPick([KICK, WALK])));
    await tapOnBoard(page, "Ama’s piece 1");
    await host.tell(view(8, { ...toPick([KICK, WALK]), seats: seats({ presence: "away" }, {}) }));
    assert.equal(await page.getByRole("listitem", { name: "Kofi, Red, Away" }).count(), 1);
    assert.equal(await button("Move here: Kick").count(), 1);
  });

  test("a page that is far behind skips to the newest state", async (t) => {
    const { page, host, button } = await sit(t, view(1));
    const moved = await watchPieces(page);
    const happened = [{ what: "moved", ...leg(1, "slide", [0, 0]) }];
    const flood = Array.from({ length: 200 }, (_, index) => view(index + 2, { ...toThrow(0), happened }));
    await host.tell(view(202, { ...toThrow(0), happened: [threw(0, 1)] }), ...flood, view(300));
    await button("Throw").tap();
    assert.deepEqual(await host.sent(), [{ type: "throw", seat: 1, state: 300 }]);
    assert.deepEqual(await moved(), []);
  });

  test("new rules in the middle of a move bring their own board", async (t) => {
    const { page, host, sees } = await sit(t, view(1));
    await host.tell(view(2, { happened: kicking }), sheet(), view(3, { pieces: PIECES.slice(0, 1), happened: kicking }));
    await sees("Moment 3.");
    assert.equal(await page.locator(".piece").count(), 1);
  });

  test("the page keeps the host's timings", async (t) => {
    const { page } = await open(t);
    const rust = /pub fn millis[^]*?\n {4}}/.exec(await readFile(source("host/view/src/view.rs"), "utf8"))[0];
    const walk = (hops) => ({ what: "moved", gait: "walk", points: Array(hops + 1).fill([0, 0]) });
    const others = ["jump", "slide", "kicked"].map((gait) => ({ ...walk(1), gait }));
    const all = [{ what: "threw" }, walk(1), walk(99), ...others, { what: "stuck" }, { what: "finished" }];
    const timings = await page.evaluate(async (all) => all.map((await import("./ui/motion.js")).millis), all);
    assert.deepEqual(timings, rust.match(/\b\d{3,}\b/g).map(Number));
  });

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
});

describe("the table", () => {
  const lobby = { type: "lobby", seats: seats({ presence: "waiting" }, {}, {}) };

  test("a name survives typing through updates, and is sent again on the next visit", async (t) => {
    const { page, host, sees } = await sit(t, lobby);
    await sees("Waiting for 1 more player.");
    await page.getByLabel("Your name").fill("Akosua");
    await host.tell(lobby);
    await page.keyboard.press("Enter");
    assert.deepEqual(await host.sent(), [{ type: "name", seat: 1, name: "Akosua" }]);
    await page.reload();
    await host.tell(seated(2));
    assert.deepEqual(await host.sent(), [{ type: "name", seat: 2, name: "Akosua" }]);
  });

  test("two people share a phone, each with a name and a turn of their own", async (t) => {
    const { page, host, button, sees } = await sit(t, lobby);
    await page.getByLabel("Your name").fill("Ama");
    await button("Add a player on this phone").tap();
    assert.deepEqual((await host.sent()).at(-1), { type: "another_seat" });
    await host.tell(seated(0, 1));
    await page.getByLabel("Name for Red").fill("Kofi");
    await page.keyboard.press("Enter");
    await page.reload();
    await host.tell(seated(0, 1), sheet(), view(5, toThrow(0)));
    await sees("Kofi’s turn");
    await button("Throw").tap();
    const names = [{ type: "name", seat: 1, name: "Ama" }, { type: "name", seat: 0, name: "Kofi" }];
    assert.deepEqual(await host.sent(), [...names, { type: "throw", seat: 0, state: 5 }]);
  });

  test("the log, the rules and the switches can be read, and the variant's code copied", async (t) => {
    const log = [{ seat: 0, text: "First." }, { seat: null, text: "Second." }];
    const { page, button, sees } = await sit(t, view(1, { log }), { permissions: ["clipboard-read", "clipboard-write"] });
    await button("Log").tap();
    assert.deepEqual(await page.getByRole("dialog").getByRole("listitem").allTextContents(), ["Second.", "First."]);
    await button("Close").tap();
    await button("Rules").tap();
    await sees("Kick others.");
    await sees("Tries: 3");
    await button("Copy the code").tap();
    await sees("Copied.");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "CODE");
  });

  test("with no clipboard, wake lock, buzzer or storage, the code can still be selected", async (t) => {
    const prepare = () => {
      for (const name of ["clipboard", "wakeLock", "share", "vibrate"]) delete Navigator.prototype[name];
      Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
    };
    const { page, button } = await sit(t, view(1), { prepare });
    await button("Rules").tap();
    await button("Select the code").tap();
    assert.equal(await page.evaluate(() => String(getSelection())), "CODE");
  });

  test("a team's win is shown, a rematch can be asked for, and the result outlasts the host", async (t) => {
    const { page, host, button, sees } = await sit(t, view(9, over({}, { rank: 1 }, { wants_rematch: true }, { rank: 1 })));
    await sees("You and Yaw win!");
    await sees("Esi wants a rematch.");
    await button("Rematch").tap();
    assert.deepEqual(await host.sent(), [{ type: "rematch", seat: 1 }]);
    await host.tell({ type: "goodbye", text: "The table is closed." });
    await sees("The table is closed.");
    assert.ok(await page.getByRole("region", { name: "Result" }).isVisible());
    assert.ok(await button("Rematch").isHidden());
  });

  test("other people's words stay text, and their colours stay colours", async (t) => {
    const evil = '<img src="/evil"><b id="evil">';
    const colour = "url(/evil)";
    const shapes = [{ ...ART.shapes[0], fill: colour }, { ...ART.shapes[1], text: evil }];
    const seat = { name: evil, scores: [evil], livery: { name: evil, colour } };
    const switches = [{ title: evil, text: evil, value: evil }];
    const { page, host, button, requests } = await open(t);
    const words = { seats: seats(seat, seat), status: evil, stuck: evil, log: [{ seat: 0, text: evil }] };
    const check = async (where) => {
      assert.ok((await page.locator(where).textContent()).includes(evil), where);
      assert.equal(await page.locator('#evil, [src="/evil"], [fill*=url], [style*=url]').count(), 0);
    };
    await host.tell(seated(1), sheet({ title: evil, text: evil, switches, share_code: evil, art: { ...ART, shapes } }));
    await host.tell(view(1, { ...words, ...toPick([{ ...WALK, label: evil, detail: evil }], evil) }), { type: "notice", text: evil });
    for (const where of ["#notice", "#title", "#seats", "#art", "#say", "#moves"]) await check(where);
    for (const name of ["Players", "Log", "Rules"]) {
      await button(name).tap();
      await check("#panel-body");
      await button("Close").tap();
    }
    await host.tell(view(2, over({ ...seat, rank: 1 }, seat)));
    await check("#result");
    await host.tell({ type: "lobby", seats: words.seats });
    await check("#lobby");
    await host.tell({ type: "goodbye", text: evil });
    await check("#message");
    assert.ok(!requests.includes("/evil"));
  });
});

describe("the link", () => {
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

  test("the static copy carries its own policy and shows the answer as a QR code", async (t) => {
    const url = await publishStaticCopy(t);
    assert.match(url, /\/v\d+\/$/);
    const { page, host } = await open(t, { url });
    await host.status(answer);
    await page.getByRole("img", { name: "The answer as a QR code" }).waitFor();
    assert.match(await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content"), /^default-src 'self'/);
  });
});

for (const viewport of [PORTRAIT, LANDSCAPE]) {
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
