// How long the worker takes.
import { action, settings } from "../../tests/e2e/support/game.js";
import { exposeWasmMemory, megabytes, playGames, spread } from "./support.js";

/** @typedef {import("./index.js").Measure} Measure */

const CROWDED = "apart unnamed again";
const PRESETS = { paper: CROWDED, armada: CROWDED, pocket8: CROWDED, pocket9: CROWDED, pond: "", islands: "" };

/** @type {(page: import("./index.js").Page, choices: Record<string, unknown>) => Promise<void>} */
async function choose(page, choices) {
  const items = settings({ instant: true, sound: false, ...choices });
  const address = page.url().split("#")[0];
  // A page that is open would store its game again.
  await page.goto(`${address}icon.svg`);
  await page.evaluate((items) => void (localStorage.clear(), Object.assign(localStorage, items)), items);
  await page.goto(address);
  await page.getByText("Ready to play offline").waitFor();
}

/** @type {(page: import("./index.js").Page) => Promise<number>} */
async function workerMemory(page) {
  const worker = page.workers().at(-1);
  await worker.evaluate(exposeWasmMemory);
  return worker.evaluate(() => self.wasmMemory());
}

/** Records in `window.thought` how long each move takes, there and back. It runs in the browser. */
function timeMoves() {
  window.thought = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const sent = performance.now();
    if (String(message).startsWith('{"Move"')) this.addEventListener("message", (event) => window.thought.push(event.timeStamp - sent), { once: true });
    postMessage.call(this, message);
  };
}

/** @type {Measure} */
export async function moves({ page, open }) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(timeMoves);
  await open();
  const figures = {};
  let most = 0;
  const classic = [["", 8], ["unnamed", 8], ["salvo", 12], ["salvo apart unnamed", 12]].map((game) => ["classic", ...game]);
  const presets = Object.entries(PRESETS).map(([sea, rules]) => [sea, rules, 6]);
  for (const [sea, rules, games] of [...classic, ...presets, ["paper", "salvo apart unnamed", 8]]) {
    await choose(page, { level: "admiral", sea, rules });
    await playGames(page, games);
    figures[`The Admiral's move, ${sea} ${rules}`] = spread(await page.evaluate(() => window.thought));
    most = Math.max(most, await workerMemory(page));
  }
  await choose(page, { level: "admiral", weapons: [1, 1] });
  await playGames(page, 8);
  figures["The Admiral's move, classic with weapons"] = spread(await page.evaluate(() => window.thought));
  return { ...figures, "The worker's wasm memory": megabytes(most) };
}

/** @type {Measure} */
export async function shuffle({ page, open }) {
  await open();
  const figures = {};
  for (const [sea, rules] of Object.entries(PRESETS)) {
    await choose(page, { sea, rules });
    await action(page, "play").click();
    const times = await page.evaluate(async () => {
      const times = [];
      while (times.length < 100) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        document.querySelector("[data-action=shuffle]").click();
        times.push(performance.now() - start);
      }
      return times;
    });
    figures[`Shuffle, drawn and saved, ${sea}`] = spread(times);
  }
  return figures;
}

/** @type {Measure} */
export async function review({ page, open }) {
  await open();
  return { ...(await reviewOf(page, "classic", "")), ...(await reviewOf(page, "paper", CROWDED)) };
}

/** @type {(page: import("./index.js").Page, sea: string, rules: string) => ReturnType<Measure>} */
async function reviewOf(page, sea, rules) {
  await choose(page, { level: "cadet", sea, rules });
  const [first, whole, memory] = [[], [], []];
  for (let game = 0; game < 10; game++) {
    await playGames(page, 1);
    await action(page, "review").waitFor();
    const times = await page.evaluate(async () => {
      const shown = (selector) =>
        new Promise((resolve) => {
          const look = (_, watch) => document.querySelector(selector) && resolve(performance.now(), watch.disconnect());
          new MutationObserver(look).observe(document, { childList: true, subtree: true });
        });
      const [start, both] = [performance.now(), Promise.all([shown(".chance"), shown(".coach h2")])];
      document.querySelector("[data-action=review]").click();
      return (await both).map((time) => time - start);
    });
    first.push(times[0]);
    whole.push(times[1]);
    await page.waitForSelector(".placing-verdict");
    memory.push(await workerMemory(page));
    await page.goBack();
    await action(page, "rematch").waitFor();
  }
  return {
    [`Review, ${sea}: the first position's odds`]: spread(first),
    [`Review, ${sea}: a game of random shots graded`]: spread(whole),
    [`Review, ${sea}: the worker's wasm memory`]: megabytes(Math.max(...memory)),
  };
}
