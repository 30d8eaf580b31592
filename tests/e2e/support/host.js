// A plain static host on this machine, which serves a build from a sub-path.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { connect } from "node:net";
import { extname, join } from "node:path";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = process.env.BATTLESHIP_SITE ?? join(ROOT, "target/site");
/** Release 78ae4e2, which `build_yardstick` in scripts/tools.sh builds. */
export const YARDSTICK = join(ROOT, "target/yardstick/dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Change `folder` on the result to publish another build. `sent` lists each body's path and size.
 * Set `intercept(file)` to delay an answer, or to give `{ status, body, type }` in its place.
 * With `relayPort`, sockets are passed on to the relay that listens there.
 */
export async function host({ folder = SITE, path = "/games/battleship/", gzip = false, port = 0, relayPort, relayPath = "/" } = {}) {
  const site = { folder, sent: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = decodeURIComponent(pathname.slice(path.length)) || "index.html";
    const other = await site.intercept?.(file);
    if (other) return response.writeHead(other.status ?? 200, { "content-type": other.type ?? TYPES[extname(file)] }).end(other.body);
    const content = pathname.startsWith(path) && (await readFile(join(site.folder, file)).catch(() => null));
    if (!content) return response.writeHead(404, { "content-type": TYPES[".html"] }).end(await readFile(join(site.folder, "404.html")).catch(() => ""));
    const body = gzip ? gzipSync(content, { level: 9 }) : content;
    site.sent.push({ file, bytes: body.length });
    // As GitHub Pages does, which is what makes a careless update mix two releases.
    const headers = { "content-type": TYPES[extname(file)] ?? "text/plain", "cache-control": "max-age=600" };
    response.writeHead(200, gzip ? { ...headers, "content-encoding": "gzip" } : headers).end(body);
  });
  if (relayPort) server.on("upgrade", (request, socket) => passOn(request, socket, relayPort, relayPath));
  await new Promise((listening) => server.listen(port, "127.0.0.1", listening));
  site.port = server.address().port;
  site.url = `http://127.0.0.1:${site.port}${path}`;
  site.close = () =>
    new Promise((closed) => {
      server.close(closed);
      server.closeAllConnections();
    });
  return site;
}

function passOn(request, socket, port, path) {
  const relay = connect(port, "127.0.0.1");
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  relay.write(`GET ${path} HTTP/1.1\r\n${headers.join("")}\r\n`);
  pipeline(socket, relay, socket, () => relay.destroy());
}

/** Keeps the chosen files waiting until the result is called. */
export function holdBack(site, isChosen) {
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  site.intercept = (file) => isChosen(file) && gate;
  return () => letThrough();
}

/** A built file's name without the hash of its content. */
export const nameOf = (file) => file.replace(/-[0-9a-f]{16}(?=\.\w+$)/, "");
