import { button, html } from "./dom.js";

/**
 * Text to carry elsewhere. It can always be selected; plain http:// has neither the clipboard nor sharing.
 * @param {string} noun what the text is, in lower case
 * @param {string} text
 */
export function copyBox(noun, text) {
  const field = html("input", { readonly: "", value: text, "aria-label": `The ${noun}` });
  const outcome = html("small", { role: "status" });
  const select = () => {
    field.focus();
    field.setSelectionRange(0, text.length);
    outcome.textContent = "Selected. Press and hold the text to copy it.";
  };
  field.addEventListener("click", select);

  const copied = () => (outcome.textContent = "Copied.");
  const copy = navigator.clipboard
    ? button(`Copy the ${noun}`, () => navigator.clipboard.writeText(text).then(copied, select), { class: "main" })
    : button(`Select the ${noun}`, select, { class: "main" });
  // Closing the share sheet rejects too, and needs no word.
  const share = "share" in navigator && button("Share", () => navigator.share({ text }).catch(() => undefined));
  return html("div", { class: "stack copy" }, field, html("div", { class: "buttons" }, copy, share), outcome);
}
