/** @import { Art, Leg, MoveView, Point, View } from "./types.js" */
import { tint } from "./colour.js";
import { byId, fill, set, svg } from "./dom.js";
import { along } from "./motion.js";
import { drawPiece, drawShapes, Projection, seenFrom, UNIT, viewBox } from "./shapes.js";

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
  #paths = svg("g", { "aria-hidden": true });
  #pieceLayer = svg("g");
  #targetLayer = svg("g");
  /** @type {SVGGElement[]} */
  #pieces = [];
  /** @type {Map<Element, { spot: Spot, at: Point }>} */
  #spots = new Map();
  #projection = new Projection(UNIT);
  #viewBox = "";
  #radius = 0;
  /** @type {Art | undefined} */
  #art;
  #seating = "";

  constructor() {
    this.#element.append(this.#paths, this.#pieceLayer, this.#targetLayer);
    this.#element.addEventListener("click", (event) => this.onTap(this.#spotsNear(event)));
    this.#element.addEventListener("keydown", (event) => {
      const focused = event.target instanceof Element && this.#spots.get(event.target);
      if (focused && (event.key === "Enter" || event.key === " ")) this.onTap([focused.spot]);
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
    this.#viewBox = viewBox(art.shapes, this.#projection);
    const radius = (this.#radius = art.piece_radius * UNIT);
    const picture = drawShapes(art.shapes, this.#projection);
    picture.id = "picture";
    for (const layer of [fill(byId("art"), picture), this.#element]) set(layer, { viewBox: this.#viewBox });
    this.#element.style.setProperty("--radius", `${radius}px`);
    this.#spots.clear();
    this.#pieces = view.pieces.map(({ seat }) => {
      const glow = [svg("circle", { class: "glow", r: radius * 1.75 }), svg("circle", { class: "ring", r: radius * 1.3 })];
      const mark = svg("circle", { class: "mark", cx: radius * 0.75, cy: -radius * 0.75, r: radius * 0.36 });
      const body = drawPiece(art, view.seats[seat], radius);
      return tint(svg("g", { class: "piece", role: "button" }, ...glow, body, mark), view.seats[seat]);
    });
    fill(this.#pieceLayer, ...this.#pieces);
  }

  /** @param {View} view */
  place(view) {
    view.pieces.forEach(({ seat, at, scale, place, marks }, piece) => {
      const element = this.#pieces[piece];
      if (!element) return;
      const number = piece - view.pieces.findIndex((other) => other.seat === seat) + 1;
      set(element, { "aria-label": [`${view.seats[seat].name}’s piece ${number}`, place, ...marks].join(", ") });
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
    fill(this.#paths, ...moves.flatMap(([, move]) => move.legs.flatMap((leg) => this.#path(leg))));
    fill(this.#targetLayer, ...moves.flatMap(([, move]) => move.legs.map((leg) => this.#victim(leg))));
    for (const [index, { label, target }] of moves) {
      if (!target) continue;
      const [cx, cy] = this.#projection.point(target);
      const rings = ["casing", "line"].map((name) => svg("circle", { class: name, cx, cy, r: this.#radius * 1.3 }));
      const element = svg("g", { class: "target", role: "button", "aria-label": `Move here: ${label}` }, ...rings);
      this.#targetLayer.append(element);
      this.#spots.set(element, { spot: { move: index }, at: target });
    }
  }

  /**
   * A small picture of the board with one move on it.
   * @param {MoveView} move
   */
  thumbnail(move) {
    const legs = move.legs.filter((leg) => leg.gait !== "kicked");
    const dot = (/** @type {Point} */ at, /** @type {string} */ name) => {
      const [cx, cy] = this.#projection.point(at);
      return svg("circle", { class: name, cx, cy, r: UNIT * 0.16 });
    };
    return svg(
      "svg",
      { class: "thumbnail", viewBox: this.#viewBox, "aria-hidden": true },
      svg("use", { href: "#picture" }),
      ...legs.map((leg) => svg("polyline", { points: this.#projection.points(leg.points) })),
      legs[0] && dot(legs[0].points[0], "from"),
      move.target && dot(move.target, "to"),
    );
  }

  /** @param {Leg} leg */
  #path(leg) {
    const points = this.#projection.points(leg.points);
    const names = leg.gait === "kicked" ? ["flight"] : ["casing", "line"];
    return names.map((name) => svg("polyline", { class: name, points }));
  }

  /** @param {Leg} leg */
  #victim(leg) {
    if (leg.gait !== "kicked") return null;
    const [x, y] = this.#projection.point(leg.points[0]);
    const arm = this.#radius * 0.6;
    const d = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
    return svg("g", { class: "victim" }, svg("path", { class: "casing", d }), svg("path", { class: "line", d }));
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
