/**
 * @import { Guest } from "./guest.js"
 * @import { Art, SeatView } from "./types.js"
 */
import { tint } from "./colour.js";
import { button, fill, html } from "./dom.js";
import { seatRows } from "./seats.js";

/** As `MAX_NAME_CHARS` in host/view. */
const MAX_NAME_CHARS = 20;

/** Everybody at the table, with a field for each name on this phone. */
export class Players {
  #names = html("div", { class: "stack" });
  #list = html("ul", { class: "rows", "aria-label": "Players" });
  #fieldsFor = "";
  #guest;
  #add;

  /**
   * @param {Guest} guest
   * @param {() => void} onAsked called after asking for another seat
   */
  constructor(guest, onAsked = () => {}) {
    this.#guest = guest;
    this.#add = button("Add a player on this phone", () => {
      guest.send({ type: "another_seat" });
      onAsked();
    });
    this.elements = [this.#names, this.#add, this.#list];
  }

  /**
   * @param {Art} art
   * @param {SeatView[]} seats
   */
  show(art, seats) {
    const own = this.#guest.seats.filter((seat) => seat in seats);
    fill(this.#list, ...seatRows(art, seats, own));
    this.#add.hidden = !seats.some((seat) => seat.presence === "waiting");
    // The fields stay put while views arrive, or typing would be lost.
    const fieldsFor = JSON.stringify(own.map((seat) => [seat, seats[seat].livery]));
    if (fieldsFor !== this.#fieldsFor) {
      this.#fieldsFor = fieldsFor;
      fill(this.#names, ...own.map((seat) => this.#nameForm(seat, seats[seat], own.length > 1)));
    }
    this.#names.querySelectorAll("input").forEach((input, index) => {
      if (input !== document.activeElement) input.value = this.#guest.nameOf(own[index]);
    });
  }

  /**
   * @param {number} seat
   * @param {SeatView} seatView
   * @param {boolean} shared
   */
  #nameForm(seat, seatView, shared) {
    const input = html("input", { maxlength: MAX_NAME_CHARS, autocomplete: "nickname", enterkeyhint: "done" });
    input.placeholder = "Type a name";
    const label = html("label", {}, shared ? `Name for ${seatView.livery.name}` : "Your name", input);
    const form = html("form", { class: "name" }, label, html("button", { class: "plain" }, "Save"));
    const save = () => this.#guest.rename(seat, input.value.trim());
    input.addEventListener("change", save);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      save();
      input.blur();
    });
    return tint(form, seatView);
  }
}
