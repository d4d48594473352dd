// A plain file server: no compression, no ranges, and the site under a sub-path.

import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

const SUB_PATH = "/collections/archive/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml" };

/** The policy that docs/hosting.md gives. */
export const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; " +
  "img-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/**
 * Serves a folder on loopback, under the strict policy and with hashed files cached for a year.
 * A test may change `folder` to deploy, and set `intercept(file, response)` to answer in its place.
 */
export async function serve(folder, headers = { "content-security-policy": POLICY }) {
  const site = { folder, requests: [], intercept: undefined };
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    site.requests.push(file);
    if (await site.intercept?.(file, response)) return;
    const body = pathname.startsWith(SUB_PATH) && (await fs.readFile(path.join(site.folder, file)).catch(() => false));
    if (!body) return response.writeHead(404).end("Not found");
    response.writeHead(200, {
      "content-type": TYPES[path.extname(file)] ?? "application/octet-stream",
      "cache-control": file.includes("/") ? "max-age=31536000, immutable" : "no-cache",
      ...headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
