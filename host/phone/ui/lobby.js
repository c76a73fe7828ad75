/**
 * @import { Guest } from "./guest.js"
 * @import { SeatView, Sheet } from "./types.js"
 */
import { byId, fill, set } from "./dom.js";
import { Players } from "./players.js";
import { drawShapes, seenFrom, viewBox } from "./shapes.js";
import { listed } from "./words.js";

/** The table before a game. */
export class Lobby {
  /** @type {{ sheet: Sheet, seats: SeatView[] } | undefined} */
  #table;
  #guest;
  #players;

  /** @param {Guest} guest */
  constructor(guest) {
    this.#guest = guest;
    this.#players = new Players(guest);
    fill(byId("lobby-players"), ...this.#players.elements);
  }

  /**
   * @param {Sheet} sheet
   * @param {SeatView[]} seats
   */
  show(sheet, seats) {
    this.#table = { sheet, seats };
    this.refresh();
  }

  refresh() {
    if (!this.#table) return;
    const { sheet: { art }, seats } = this.#table;
    const projection = seenFrom(art, seats[this.#guest.seats[0]]);
    set(fill(byId("lobby-board"), drawShapes(art.shapes, projection)), { viewBox: viewBox(art.shapes, projection) });
    const colours = this.#guest.seats.flatMap((seat) => seats[seat]?.livery.name ?? []);
    byId("lobby-seats").textContent = `You play ${listed(colours)}`;
    const missing = seats.filter(({ presence }) => presence === "waiting" || presence === "connecting").length;
    const awaited = missing === 0 ? "the host to start" : `${missing} more ${missing === 1 ? "player" : "players"}`;
    byId("lobby-status").textContent = `Waiting for ${awaited}.`;
    this.#players.show(art, seats);
  }
}
