// The list of saved games, which go to and from a computer as its own files.

/**
 * @import { Engine } from "./engine.js"
 * @import { SaveSummary } from "./types.js"
 */
import { language, t } from "../language/translate.js";
import { button, fill, html } from "../ui/dom.js";
import { showFailure } from "./engine.js";
import { BIN, askToDelete } from "./games.js";
import { download, iconButton, isOnHomeScreen, openPage } from "./page.js";
import { fileButton } from "./share.js";

/** Apple's browsers clear a site that is not on the home screen. */
const isForgetful = () => navigator.vendor.startsWith("Apple") && !isOnHomeScreen();

/**
 * @param {Engine} engine
 * @param {string} id
 */
export function exportSave(engine, id) {
  return engine.run("exportSave", id).then((text) => download(`game-${id}.save`, text), showFailure);
}

/**
 * @param {Engine} engine
 * @param {() => void} onChange
 */
export function openSavedGames(engine, onChange) {
  const { dialog, body, footer } = openPage(t("Saved games"));
  /** @param {SaveSummary} save */
  const row = ({ id, title, isOver, updated }) => {
    const when = new Date(updated).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const resume = () => engine.run("resume", id).then(() => dialog.close(), showFailure);
    const remove = () => askToDelete(title, () => engine.run("deleteSave", id).then(list, showFailure));
    return html(
      "div",
      { class: "question" },
      html("div", { class: "listed" }, html("span", {}, html("b", { dir: "auto" }, title), html("small", {}, when)), iconButton(BIN, t("Delete {title}?", { title }), remove)),
      html("div", { class: "buttons" }, button(isOver ? t("See the result") : t("Continue"), resume), button(t("Save as a file"), () => exportSave(engine, id))),
    );
  };
  async function list() {
    const saves = await engine.run("saves").catch(() => []);
    const warning = isForgetful() && html("p", {}, t("This browser deletes your games and rules if you stay away for a week. To prevent that, add this page to the home screen and play from there."));
    fill(body, warning, saves.length === 0 && html("p", {}, t("Every game is saved here as you play it.")), ...saves.map(row));
    onChange();
  }
  fill(footer, fileButton((text) => engine.run("importSave", text).then(list)));
  return list();
}
