// What the tests of the page alone share: one browser, and the page served under the app's policy.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { finders, launchChromium, openPhone } from "./browser.js";
import { openWithMockLink } from "./mock-link.js";
import { serveFolder } from "./server.js";

const PAGE = fileURLToPath(new URL("../../../host/phone", import.meta.url));

async function appsPolicy() {
  const guard = await readFile(new URL("../../../host/net/src/server/guard.rs", import.meta.url), "utf8");
  return /"(default-src [^"]*)"/.exec(guard)[1].replace(/\\\s+/g, "");
}

/** Returns a function that opens the page for a test, which then fails on any page error or breach of the policy. */
export function pageSuite() {
  let browser, server;
  before(async () => {
    server = await serveFolder(PAGE, { "content-security-policy": await appsPolicy() });
    browser = await launchChromium();
  });
  after(async () => {
    server.close();
    await browser?.close();
  });
  return async (t, { url = `${server.url}#secret`, prepare = () => {}, ...options } = {}) => {
    const { context, page, problems } = await openPhone(browser, options);
    t.after(async () => {
      await context.close();
      assert.deepEqual(problems, []);
    });
    await page.addInitScript(prepare);
    const host = await openWithMockLink(page, url);
    return { page, host, ...finders(page), requests: server.requests };
  };
}
