import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PAGE = fileURLToPath(new URL("../../../host/phone", import.meta.url));

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves a folder on loopback, as a static host would. `requests` lists the paths asked for. */
export async function serveFolder(folder, headers = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    requests.push(pathname);
    const file = join(folder, pathname.replace(/\/$/, "/index.html"));
    const body = await readFile(file).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain", ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, requests, close };
}

/** Builds the static copy and serves it until the test ends. Returns its address. */
export async function publishStaticCopy(t) {
  const folder = await mkdtemp(join(tmpdir(), "houserules-page-"));
  const server = await serveFolder(folder);
  t.after(() => (server.close(), rm(folder, { recursive: true })));
  const builder = fileURLToPath(new URL("../../../tools/build-page.js", import.meta.url));
  return `${server.url}${basename(execFileSync(process.execPath, [builder, folder], { encoding: "utf8" }).trim())}/`;
}
