// How long the worker takes.
import { action, settings } from "../../tests/e2e/support/game.js";
import { exposeWasmMemory, megabytes, playGames, spread } from "./support.js";

/** @typedef {import("./index.js").Measure} Measure */

/** Records in `window.thought` how long each job takes, there and back. It runs in the browser. */
function timeJobs() {
  window.thought = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const sent = performance.now();
    if (typeof message === "string") this.addEventListener("message", (event) => window.thought.push(event.timeStamp - sent), { once: true });
    postMessage.call(this, message);
  };
}

/** @type {Measure} */
export async function moves({ page, open }) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(timeJobs);
  await open(settings({ instant: true, sound: false, level: "admiral" }));
  const figures = {};
  let most = 0;
  for (const [rules, games] of [["", 12], ["unnamed", 12], ["salvo", 20], ["salvo apart unnamed", 20]]) {
    await page.evaluate((items) => Object.assign(localStorage, items), settings({ instant: true, sound: false, level: "admiral", rules }));
    await page.goto(page.url().split("#")[0]);
    await page.waitForSelector("[data-phase=menu]");
    await playGames(page, games);
    figures[`The Admiral's move, ${rules || "classic"}`] = spread(await page.evaluate(() => window.thought));
    const worker = page.workers().at(-1);
    await worker.evaluate(exposeWasmMemory);
    most = Math.max(most, await worker.evaluate(() => self.wasmMemory()));
  }
  return { ...figures, "The worker's wasm memory": megabytes(most) };
}

/** @type {Measure} */
export async function review({ page, open }) {
  await open(settings({ instant: true, sound: false, level: "cadet" }));
  const [first, whole] = [[], []];
  for (let game = 0; game < 10; game++) {
    await playGames(page, 1);
    await action(page, "review").waitFor();
    const times = await page.evaluate(async () => {
      const shown = (selector) =>
        new Promise((resolve) => {
          const look = (_, watch) => document.querySelector(selector) && resolve(performance.now(), watch.disconnect());
          new MutationObserver(look).observe(document, { childList: true, subtree: true });
        });
      const [start, both] = [performance.now(), Promise.all([shown(".chance"), shown(".figures")])];
      document.querySelector("[data-action=review]").click();
      return (await both).map((time) => time - start);
    });
    first.push(times[0]);
    whole.push(times[1]);
    await page.goBack();
    await action(page, "rematch").waitFor();
  }
  return { "Review: the first position's odds": spread(first), "Review: a whole game of random shots graded": spread(whole) };
}
