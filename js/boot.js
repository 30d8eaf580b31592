// Loads the wasm module, and speaks for the game when that is missing, fails or has panicked.

/** @param {string} selector */
const linked = (selector) => document.querySelector(selector)?.getAttribute("href") ?? "";

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** How long the fault dialog's Reload looks for a repair, on a network that does not answer. */
const REPAIR_PATIENCE_MS = 20_000;

/**
 * Resolves once the service worker is in none of these states.
 * @param {ServiceWorker} worker
 * @param {ServiceWorkerState[]} states
 */
async function beyond(worker, ...states) {
  while (states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Has the host's newest release take over, as a running game would. Says whether there was one. */
async function takeUpNewRelease() {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.scope !== new URL("./", location.href).href) return false;
  // Without a network, a release may still be waiting.
  await registration.update().catch(() => undefined);
  const next = registration.installing ?? registration.waiting;
  if (!next) return false;
  await beyond(next, "installing");
  next.postMessage("take over");
  await beyond(next, "installed", "activating");
  return next.state === "activated";
}

/** A reload alone would reuse a damaged copy in the browser's cache or the service worker's. */
async function downloadAfresh() {
  const addresses = performance.getEntriesByType("resource").map(({ name }) => name);
  const own = addresses.filter((address) => /-[0-9a-f]{16}\.\w+$/.test(address) && address.startsWith(location.origin));
  await Promise.allSettled([...new Set(own)].map(async (address) => (await fetch(address, { cache: "reload" })).blob()));
}

/** @param {Event} event */
async function repairAndReload({ currentTarget }) {
  /** @type {HTMLButtonElement} */ (currentTarget).disabled = true;
  const repair = async () => (await takeUpNewRelease().catch(() => false)) || downloadAfresh();
  await Promise.race([repair(), new Promise((resolve) => setTimeout(resolve, REPAIR_PATIENCE_MS))]);
  location.reload();
}

/** @param {"unsupported" | "old" | "load" | "crash"} fault */
function showFault(fault) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("fault"));
  if (dialog.open) return;
  const spoken = [...dialog.querySelectorAll("[lang]")].map((text) => text.getAttribute("lang"));
  const chosen = stored("battleship.settings")?.match(/"language":\s*"(\w+)/)?.slice(1) ?? [];
  const wanted = fault === "crash" ? [document.documentElement.lang] : [...chosen, ...navigator.languages];
  const language = wanted.map((tag) => tag.split("-")[0].toLowerCase()).find((tag) => spoken.includes(tag)) ?? "en";
  for (const text of dialog.querySelectorAll(`[lang=${language}]:is(span, [data-fault=${fault}])`)) {
    text.removeAttribute("hidden");
  }
  dialog.querySelector("button")?.addEventListener("click", repairAndReload);
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.showModal();
}

/** @param {unknown} error */
function onUncaught(error) {
  // An extension's errors reach the page too, and must not stop the game.
  const ours =
    error instanceof WebAssembly.RuntimeError ||
    (error instanceof Error && error.stack?.includes(new URL("battleship-", location.href).href));
  if (ours) showFault("crash");
}

async function boot() {
  if (typeof WebAssembly !== "object") return showFault("unsupported");
  // It is the newest thing that the game needs: without it there are no colours.
  if (!CSS.supports("color", "light-dark(red, blue)")) return showFault("old");
  try {
    addEventListener("error", (event) => onUncaught(event.error));
    addEventListener("unhandledrejection", (event) => onUncaught(event.reason));
    // The game sends this when it cannot start without a file, such as a catalogue.
    addEventListener("loadfailed", () => showFault("load"));
    // The build writes the hashed names of the bindings and the module into these two links.
    const { default: start } = await import(new URL(linked("link[rel=modulepreload]"), location.href).href);
    await start({ module_or_path: linked("link[type='application/wasm']") });
  } catch (error) {
    console.error(error);
    showFault("load");
  }
}

boot();
