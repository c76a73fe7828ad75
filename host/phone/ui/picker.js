/**
 * @import { Board, Spot } from "./board.js"
 * @import { MoveView, Point, View } from "./types.js"
 */
import { byId, fill, html } from "./dom.js";
import { moveInWords, pieceInWords } from "./words.js";

/**
 * @param {Point | null} a
 * @param {Point | null} b
 */
function samePoint(a, b) {
  return a !== null && b !== null && Math.hypot(a[0] - b[0], a[1] - b[1]) < 0.001;
}

/**
 * @param {string} sentence
 * @param {{ rule: string } | null} origin
 */
function withRule(sentence, origin) {
  return origin ? `${sentence} (${origin.rule})` : sentence;
}

/** Turns taps on pieces, targets and buttons into one of the moves on offer, or into the reason why there is none. */
export class Picker {
  #list = byId("moves");
  /** @type {View | undefined} */
  #view;
  /** @type {[index: number, move: MoveView][]} */
  #moves = [];
  /** @type {number | null} */
  #selected = null;
  #board;
  #handlers;

  /**
   * @param {Board} board
   * @param {{ onPick: (index: number) => void, onExplain: (text: string) => void }} handlers
   */
  constructor(board, handlers) {
    this.#board = board;
    this.#handlers = handlers;
    board.onTap = (near) => this.#tap(near);
  }

  /**
   * @param {View | undefined} view none while pieces move
   * @param {MoveView[]} moves those that this phone may pick
   */
  offer(view, moves) {
    this.#view = view;
    this.#moves = [...moves.entries()];
    this.#select(null);
  }

  /** The selected piece's moves; with none selected, all moves if they are one piece's. */
  get #previewed() {
    const piece = this.#selected ?? this.#moves.flatMap(([, move]) => move.pieces)[0];
    const its = this.#moves.filter(([, move]) => move.pieces.includes(piece) || move.pieces.length === 0);
    return this.#selected !== null || its.length === this.#moves.length ? its : [];
  }

  /** @param {number} piece */
  #movesOf(piece) {
    return this.#moves.filter(([, move]) => move.pieces.includes(piece));
  }

  /** @param {number | null} piece */
  #select(piece) {
    this.#selected = piece;
    this.#board.glow(this.#moves.flatMap(([, move]) => move.pieces), piece);
    this.#board.preview(this.#previewed);
    const listed = piece === null ? this.#moves : this.#previewed;
    this.#list.dataset.crowd = ["few", "some", "more"][Math.ceil(listed.length / 2) - 1] ?? "many";
    fill(this.#list, ...listed.map(([index, move]) => this.#button(index, move)));
  }

  /** @param {Spot[]} near */
  #tap(near) {
    const view = this.#view;
    if (!view) return;
    /** @param {Spot} spot */
    const pointOf = (spot) => ("move" in spot ? this.#moves[spot.move][1].target : view.pieces[spot.piece].at);
    // A thumb most likely meant something that it can use, unless it is right on a piece with a refusal.
    const usable = near.filter((spot) => "move" in spot || this.#movesOf(spot.piece).length > 0);
    const here = near.filter((spot) => samePoint(pointOf(spot), pointOf(near[0])));
    const refused = here.every((spot) => !usable.includes(spot)) && here.find((spot) => this.#refusals(spot).length > 0);
    const nearest = refused || (usable[0] ?? near[0]);
    if (!nearest) return this.#explain(null, "");

    const rivals = refused ? [] : usable.filter((spot) => samePoint(pointOf(spot), pointOf(nearest)));
    const targets = rivals.flatMap((spot) => ("move" in spot ? [spot.move] : []));
    const piece = rivals.flatMap((spot) => ("piece" in spot ? [spot.piece] : []))[0];
    // A target may lie on a piece that can move. The first tap there only selects.
    if (piece !== undefined && (this.#selected === null || targets.length === 0)) this.#tapMovable(piece);
    else if (targets.length === 1) this.#handlers.onPick(targets[0]);
    else if (targets.length > 1) this.#handlers.onExplain("Several moves end there. Choose one by its button.");
    else if ("piece" in nearest) this.#explain(null, this.#describe(view, nearest.piece));
  }

  /** @param {number} piece */
  #tapMovable(piece) {
    const moves = this.#movesOf(piece);
    if (piece === this.#selected && moves.length === 1) return this.#handlers.onPick(moves[0][0]);
    const offered = new Set(moves.map(([, move]) => withRule(move.label, move.origin)));
    const next = moves.some(([, move]) => move.target) ? "Tap where it should go." : "Choose its move.";
    this.#explain(piece, `${[...offered].join(" · ")}. ${next}`);
  }

  /**
   * @param {number | null} selected
   * @param {string} text
   */
  #explain(selected, text) {
    this.#select(selected);
    this.#handlers.onExplain(text);
  }

  /** @param {Spot} spot */
  #refusals(spot) {
    return this.#view?.refusals.filter((refusal) => "piece" in spot && refusal.piece === spot.piece) ?? [];
  }

  /**
   * @param {View} view
   * @param {number} piece
   */
  #describe(view, piece) {
    const reasons = new Set(this.#refusals({ piece }).map(({ reason, origin }) => withRule(reason, origin)));
    const owner = view.seats[view.pieces[piece].seat];
    return [...reasons].join(" ") || `${pieceInWords(`${owner.name}’s piece`, view.pieces[piece])}.`;
  }

  /**
   * @param {number} index
   * @param {MoveView} move
   */
  #button(index, move) {
    const words = html("span", {}, html("b", {}, move.label), move.detail && html("small", {}, move.detail));
    const picture = this.#board.thumbnail(move);
    const element = html("button", { class: "move", "aria-label": moveInWords(move) }, picture, words);
    element.addEventListener("click", () => this.#handlers.onPick(index));
    for (const type of ["pointerenter", "focus"]) {
      element.addEventListener(type, () => this.#board.preview([[index, move]]));
    }
    for (const type of ["pointerleave", "blur"]) {
      element.addEventListener(type, () => this.#board.preview(this.#previewed));
    }
    return element;
  }
}
