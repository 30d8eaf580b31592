// Keeps a whole release for offline play. A page gets all its files from one release, and a new
// release waits until a page between games asks it to take over. docs/hosting.md has the steps.

/**
 * Filled in by scripts/stamp. It stays empty in a development build, which is never stored.
 * Built files are named by their content, and listed with their sizes. The game plays without the extras.
 * @type {{ version: string, sizes: Record<string, number>, extras: string[] }}
 */
const RELEASE = { version: "", sizes: {}, extras: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const PAGE = new URL("./", location.href).href;
// Other apps, and other copies of this one, may share the origin.
const PREFIX = `battleship ${registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
/** This entry is in a release's cache from when it takes over until one of its pages has started. */
const UNPROVEN = `${PAGE}.unproven`;
const ON_THIS_MACHINE = /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/.test(location.hostname);
const LOCAL_SERVER_WAIT_MS = 1000;
const LOCAL_SERVER_PATIENCE_MS = 30_000;

/** @param {string} file */
const addressOf = (file) => PAGE + file.split("/").map(encodeURIComponent).join("/");
/** `locales/da.json`, for the address of that file in any release. @param {string} address */
const nameOf = (address) => address.slice(PAGE.length).replace(/-[0-9a-f]{16}(?=\.\w+$)/, "");
/** @param {string} address */
const isPage = (address) => [PAGE, `${PAGE}index.html`].includes(address.split(/[?#]/)[0]);
/** @param {string} address */
const isRelay = (address) => address.split(/[?#]/)[0] === `${PAGE}relay`;

const SIZES = new Map(Object.entries(RELEASE.sizes).map(([file, size]) => [addressOf(file), size]));
const BUILT = [...SIZES.keys()];
const EXTRAS = RELEASE.extras.map(addressOf);

/** The release of each tab that has checked in since this worker woke. @type {Map<string, string>} */
const tabReleases = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
let withdrawn = false;

// Storing

/**
 * Opening a cache creates it, so work that is under way must not do so after a withdrawal.
 * @param {string} name
 */
const openCache = (name) => (withdrawn ? Promise.reject(new Error("this release has withdrawn")) : caches.open(name));

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} address */
const stored = (address, cacheName = CACHE) => caches.match(address, { cacheName, ignoreVary: true });

/** @param {string} address */
async function storedByAnyRelease(address) {
  for (const cacheName of [CACHE, ...(await ownCaches())]) {
    const response = await stored(address, cacheName);
    if (response) return response;
  }
  return undefined;
}

/**
 * A copy of the response, if it is this release's file and all of it. A copy, because a redirected
 * response may not answer a navigation.
 * @param {string} address
 * @param {Response | undefined} response
 */
async function checked(address, response) {
  if (!response?.ok) return undefined;
  const body = await response.blob();
  // Some hosts answer for a missing file with the page.
  const genuine = address === PAGE ? (await body.text()).includes(RELEASE.version) : !body.type.includes("text/html");
  if (!genuine || body.size !== (SIZES.get(address) ?? body.size)) return undefined;
  const headers = new Headers(response.headers);
  headers.delete("content-encoding");
  headers.delete("content-length");
  return new Response(body, { headers });
}

/**
 * @param {string} address
 * @param {boolean} afresh
 */
async function download(address, afresh) {
  // Where a stale copy cannot pass for the right one, a copy that is already here will do.
  const reusable = !afresh && !EXTRAS.includes(address);
  const response =
    (reusable && (await checked(address, await storedByAnyRelease(address)))) ||
    (reusable && (await checked(address, await fetch(address, { cache: "force-cache" })))) ||
    (await checked(address, await fetch(address, { cache: "reload" })));
  if (!response) throw new Error(`the host lacks this release's ${address}`);
  await (await openCache(CACHE)).put(address, response);
}

/** @param {string} address */
async function store(address) {
  if (await stored(address)) return;
  if (!downloads.has(address)) downloads.set(address, download(address, false).finally(() => downloads.delete(address)));
  await downloads.get(address);
}

/** Stores whatever is missing of the release. */
async function storeRelease() {
  await Promise.all(BUILT.map(store));
  if (await stored(PAGE)) return;
  // The page comes last, so that it is not served without its files.
  await Promise.allSettled(EXTRAS.map(store));
  await store(PAGE);
}

// Changing release

async function install() {
  if (!RELEASE.version) return worker.skipWaiting();
  await storeRelease();
  // A page that cannot start would never ask this release to take over.
  if (await storedByAnyRelease(UNPROVEN)) await worker.skipWaiting();
}

