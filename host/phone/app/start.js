// The whole game on one phone: this joins the worker to the screens.

/** @import { Effect } from "./types.js" */
import { startLanguage } from "../language/choice.js";
import { listed, t } from "../language/translate.js";
import { isForTable, isVariant, siteAddress } from "../link/address.js";
import { receiveAnswers } from "../link/hand-over.js";
import { showNotice } from "../ui/announce.js";
import { keepAwake } from "../ui/awake.js";
import { ask } from "../ui/dialog.js";
import { button, html } from "../ui/dom.js";
import { show } from "../ui/screens.js";
import { Engine } from "./engine.js";
import { Home } from "./home.js";
import { HostTable } from "./host-table.js";
import { Invites } from "./invites.js";
import { isOnHomeScreen } from "./page.js";
import { exportSave } from "./saved-games.js";
import { SeatRequests } from "./seat-requests.js";
import { openPreview } from "./share.js";

/** After a reload, the lock of the page before may take a moment to go. */
const LOCK_PATIENCE_MILLIS = 1000;

const engine = new Engine({
  onEffect,
  onRestart: () => invites.closeAll(),
  onGivenUp: (detail) => show("sorry", t("The game could not start"), t("Your saved games are still there."), html("small", {}, detail), reload(t("Try again"))),
});
const invites = new Invites(engine);
const home = new Home(engine, invites);
const table = new HostTable(engine, invites);
const requests = new SeatRequests(engine);
const hasLanguage = startLanguage();
let hasFriends = false;
document.body.classList.add("app");

const reload = (/** @type {string} */ label) => button(label, () => location.reload(), { class: "main" });

/** @param {Effect} effect */
function onEffect(effect) {
  switch (effect.type) {
    case "home":
      table.clear();
      keepAwake(hasFriends);
      invites.followSeats((requests.seats = effect.seats));
      return home.show(effect);
    case "screen": {
      const { message } = effect;
      if (message.type === "scores") home.scores = message.scores;
      if (message.type === "roster") {
        document.body.classList.toggle("alone", message.roster.guests.length === 0);
        requests.follow(message.roster);
      }
      if (message.type === "view") invites.followSeats((requests.seats = message.view.seats));
      return table.receive(message);
    }
    case "table":
      return table.follow(effect);
    case "hint":
      return table.game.hint(effect.state, effect.index);
    case "would_unseat": {
      const answer = (/** @type {boolean} */ agreed) => () => void engine.tell("confirm", agreed);
      const choices = [button(t("Change it anyway"), answer(true)), button(t("Leave it as it is"), answer(false), { class: "main" })];
      return ask(t("This change leaves no seat for {names}.", { names: listed(effect.names) }), ...choices).addEventListener("cancel", answer(false));
    }
    case "keep_awake":
      hasFriends = effect.on;
      return void (hasFriends && keepAwake(true));
    case "storage":
      return effect.isWorking ? showNotice(t("Everything is saved again.")) : warnOfStorage();
    default:
      return invites.carryOut(effect);
  }
}

function warnOfStorage() {
  const { save } = engine;
  ask(
    t("Nothing can be saved just now"),
    html("p", {}, t("This phone is full, or its browser allows no storage. You can play on, but keep this page open.")),
    save !== undefined && button(t("Save as a file"), () => exportSave(engine, save)),
    button(t("Close"), () => {}, { class: "main" }),
  );
}

/** A link that is opened in this very tab must not end the table. */
async function followLink() {
  const { hash } = location;
  if (isVariant(hash)) {
    // A browser escapes the breaks and marks that a chat has put in a link, and they are no part of the code.
    // The link stays until its preview is closed, so that a reload shows it again.
    (await openPreview(engine, hash.replace(/%[\da-f]{2}/gi, ""))).addEventListener("close", forgetLink);
  } else if (/^#HR\d+A-/.test(hash)) {
    forgetLink();
    await engine.tell("take_answer", hash);
  } else if (isForTable(hash)) location.reload();
}

function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}

async function start() {
  await hasLanguage;
  await engine.start().catch(() => {});
  addEventListener("hashchange", followLink);
  await followLink();
  // The browser may otherwise clear a site's storage when the phone is short of room.
  if (isOnHomeScreen()) void navigator.storage?.persist?.();
  await navigator.serviceWorker?.register(new URL("offline.js", siteAddress())).catch(() => {});
}

/**
 * Two tabs would write to one save, so only the one that holds the lock runs the game.
 * @param {LockOptions} options
 */
async function takeTurn(options) {
  /** @type {BroadcastChannel | undefined} */
  let answers;
  const run = () => {
    answers = receiveAnswers((code) => engine.ask("take_answer", code));
    void start();
    return new Promise(() => {});
  };
  await (navigator.locks?.request("houserules", options, run) ?? run()).catch((error) => error.name === "SecurityError" && run());
  await hasLanguage;
  if (answers) {
    answers.close();
    engine.stop();
    invites.closeAll();
    keepAwake(false);
  }
  const playHere = button(t("Play here"), () => (answers && engine.respawn(), takeTurn({ steal: true })), { class: "main" });
  show("calm", t("The game is in another tab"), t("You can play in only one tab at a time."), playHere);
}

const patience = new AbortController();
setTimeout(() => patience.abort(), LOCK_PATIENCE_MILLIS);
void takeTurn({ signal: patience.signal });
