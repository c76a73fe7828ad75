/**
 * @import { ToHost } from "./types.js"
 * @typedef {{ seat: number, name: string }} Player somebody who plays on this phone, and their last seat
 */
import { recall, remember } from "../storage.js";

/** @returns {Player[]} */
function rememberedPlayers() {
  const players = recall("players");
  return Array.isArray(players) ? players.filter((player) => typeof player?.name === "string") : [];
}

/** The people at this phone: the seats that they hold, their names, and their way to the host. */
export class Guest {
  /** @type {number[]} In the order in which their players first came. */
  seats = [];
  #players = rememberedPlayers();

  /** @param {(message: ToHost) => void} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * Players keep the seats that they had, and the other seats go to the other players in order.
   * @param {number[]} seats
   */
  sit(seats) {
    const unseated = this.#players.filter((player) => !seats.includes(player.seat));
    for (const seat of seats.filter((seat) => !this.#player(seat))) {
      const player = unseated.shift();
      if (player) player.seat = seat;
      else this.#players.push({ seat, name: "" });
    }
    remember("players", this.#players);
    const seated = this.#players.filter((player) => seats.includes(player.seat));
    this.seats = seated.map((player) => player.seat);
    for (const { seat, name } of seated) if (name) this.send({ type: "name", seat, name });
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.#player(seat)?.name ?? "";
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  rename(seat, name) {
    const player = this.#player(seat);
    if (!player || !name || name === player.name) return;
    player.name = name;
    remember("players", this.#players);
    this.send({ type: "name", seat, name });
  }

  /** @param {number} seat */
  #player(seat) {
    return this.#players.find((player) => player.seat === seat);
  }
}
