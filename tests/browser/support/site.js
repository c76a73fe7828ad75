// The whole site, built and served on loopback, and a person who has opened it on a phone.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { buildSite } from "../../../tools/build-site.js";
import { launchChromium } from "./browser.js";
import { visit, visitIn } from "./phone.js";
import { serveFolder } from "./server.js";

/** `t` is a test, or anything else with an `after`. The site lies in a folder, as it does on GitHub Pages. */
export async function publishSite(t, amend) {
  const top = await mkdtemp(join(tmpdir(), "houserules-site-"));
  const folder = join(top, "houserules");
  const version = await buildSite(folder, amend);
  const server = await serveFolder(top);
  t.after(() => (server.close(), rm(top, { recursive: true })));
  return { ...server, url: `${server.url}houserules/`, folder, version };
}

/** One site and one browser for all the tests of a file. */
export function siteSuite(browserArguments) {
  const [suite, endings] = [{}, []];
  before(async () => {
    suite.site = await publishSite({ after: (ending) => endings.push(ending) });
    suite.browser = await launchChromium(browserArguments);
  });
  after(() => Promise.all([suite.browser.close(), ...endings.map((ending) => ending())]));
  suite.open = async (t, link = suite.site.url, options = {}) => asOwner(await visit(t, suite.browser, link, options));
  return suite;
}

/** Adds what the phone's owner does on the first screen. */
export function asOwner(phone) {
  const { page } = phone;
  const top = async () => ((await page.locator("dialog[open]").count()) > 0 ? page.locator("dialog[open]").last() : page);
  return Object.assign(phone, {
    /** A button of whatever is on top. */
    press: async (name) => (await top()).getByRole("button", { name, exact: typeof name === "string" }).click(),
    async closeDialogs() {
      while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    },
    /** Starts a game and opens its script. */
    async playAndEdit() {
      await phone.press("Play");
      await page.locator("#table").waitFor();
      await phone.press("Rules");
      await phone.press("Scripts");
      const script = page.getByRole("textbox", { name: "The script" });
      return { script, original: await script.inputValue() };
    },
    async seat(colour, player) {
      await page.getByRole("combobox", { name: `Who plays ${colour}` }).selectOption({ label: player });
      await phone.settled();
    },
    /** The worker serves requests in order, so this waits for all that was asked before. */
    async settled() {
      await page.waitForTimeout(150);
      await page.locator("main:not([hidden])").waitFor();
    },
    async speedUp() {
      await phone.press("Settings");
      await page.getByRole("combobox", { name: "The bots’ speed" }).selectOption({ label: "Instant" });
      await phone.press("Back");
    },
    async chooseGame(title) {
      await phone.press(/Choose another game/);
      await page.locator("dialog[open] .game").filter({ has: page.getByText(title, { exact: true }) }).click();
      await page.locator("#home .game b", { hasText: title }).waitFor();
      await page.locator("dialog[open]").waitFor({ state: "detached" });
    },
    /** Gives an answer in Our rules, which it finds by searching. */
    async answer(title) {
      await page.getByRole("searchbox").fill(title);
      await page.locator("dialog[open] .question").getByLabel(title, { exact: true }).click();
      await page.locator("dialog[open] .question.changed").first().waitFor();
    },
    /** Sets up a game that is soon over. */
    async shortGame() {
      await phone.speedUp();
      await phone.press("Our rules");
      for (const title of ["One out", "First home"]) await phone.answer(title);
      await phone.press("Done");
    },
    /** Makes a seat a friend's, and gives the link that invites them. */
    async invite(colour) {
      await phone.seat(colour, "On a friend’s phone");
      await phone.press(`Invite ${colour}`);
      return phone.field("The link");
    },
    field: (name) => page.getByRole("textbox", { name, exact: true }).inputValue(),
    async paste(answer) {
      await page.getByRole("textbox", { name: "Paste answer" }).fill(answer);
      await phone.press("Connect");
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), phone.press(name)]);
      return readFile(await download.path(), "utf8");
    },
    async openFile(text) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), phone.press("Open a file")]);
      await chooser.setFiles({ name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(text) });
    },
    /** Another tab of the same browser. */
    async tab(link) {
      return asOwner(await visitIn(await page.context().newPage(), link));
    },
    async snap(name) {
      if (process.env.HOUSERULES_SCREENSHOTS) await page.screenshot({ path: join(process.env.HOUSERULES_SCREENSHOTS, `${name}.png`) });
    },
  });
}
