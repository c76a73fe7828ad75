/** @import { Art, Leg, MoveView, Point, View } from "./types.js" */
import { byId, fill, set, svg } from "./dom.js";
import { along } from "./motion.js";
import { drawPaths, drawTarget, drawThumbnail, drawVictims } from "./preview.js";
import { drawPiece, drawShapes, Projection, seenFrom, UNIT, viewBox } from "./shapes.js";
import { pieceInWords } from "./words.js";

/** How far from a piece or target a thumb may land, in CSS pixels. */
const THUMB_REACH = 26;

/**
 * The board and its pieces. The art has an SVG of its own, so that a moving piece doesn't repaint it.
 * @typedef {{ piece: number } | { move: number }} Spot something on the board that can be tapped
 */
export class Board {
  /** @type {(near: Spot[]) => void} Gets what is under the thumb, nearest first. */
  onTap = () => {};
  #element = byId("board");
  #yard = svg("g", { class: "yard", "aria-hidden": true });
  #paths = svg("g", { "aria-hidden": true });
  #pieceLayer = svg("g");
  #targetLayer = svg("g");
  /** @type {SVGGElement[]} */
  #pieces = [];
  /** @type {Map<Element, { spot: Spot, at: Point }>} */
  #spots = new Map();
  #projection = new Projection(UNIT);
  #radius = 0;
  /** @type {Art | undefined} */
  #art;
  #seating = "";
  /** @type {(piece: number, radius: number) => SVGElement} */
  #drawPiece = () => svg("g");

