// The screens with no table on them, and notices.

/** @import { Status } from "../link/connect.js" */
import { copyBox } from "./copy.js";
import { button, byId, fill, html } from "./dom.js";
import { drawQr } from "./qr.js";

const NOTICE_MILLIS = 6000;
const ASK_AGAIN = "Ask the host for a fresh invite, and you return to the same pieces.";
let noticeTimer = 0;
/** @type {"lobby" | "game" | undefined} */
let phaseShown;

/**
 * @param {"busy" | "calm" | "sorry"} mood
 * @param {string} title
 * @param {(string | Element)[]} body a string is a paragraph
 */
function show(mood, title, ...body) {
  const hero = html("div", { class: `hero ${mood}` }, html("img", { src: "icon.svg", alt: "" }));
  const parts = body.map((part) => (typeof part === "string" ? html("p", {}, part) : part));
  fill(byId("message"), hero, html("div", { class: "stack" }, html("h1", {}, title), ...parts)).hidden = false;
  byId("table").hidden = true;
  byId("spoken").textContent = title;
  document.querySelector("dialog")?.close();
  return hero;
}

/** @param {string} link */
async function showAnswer(link) {
  const advice = "Send this link back to the host, then return to this page. It connects by itself.";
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
      return phaseShown ? showTable(phaseShown) : show("busy", "Connected", "Taking your seat…");
    case "answer":
      return showAnswer(status.link);
    case "lost":
      return status.retrying
        ? show("busy", "The host is gone", "Trying to get back to the table. Keep this page open.")
        : show("sorry", "The host is gone", ASK_AGAIN);
    case "failed":
      return show("sorry", "Can’t join", status.text, button("Try again", () => location.reload()));
    case "opened-answer": {
      const where = "In the desktop app, choose “Paste answer” under your friend’s seat, and paste this.";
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

/** @param {string} text */
export function showNotice(text) {
  const notice = byId("notice");
  // An open dialog covers, and silences, everything outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => fill(notice), NOTICE_MILLIS);
}
