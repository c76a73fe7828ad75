/** @import { DieView, SeatView } from "./types.js" */
import { tint } from "./colour.js";
import { byId, fill, html, svg } from "./dom.js";

/** For each face, the cells of a three-by-three grid that hold a pip. Higher faces are written as numbers. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** The share of a throw's time spent tumbling. The rest is for reading it. */
const TUMBLE = 0.7;

/** @param {number} steps */
function signed(steps) {
  return steps < 0 ? `−${-steps}` : `+${steps}`;
}

/** @param {DieView} die */
function drawFace({ face, steps }) {
  const cells = face === null ? undefined : PIPS[face];
  const marks = cells?.map((cell) => {
    return svg("circle", { cx: 26 + 24 * (cell % 3), cy: 26 + 24 * Math.floor(cell / 3), r: face === 1 ? 13 : 9.5 });
  });
  const written = face === null ? signed(steps) : String(face);
  const number = svg("text", { x: 50, y: 50, "font-size": written.length > 2 ? 40 : 54 }, written);
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, ...(marks ?? [number]));
}

/** @param {DieView} die */
function dieInWords({ face, steps, spent }) {
  const worth = face === null ? `a bonus of ${steps}` : steps === face ? `${face}` : `${face}, counting ${steps}`;
  return spent ? `${worth} (spent)` : worth;
}

/** The dice, which together are the button that throws. */
export class Dice {
  element = byId("dice");

  /**
   * @param {DieView[]} dice
   * @param {SeatView[]} seats
   */
  show(dice, seats) {
    const drawn = dice.map((die) => {
      const worth = die.face !== null && die.steps !== die.face && html("i", {}, `=${die.steps}`);
      const element = html("span", { class: die.face === null ? "die bonus" : "die" }, drawFace(die), worth);
      element.classList.toggle("spent", die.spent);
      return tint(element, seats[die.seat]);
    });
    fill(this.element, ...drawn).style.setProperty("--dice", String(dice.length));
    byId("dice-words").textContent = `Dice: ${dice.map(dieInWords).join("; ")}`;
  }

  /**
   * Shows the dice ready in a seat's hand.
   * @param {DieView[]} lying
   * @param {number} seat
   * @param {SeatView[]} seats
   */
  hand(lying, seat, seats) {
    const faces = lying.flatMap((die) => die.face ?? []);
    this.#showFaces(faces.length > 0 ? faces : [1], seat, seats);
  }

  /**
   * Shows a throw part of the way through, and returns whether the dice have come to rest.
   * @param {{ seat: number, faces: number[] }} thrown
   * @param {SeatView[]} seats
   * @param {number} done
   */
  tumble({ seat, faces }, seats, done) {
    const left = Math.max(0, 1 - done / TUMBLE);
    const flips = Math.ceil(left * left * 7);
    this.#showFaces(faces.map((face, index) => (flips > 0 ? ((face + flips * 5 + index) % 6) + 1 : face)), seat, seats);
    this.element.querySelectorAll("span").forEach((die, index) => {
      const bounce = Math.abs(Math.sin(left * Math.PI * 2.5)) * left;
      const spin = left * left * (index % 2 ? 540 : -540);
      die.style.transform = `translateY(${-bounce * 30}%) rotate(${spin}deg) scale(${1 + bounce * 0.15})`;
    });
    return left === 0;
  }

  /**
   * @param {number[]} faces
   * @param {number} seat
   * @param {SeatView[]} seats
   */
  #showFaces(faces, seat, seats) {
    this.show(faces.map((face) => ({ seat, face, steps: face, spent: false })), seats);
  }
}