async function takeOver() {
  // The cache may have been cleared since the install.
  await storeRelease();
  await worker.skipWaiting();
}

async function activate() {
  if (!RELEASE.version) return withdraw();
  await (await openCache(CACHE)).put(UNPROVEN, new Response());
  await worker.clients.claim();
  await deleteUnusedReleases();
}

async function withdraw() {
  withdrawn = true;
  await registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

/** Deletes nothing while a tab's release is unknown, or a newer release is on its way. */
async function deleteUnusedReleases() {
  const names = await ownCaches();
  const tabs = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) => isPage(url));
  const inUse = [RELEASE.version, ...tabs.map(({ id }) => tabReleases.get(id))];
  if (inUse.includes(undefined) || registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => !inUse.includes(name.slice(PREFIX.length))).map((name) => caches.delete(name)));
}

/** @param {Client} tab */
async function report(tab) {
  const whole = (await Promise.all([PAGE, ...BUILT].map((address) => stored(address)))).every(Boolean);
  // Pages of earlier releases ignore a report that does not list these.
  const catalogues = BUILT.map(nameOf).filter((name) => name.startsWith("locales/"));
  tab.postMessage({ release: RELEASE.version, whole, catalogues });
}

/**
 * A running page names its release. It is told whether the copy is whole now, and again after any mending.
 * @param {Client} tab
 * @param {string} release
 */
async function checkIn(tab, release) {
  tabReleases.set(tab.id, release);
  if (release === RELEASE.version) {
    for (const name of await ownCaches()) await (await openCache(name)).delete(UNPROVEN);
  }
  await report(tab);
  await storeRelease().catch(console.warn);
  await deleteUnusedReleases();
  await report(tab);
}

// Answering

/** Withdraws if the server now has something other than a release at this address. */
async function makeWayForLocalServer() {
  const signal = AbortSignal.timeout(LOCAL_SERVER_PATIENCE_MS);
  const response = await fetch(PAGE, { cache: "reload", redirect: "manual", signal });
  const isRelease = /<meta name="?release"? content="?[0-9a-f]{16}/.test(await response.text());
  if (!isRelease && response.status < 500) await withdraw();
}

/** @param {FetchEvent} event */
async function answerWithPage(event) {
  if (ON_THIS_MACHINE) {
    // A slow server is heard out, so that the next load shows it.
    const asking = makeWayForLocalServer().catch(() => undefined);
    event.waitUntil(asking);
    await Promise.race([asking, new Promise((resolve) => setTimeout(resolve, LOCAL_SERVER_WAIT_MS))]);
  }
  return (await stored(PAGE)) ?? fetch(event.request);
}

/** @param {Request} request */
async function answerWithFile(request) {
  const address = request.url.split(/[?#]/)[0];
  // A worker that has withdrawn still serves its open pages, and must not store again.
  if (SIZES.has(address) && (await caches.has(CACHE))) {
    // The fault dialog asks afresh, in case the stored copy is what is wrong.
    await (request.cache === "reload" ? download(address, true) : store(address)).catch(() => undefined);
  } else if (ON_THIS_MACHINE && EXTRAS.includes(address)) {
    // Another app at this address may have a file of the same name.
    return fetch(request).catch(async () => (await stored(address)) ?? Response.error());
  }
  return (await storedByAnyRelease(address)) ?? fetch(request);
}

/** A notification's tag is the address of its game. @param {string} address */
async function showGame(address) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url === address) ?? tabs.find(({ url }) => isPage(url));
  if (!tab) return worker.clients.openWindow(address);
  await Promise.allSettled([tab.focus(), tab.url === address || tab.navigate(address)]);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.tag));
});

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// Pages of every earlier release send these too, so they must keep their form.
worker.addEventListener("message", (event) => {
  if (!RELEASE.version) return;
  const [request, release] = Array.isArray(event.data) ? event.data : [event.data];
  if (request === "take over") event.waitUntil(takeOver().catch(console.warn));
  if (request === "check in") event.waitUntil(checkIn(/** @type {Client} */ (event.source), release));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(PAGE) || isRelay(request.url)) return;
  const answer = request.mode === "navigate" && isPage(request.url) ? answerWithPage(event) : answerWithFile(request);
  // Storage that has broken must not take the site down with it.
  event.respondWith(answer.catch(() => fetch(request)));
});
