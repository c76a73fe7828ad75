// A page that covers the whole screen, with a way back, and the small parts that pages are made of.

/** @import { Art } from "../ui/types.js" */
import { t } from "../language/translate.js";
import { button, html, svg } from "../ui/dom.js";
import { drawShapes, seenFrom, viewBox } from "../ui/shapes.js";

export const isOnHomeScreen = () => matchMedia("(display-mode: standalone)").matches;

/**
 * @param {string} outline a path in a square of 24
 * @param {string} label
 * @param {() => void} onClick
 */
export function iconButton(outline, label, onClick) {
  return button(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: outline })), onClick, { class: "icon", "aria-label": label });
}

export const BACK = "M20 12H4m7-7-7 7 7 7";

/** @param {string} title */
export function openPage(title) {
  const [body, footer] = [html("div", { class: "stack page-body" }), html("footer", { class: "buttons" })];
  const header = html("header", {}, iconButton(BACK, t("Back"), () => dialog.close()), html("h2", { dir: "auto" }, title));
  const dialog = html("dialog", { class: "page", "aria-label": title }, header, body, footer, html("p", { class: "notice", role: "alert" }));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, body, footer };
}

/** @param {Art} art */
export function boardPicture(art) {
  const projection = seenFrom(art, undefined);
  return svg("svg", { class: "board-picture", viewBox: viewBox(art.shapes, projection), "aria-hidden": "true" }, drawShapes(art.shapes, projection));
}

/**
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function select(label, options, chosen, onChange) {
  const element = html("select", { "aria-label": label }, ...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
  element.addEventListener("change", () => onChange(element.value));
  return element;
}

/** @param {string} text */
export const problem = (text) => html("p", { class: "problem", role: "alert" }, text);

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  // With a type that it knows, a phone would change the file's ending.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Draws something anew, and leaves the keyboard's focus on the control with the same label.
 * @param {HTMLElement} parent
 * @param {() => void} draw
 */
export function keepingFocus(parent, draw) {
  const label = parent.contains(document.activeElement) && document.activeElement?.getAttribute("aria-label");
  draw();
  const same = label && [...parent.querySelectorAll("[aria-label]")].find((each) => each.getAttribute("aria-label") === label);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}
