// Loads the wasm module, and speaks for the game when that is missing, fails or has panicked.

/** @param {string} selector */
const linked = (selector) => document.querySelector(selector)?.getAttribute("href") ?? "";

/** @param {"unsupported" | "load" | "crash"} fault */
function showFault(fault) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("fault"));
  if (dialog.open) return;
  const preferred = navigator.languages.find((tag) => /^(en|da)\b/i.test(tag)) ?? "en";
  const language = fault === "crash" ? document.documentElement.lang : preferred.slice(0, 2);
  for (const text of dialog.querySelectorAll(`[lang=${language}]:is(span, [data-fault=${fault}])`)) {
    text.removeAttribute("hidden");
  }
  dialog.querySelector("button")?.addEventListener("click", () => location.reload());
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
  try {
    // Trunk writes the hashed names of the bindings and the module into these two links.
    const bindings = await import(new URL(linked("link[rel=modulepreload]"), location.href).href);
    addEventListener("error", (event) => onUncaught(event.error));
    addEventListener("unhandledrejection", (event) => onUncaught(event.reason));
    await bindings.default({ module_or_path: linked("link[type='application/wasm']") });
  } catch (error) {
    console.error(error);
    showFault("load");
  }
}

boot();
