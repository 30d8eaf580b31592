/** @typedef {import("./index.js").Page} Page */

/** @type {(times: number[], share: number) => string} */
export const percentile = (times, share) =>
  `${times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(0)} ms`;

/** @type {(times: number[]) => string} */
export const spread = (times) =>
  `median ${percentile(times, 0.5)}, 99th percentile ${percentile(times, 0.99)}, worst ${percentile(times, 1)} (n = ${times.length})`;

/** @type {(bytes: number) => string} */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Gives a page or a worker `wasmMemory()`. It runs in the browser. */
export function exposeWasmMemory() {
  const address = [...performance.getEntriesByType("resource")].find(({ name }) => /battleship(-worker)?-\w+\.js$/.test(name)).name;
  // Once the module has started, its bindings answer with its exports.
  self.wasmMemory = async () => (await (await import(address)).default()).memory.buffer.byteLength;
}

/**
 * Plays whole games inside the page, as fast as it will go, and stops on the last result. The
 * player fires at random, where a ship could be.
 * @type {(page: Page, games: number) => Promise<void>}
 */
export const playGames = (page, games) =>
  page.evaluate(async (games) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const [root] = all("[data-phase]");
    const change = () => new Promise((changed) => new MutationObserver((_, watch) => changed(watch.disconnect())).observe(root, { attributes: true, subtree: true }));
    const press = (element) => {
      const changed = change();
      element.click();
      return changed;
    };
    for (let game = 0; game < games; game++) {
      for (const name of ["play], [data-action=rematch", "shuffle", "start"]) await press(all(`[data-action=${name}]`)[0]);
      while (root.dataset.phase !== "over") {
        const open = all("[data-grid=target] [data-cell]:not([data-peg], [data-aimed], [data-land], .water)");
        if (!open.length) open.push(...all("[data-grid=target] .water:not([data-aimed])"));
        if (root.dataset.phase !== "aiming") await change();
        else await press(all("[data-action=fire]:enabled")[0] ?? open[Math.floor(Math.random() * open.length)]);
      }
    }
  }, games);