  constructor() {
    this.#element.append(this.#yard, this.#paths, this.#pieceLayer, this.#targetLayer);
    // A click that no finger or mouse made, such as a screen reader's, need not come with a point.
    this.#element.addEventListener("click", (event) => {
      this.onTap(event.detail === 0 ? this.#spotsOf(event.target) : this.#spotsNear(event));
    });
    this.#element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") this.onTap(this.#spotsOf(event.target));
    });
  }

  /**
   * Draws the art and makes the pieces, unless they are as they were.
   * @param {Art} art
   * @param {View} view
   * @param {number} nearestSeat
   */
  lay(art, view, nearestSeat) {
    const seating = [nearestSeat, ...view.pieces.map((piece) => view.seats[piece.seat].corner)].join();
    if (art === this.#art && seating === this.#seating) return;
    this.#art = art;
    this.#seating = seating;
    this.#projection = seenFrom(art, view.seats[nearestSeat]);
    this.#drawPiece = (piece, radius) => drawPiece(art, view.seats[view.pieces[piece].seat], radius);
    const frame = { viewBox: viewBox(art.shapes, this.#projection) };
    const radius = (this.#radius = art.piece_radius * UNIT);
    const picture = drawShapes(art.shapes, this.#projection);
    picture.id = "picture";
    for (const layer of [fill(byId("art"), picture), this.#element]) set(layer, frame);
    this.#element.style.setProperty("--radius", `${radius}px`);
    this.#spots.clear();
    this.#pieces = view.pieces.map((_, piece) => {
      const glow = [2.1, 1.7].map((reach) => svg("circle", { class: "glow", r: radius * reach }));
      const ring = svg("circle", { class: "ring", r: radius * 1.28 });
      const mark = svg("circle", { class: "mark", cx: radius * 0.75, cy: -radius * 0.75, r: radius * 0.36 });
      const body = this.#drawPiece(piece, radius);
      return svg("g", { class: "piece", role: "button" }, ...glow, ring, body, mark);
    });
    fill(this.#pieceLayer, ...this.#pieces);
  }

  /** @param {View} view */
  place(view) {
    const yard = "seat" in view.waiting ? this.#art?.yards[view.waiting.seat] : undefined;
    fill(this.#yard, yard && drawShapes([yard], this.#projection));
    view.pieces.forEach(({ seat, at, scale, marks }, piece) => {
      const element = this.#pieces[piece];
      if (!element) return;
      const number = piece - view.pieces.findIndex((other) => other.seat === seat) + 1;
      set(element, { "aria-label": pieceInWords(`${view.seats[seat].name}’s piece ${number}`, view.pieces[piece]) });
      element.classList.remove("moving");
      element.classList.toggle("marked", marks.length > 0);
      this.#put(element, at, scale, 0);
      this.#spots.set(element, { spot: { piece }, at });
    });
  }

  /**
   * Shows a piece part of the way along a leg, and returns how many points it has reached.
   * @param {Leg} leg
   * @param {number} done
   */
  carry(leg, done) {
    const element = this.#pieces[leg.piece];
    const { at, lift, reached } = along(leg, done);
    if (!element.classList.contains("moving")) this.#pieceLayer.append(element);
    element.classList.add("moving");
    this.#put(element, at, 1 + 0.6 * lift, lift);
    return reached;
  }

  /**
   * A ring that spreads from a kick or an arrival.
   * @param {Point} at
   */
  burst(at) {
    const [cx, cy] = this.#projection.point(at);
    const ring = svg("circle", { class: "burst", cx, cy, r: this.#radius });
    ring.addEventListener("animationend", () => ring.remove());
    this.#element.append(ring);
  }

  /**
   * @param {number[]} movable
   * @param {number | null} selected
   */
  glow(movable, selected) {
    this.#pieces.forEach((element, piece) => {
      // In a pile, the piece that can move lies on top.
      if (movable.includes(piece) && !element.classList.contains("movable")) this.#pieceLayer.append(element);
      element.classList.toggle("movable", movable.includes(piece));
      set(element, { tabindex: movable.includes(piece) && 0, "aria-pressed": piece === selected && "true" });
    });
  }

  /**
   * Draws the paths, victims and targets of some moves.
   * @param {[index: number, move: MoveView][]} moves
   */
  preview(moves) {
    for (const target of this.#targetLayer.children) this.#spots.delete(target);
    fill(this.#paths, ...moves.flatMap(([, move]) => drawPaths(move, this.#projection)));
    fill(this.#targetLayer, ...moves.flatMap(([, move]) => drawVictims(move, this.#projection, this.#radius)));
    for (const [index, { label, target }] of moves) {
      if (!target) continue;
      const ring = drawTarget(target, this.#projection, this.#radius);
      const element = svg("g", { class: "target", role: "button", "aria-label": `Move here: ${label}` }, ...ring);
      this.#targetLayer.append(element);
      this.#spots.set(element, { spot: { move: index }, at: target });
    }
  }

  /** @param {MoveView} move */
  thumbnail(move) {
    return move.target && drawThumbnail(move, move.target, this.#projection, this.#drawPiece);
  }

  /**
   * @param {SVGGElement} element
   * @param {Point} at
   * @param {number} scale
   * @param {number} lift
   */
  #put(element, at, scale, lift) {
    const [x, y] = this.#projection.point(at);
    element.style.transform = `translate(${x}px, ${y - lift * this.#radius * 1.6}px) scale(${scale})`;
  }

  /** @param {EventTarget | null} target */
  #spotsOf(target) {
    const found = [...this.#spots].filter(([element]) => target instanceof Node && element.contains(target));
    return found.map(([, { spot }]) => spot);
  }

  /**
   * Fields are smaller than a thumb, so a tap goes by distance and not by what it touched.
   * @param {MouseEvent} event
   */
  #spotsNear(event) {
    const toScreen = this.#pieceLayer.getScreenCTM();
    if (!toScreen) return [];
    const reach = Math.max(THUMB_REACH, this.#radius * 1.5 * toScreen.a);
    return [...this.#spots.values()]
      .map(({ spot, at }) => {
        const { x, y } = new DOMPoint(...this.#projection.point(at)).matrixTransform(toScreen);
        return { spot, distance: Math.hypot(x - event.clientX, y - event.clientY) };
      })
      .filter(({ distance }) => distance <= reach)
      .sort((a, b) => a.distance - b.distance)
      .map(({ spot }) => spot);
  }
}
