// The words under the board.

/** @import { View } from "./types.js" */
import { speak } from "./announce.js";
import { byId } from "./dom.js";
import { listed } from "./words.js";

/**
 * What is most worth saying below the status.
 * @param {View} view
 * @param {boolean} own whether this phone must act
 */
function noteFor({ waiting, seats, stuck, log }, own) {
  if (waiting.for === "nobody") {
    const keen = seats.filter((seat) => seat.wants_rematch).map((seat) => seat.name);
    return keen.length > 0 ? `${listed(keen)} ${keen.length === 1 ? "wants" : "want"} a rematch.` : "";
  }
  if (own && waiting.for === "pick") {
    const { question } = waiting;
    if (question) return question[0].toUpperCase() + question.slice(1) + (/[.?!:]$/.test(question) ? "" : "?");
    return waiting.moves.some((move) => move.pieces.length > 0) ? "Tap a glowing piece." : "Choose.";
  }
  return stuck ?? log.at(-1)?.text ?? "";
}

export class Caption {
  #note = byId("note");
  #standing = "";
  #explanation = "";
  #ticker = 0;

  /**
   * @param {string} turn whose turn it is, if that is somebody on this phone
   * @param {string} status
   * @param {string} note
   */
  say(turn, status, note) {
    clearInterval(this.#ticker);
    this.#note.classList.remove("question");
    byId("turn").textContent = turn;
    byId("status").textContent = status;
    this.#setNote(note);
  }

  /**
   * @param {View} view
   * @param {string} turn as for `say`
   * @param {string | null} farewell
   */
  show(view, turn, farewell) {
    this.say(turn, view.status, farewell ?? noteFor(view, turn !== ""));
    this.#note.classList.toggle("question", turn !== "" && view.waiting.for === "pick" && view.waiting.question !== null);
    let seconds = view.countdown ?? -1;
    if (seconds < 0) return;
    const tick = () => this.#setNote(`A bot takes over in ${Math.max(seconds--, 0)} s.`);
    tick();
    this.#ticker = window.setInterval(tick, 1000);
  }

  /**
   * Puts an answer to a tap in place of the note, until it is taken back with "".
   * @param {string} text
   */
  explain(text) {
    this.#explanation = text;
    this.#setNote(this.#standing);
    if (text) speak(text);
  }

  /** @param {string} standing */
  #setNote(standing) {
    this.#standing = standing;
    this.#note.textContent = this.#explanation || standing;
    this.#note.classList.toggle("explained", this.#explanation !== "");
  }
}
