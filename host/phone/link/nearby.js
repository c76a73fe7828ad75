// Joins the table that served this page, and sits back down whenever the connection is lost.

import { Call, LOST_AFTER_SECONDS } from "./call.js";
import { Failure, MISTYPED, open } from "./envelope.js";
import { readInvite } from "./session.js";
import { keepToken, tokenFor } from "./tokens.js";

const REQUEST_LIMIT_MS = 5000;
const RETRY_PAUSE_MS = 1000;
const CONNECT_LIMIT_SECONDS = 15;
const FIRST_TRIES = 3;
const UNSEATED = 410;
const REFUSALS = [400, 403, 409, UNSEATED];

const UNREACHABLE =
  "This phone cannot connect to the table. Use the host's Wi-Fi, turn off any VPN, and reload. " +
  "The host may need to allow House Rules through the firewall.";

class Unseated extends Failure {}

/**
 * @param {string} path
 * @param {{key: string, token: string | null, answer?: string}} knock
 */
async function post(path, knock) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), REQUEST_LIMIT_MS);
  const reply = await fetch(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(knock),
    // Under "no-referrer" some browsers send a null Origin, which the host refuses.
    referrerPolicy: "same-origin",
    signal: abort.signal,
  });
  const text = await reply.text();
  if (REFUSALS.includes(reply.status)) throw reply.status === UNSEATED ? new Unseated(text) : new Failure(text);
  if (!reply.ok) throw new Error(text);
  return text;
}

/**
 * @param {string} key
 * @param {import("./connect.js").Visit} visit
 */
export async function joinNearby(key, visit) {
  let token = tokenFor(key);
  let wasSeated = false;

  /** One connection, from the knock to its end. Resolves to whether the page may come back. */
  async function attend() {
    const invite = open(await post("invite", { key, token }));
    if (invite?.kind !== "I") throw new Failure(MISTYPED);
    let isOpen = false;
    /** @type {(value?: unknown) => void} */
    let end = () => {};
    const ended = new Promise((resolve) => (end = resolve));
    const call = new Call(readInvite(invite.body), {
      onHeard() {
        isOpen = true;
        visit.hear(call);
      },
      onMessage(message) {
        if (message.type === "seated") {
          [token, wasSeated] = [message.token, true];
          keepToken(key, message.token);
        }
        visit.pass(message);
      },
      onSilence: (seconds) => seconds >= (isOpen ? LOST_AFTER_SECONDS : CONNECT_LIMIT_SECONDS) && end(),
      onClose: end,
    });
    try {
      await post("answer", { key, token, answer: await call.answer({ gather: false }) });
      await ended;
    } finally {
      call.close();
    }
    return !call.dismissed;
  }

  for (let tries = 1; ; tries++) {
    try {
      if (!(await attend())) return;
    } catch (error) {
      // Opening the link anew asks for a seat anew, but a page never does that by itself.
      if (error instanceof Unseated && !wasSeated && token !== null) {
        token = null;
        continue;
      }
      if (error instanceof Failure) throw error;
    }
    if (token === null && tries >= FIRST_TRIES) throw new Failure(UNREACHABLE);
    if (token !== null) visit.lose(true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE_MS));
  }
}
