/**
 * Anything but a hex colour paints nothing: a paint can also be a URL.
 * @param {string | null | undefined} colour
 */
export function paint(colour) {
  return colour && /^#[0-9a-f]{6}([0-9a-f]{2})?$/i.test(colour) ? colour : "none";
}

/**
 * Gives an element a seat's colour as `--seat`, and as `--on-seat` an ink that can be read on it.
 * @template {ElementCSSInlineStyle} E
 * @param {E} element
 * @param {import("./types.js").SeatView | undefined} seat
 */
export function tint(element, seat) {
  const painted = paint(seat?.livery.colour);
  const colour = painted === "none" ? "#857d8a" : painted.slice(0, 7);
  const light = (/** @type {number} */ at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  const luminance = 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5);
  element.style.setProperty("--seat", colour);
  element.style.setProperty("--on-seat", luminance > 0.25 ? "#17121a" : "#ffffff");
  return element;
}
