// Joins the link to the screens. The page knows no rule: it shows what the host sends, and sends back taps.

/**
 * @import { Status } from "./link/connect.js"
 * @import { Sheet, ToGuest, ToHost } from "./ui/types.js"
 */
import { connect } from "./link/connect.js";
import { showNotice } from "./ui/announce.js";
import { keepAwake } from "./ui/device.js";
import { byId } from "./ui/dom.js";
import { Game } from "./ui/game.js";
import { Guest } from "./ui/guest.js";
import { Lobby } from "./ui/lobby.js";
import { Panel } from "./ui/panel.js";
import { Playback } from "./ui/playback.js";
import { showGoodbye, showStatus, showTable } from "./ui/screens.js";
import { offerMute } from "./ui/sound.js";

const guest = new Guest(send);
const lobby = new Lobby(guest);
const panel = new Panel(guest);
const game = new Game(guest);
const playback = new Playback(game);

/** @type {Sheet | undefined} */
let sheet;
let dismissed = false;

/** @param {ToHost} message */
function send(message) {
  link.send(message);
}

/** @param {ToGuest} message */
function onMessage(message) {
  switch (message.type) {
    case "seated": {
      const joinedByAnother = guest.seats.length > 0 && message.seats.length > guest.seats.length;
      dismissed = false;
      guest.sit(message.seats);
      lobby.refresh();
      panel.refresh();
      playback.refresh();
      if (joinedByAnother && playback.view) panel.open("Players");
      keepAwake(true);
      break;
    }
    case "sheet":
      sheet = message.sheet;
      byId("title").textContent = sheet.title;
      document.title = `${sheet.title} · House Rules`;
      break;
    case "lobby":
      if (!sheet) break;
      playback.clear();
      lobby.show(sheet, message.seats);
      panel.show(sheet, message.seats, []);
      showTable("lobby");
      break;
    case "view":
      if (!sheet) break;
      game.setFarewell(null);
      playback.add(sheet, message.view);
      panel.show(sheet, message.view.seats, message.view.log);
      showTable("game");
      break;
    case "notice":
      showNotice(message.text);
      break;
    case "goodbye":
      dismissed = true;
      keepAwake(false);
      if (isOver()) game.setFarewell(message.text);
      else showGoodbye(message.text);
      break;
  }
}

/** A host may close the table as the game ends, and the result must outlast that. */
function isOver() {
  return playback.view?.waiting.for === "nobody";
}

/** @param {Status} status */
function onStatus(status) {
  if (dismissed) return;
  keepAwake(status.kind === "lost" ? status.retrying : status.kind === "answer" || status.kind === "connected");
  if (isOver()) game.setFarewell(status.kind === "connected" ? null : "The host is gone.");
  else showStatus(status);
}

offerMute(byId("mute"));
// A fresh invite differs only after the "#", which by itself loads nothing.
addEventListener("hashchange", () => location.reload());
const link = connect(location.hash, { onMessage, onStatus });
