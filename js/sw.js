// Keeps one whole release for offline play. A page gets all its files from one release, and a new
// release waits until a page between games asks it to take over.

/**
 * Filled in by scripts/stamp.rs. It stays empty in a development build, which is never stored.
 * @type {{ version: string, files: string[] }}
 */
const RELEASE = { version: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other apps, and other copies of this one, may share the origin.
const PREFIX = `battleship ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const PAGE = new URL("./", location.href).href;
const ON_THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
const LOCAL_SERVER_PATIENCE_MS = 1000;

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * @param {string} file
 * @param {Response} response
 */
async function belongsToRelease(file, response) {
  if (!response.ok) return false;
  if (file === PAGE) return (await response.clone().text()).includes(RELEASE.version);
  // Some hosts answer for a missing file with the page.
  return !response.headers.get("content-type")?.includes("text/html");
}

/** @param {string} file */
async function download(file) {
  // Where a stale copy cannot pass for the right one, the copy that was just fetched will do.
  const checkable = file === PAGE || /-[0-9a-f]{8,}[._]/.test(file);
  let response = checkable ? await fetch(file, { cache: "force-cache" }) : Response.error();
  if (!(await belongsToRelease(file, response))) response = await fetch(file, { cache: "reload" });
  if (!(await belongsToRelease(file, response))) throw new Error(`the host lacks this release's ${file}`);
  // A copy, because a redirected response may not answer a navigation.
  const headers = new Headers(response.headers);
  headers.delete("content-encoding");
  headers.delete("content-length");
  return new Response(await response.blob(), { headers });
}

async function install() {
  if (!RELEASE.version) return worker.skipWaiting();
  const files = [PAGE, ...RELEASE.files];
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

async function activate() {
  const names = await ownCaches();
  const older = names.filter((name) => name !== CACHE);
  // The release before stays, for a tab that is still in a battle with it.
  const outdated = RELEASE.version ? older.slice(0, -1) : older;
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await (RELEASE.version ? worker.clients.claim() : worker.registration.unregister());
}

/** The page of a `trunk serve` that has taken this address over, which must never be hidden. */
async function developmentPage() {
  const signal = AbortSignal.timeout(LOCAL_SERVER_PATIENCE_MS);
  const response = await fetch(PAGE, { cache: "no-store", signal });
  const page = await response.text();
  if (!page.includes("development-build")) return undefined;
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  await worker.registration.unregister();
  return new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } });
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(path);
  if (isPage && ON_THIS_MACHINE) {
    const development = await developmentPage().catch(() => undefined);
    if (development) return development;
  }
  for (const cacheName of isPage ? [CACHE] : [CACHE, ...(await ownCaches())]) {
    const stored = await caches.match(isPage ? PAGE : path, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(PAGE)) {
    event.respondWith(respond(event.request));
  }
});
