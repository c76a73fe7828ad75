// Which screen is in sight: the table, or a message in its place.

/** @import { Status } from "../link/connect.js" */
import { speak } from "./announce.js";
import { copyBox } from "./copy.js";
import { button, byId, fill, html } from "./dom.js";
import { drawQr } from "./qr.js";

const ASK_AGAIN = "Ask the host for a fresh invite, and you return to the same pieces.";
/** Kept, since it could not be fetched again from a host that is gone. */
const icon = byId("icon");
/** @type {"lobby" | "game" | undefined} */
let phaseShown;

/**
 * @param {"busy" | "calm" | "sorry"} mood
 * @param {string} title
 * @param {(string | Element)[]} body a string is a paragraph
 */
function show(mood, title, ...body) {
  const hero = html("div", { class: `hero ${mood}` }, icon);
  const parts = body.map((part) => (typeof part === "string" ? html("p", {}, part) : part));
  fill(byId("message"), hero, html("div", { class: "stack" }, html("h1", {}, title), ...parts)).hidden = false;
  byId("table").hidden = true;
  document.querySelector("dialog")?.close();
  speak([`${title}.`, ...body.filter((part) => typeof part === "string")].join(" "));
  return hero;
}

/** @param {string} link */
async function showAnswer(link) {
  const advice = "Send this link back to the host, then return here. This page connects by itself, so don’t close or reload it.";
  const hero = show("calm", "One more step", advice, copyBox("answer", link));
  const qr = await drawQr(link);
  if (qr) fill(hero, qr, html("small", {}, "The host can also scan this."));
}

/** @param {Status} status */
export function showStatus(status) {
  switch (status.kind) {
    case "connecting":
      return show("busy", "Joining the table", "Looking for the host…");
    case "connected":
      if (!phaseShown) return show("busy", "Connected", "Taking your seat…");
      showTable(phaseShown);
      return speak("Back at the table.");
    case "answer":
      return showAnswer(status.link);
    case "lost":
      return status.retrying
        ? show("busy", "Can’t reach the host", "Trying to get back to the table. Keep this page open.")
        : show("sorry", "The host is gone", ASK_AGAIN);
    case "failed":
      return show("sorry", "Can’t join", status.text, button("Try again", () => location.reload()));
    case "opened-answer": {
      const where = "In House Rules on your computer, paste it into “Paste answer” and press “Connect”.";
      return show("calm", "This is a friend’s answer", where, copyBox("answer", status.code));
    }
    case "no-invite":
      return show("calm", "House Rules", "To join, scan the QR code on the host’s screen, or open their link.");
  }
}

/** @param {string} text */
export function showGoodbye(text) {
  show("calm", "Goodbye", text);
}

/** @param {"lobby" | "game"} phase */
export function showTable(phase) {
  byId("message").hidden = true;
  byId("table").hidden = false;
  byId("table").dataset.phase = phaseShown = phase;
}
