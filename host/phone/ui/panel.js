/**
 * @import { Guest } from "./guest.js"
 * @import { LogLine, SeatView, Sheet } from "./types.js"
 * @typedef {"Players" | "Log" | "Rules"} Page
 */
import { tint } from "./colour.js";
import { copyBox } from "./copy.js";
import { byId, fill, html } from "./dom.js";
import { Players } from "./players.js";

/** @param {Sheet} sheet */
function rules({ title, text, switches, share_code }) {
  const inForce = switches.map(({ title, text, value }) => {
    const name = html("b", {}, value === null ? title : `${title}: ${value}`);
    return html("li", {}, html("span", {}, name, html("small", {}, text)));
  });
  const sharing = [html("h3", {}, "Keep this variant"), html("p", {}, "Paste its code into House Rules on a computer.")];
  return [
    html("h3", {}, title),
    ...text.split("\n").map((paragraph) => paragraph && html("p", {}, paragraph)),
    ...(inForce.length > 0 ? [html("h3", {}, "Switches in force"), html("ul", { class: "rows" }, ...inForce)] : []),
    ...(share_code ? [...sharing, copyBox("code", share_code)] : []),
  ];
}

/**
 * @param {LogLine[]} log
 * @param {SeatView[]} seats
 */
function newestFirst(log, seats) {
  if (log.length === 0) return html("p", {}, "Nothing has happened yet.");
  const lines = log.map(({ seat, text }) => tint(html("li", {}, text), seat === null ? undefined : seats[seat]));
  return html("ol", { class: "log", reversed: "" }, ...lines.reverse());
}

/** The dialog over the table that shows the players, the log or the rules. */
export class Panel {
  #dialog = /** @type {HTMLDialogElement} */ (byId("panel"));
  #body = byId("panel-body");
  /** @type {Page} */
  #page = "Players";
  /** @type {{ sheet: Sheet, seats: SeatView[], log: LogLine[] } | undefined} */
  #table;
  /** @type {Sheet | undefined} */
  #rulesShown;
  #players;

  /** @param {Guest} guest */
  constructor(guest) {
    // It closes so as not to hide the host's refusal, should one come.
    this.#players = new Players(guest, () => this.#dialog.close());
    for (const page of /** @type {Page[]} */ (["Players", "Log", "Rules"])) {
      byId(`open-${page.toLowerCase()}`).addEventListener("click", () => this.open(page));
    }
    byId("close-panel").addEventListener("click", () => this.#dialog.close());
    this.#dialog.addEventListener("click", (event) => {
      if (event.target === this.#dialog) this.#dialog.close();
    });
  }

  /** @param {Page} page */
  open(page) {
    this.#page = page;
    this.#rulesShown = undefined;
    byId("panel-title").textContent = page;
    fill(this.#body, ...(page === "Players" ? this.#players.elements : []));
    if (!this.#dialog.open) this.#dialog.showModal();
    this.refresh();
    this.#body.scrollTop = 0;
  }

  /**
   * @param {Sheet} sheet
   * @param {SeatView[]} seats
   * @param {LogLine[]} log
   */
  show(sheet, seats, log) {
    this.#table = { sheet, seats, log };
    this.refresh();
  }

  refresh() {
    if (!this.#table || !this.#dialog.open) return;
    const { sheet, seats, log } = this.#table;
    if (this.#page === "Players") this.#players.show(sheet.art, seats);
    else if (this.#page === "Log") fill(this.#body, newestFirst(log, seats));
    else if (sheet !== this.#rulesShown) fill(this.#body, ...rules(sheet));
    this.#rulesShown = sheet;
  }
}
