// How the page behaves in play.
import { FLEET, battle, cell, centre, gripOf, phase, placing, settings, settled, store, takeTurn } from "../../tests/e2e/support/game.js";
import { YARDSTICK, host } from "../../tests/e2e/support/host.js";
import { exposeWasmMemory, megabytes, percentile, playGames, spread } from "./support.js";

/** @typedef {import("./index.js").Measure} Measure */

const SLOW = { rate: 4 };

/** Times the frame that has each click's shot in it, and the return of the turn. It runs in the browser. */
function watchShots() {
  Object.assign(window, { shown: [], replied: [] });
  const [root, grid] = ["[data-phase]", "[data-grid=target]"].map((it) => document.querySelector(it));
  let clicked;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  // An urgent task posted from a frame's callback is the first to run once that frame is painted.
  const note = (times) => requestAnimationFrame(() => self.scheduler.postTask(() => times.push(performance.now() - clicked), { priority: "user-blocking" }));
  new MutationObserver(() => note(window.shown)).observe(grid, { subtree: true, attributeFilter: ["data-peg"] });
  new MutationObserver(() => root.dataset.shots % 2 || note(window.replied)).observe(root, { attributeFilter: ["data-shots"] });
}

/**
 * This build and the yardstick release take turns, so that the machine's load bears on both alike.
 * @type {Measure}
 */
export async function shot({ page, site }) {
  const yardstick = await host({ folder: YARDSTICK });
  // A second tab would put the first in the background, where frames are rare.
  const other = await page.context().browser().newPage({ viewport: page.viewportSize(), locale: "en-GB" });
  const pages = [];
  for (const [tab, url] of [[page, site.url], [other, yardstick.url]]) {
    await store(tab, url, battle({ opponent: { computer: "cadet" } }));
    await tab.goto(url);
    await phase(tab, "aiming");
    await tab.evaluate(watchShots);
    pages.push([tab, await tab.context().newCDPSession(tab)]);
  }
  for (let turn = 0; turn < 30; turn++) {
    for (const [tab, devtools] of pages) {
      // A slowed page spins even while idle, and would take a core from the one that is being timed.
      await devtools.send("Emulation.setCPUThrottlingRate", SLOW);
      // The button is held as briefly as a person would, and nothing polls the page meanwhile.
      await takeTurn(tab, ({ x, y }) => tab.mouse.click(x, y, { delay: 80 }));
      await tab.waitForTimeout(1900);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
  }
  const times = async (tab, name) => spread(await tab.evaluate((name) => window[name], name));
  const figures = {
    "Click to the frame with the shot, CPU slowed 4×": await times(page, "shown"),
    "The same in the yardstick release": await times(other, "shown"),
    "Click to the next turn, CPU slowed 4×": await times(page, "replied"),
  };
  await other.close();
  await yardstick.close();
  return figures;
}

/** Records the time of every frame in `window.frameTimes`. It runs in the browser. */
function watchFrames() {
  window.frameTimes = [];
  const note = (time) => window.frameTimes.push(time) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}

/** @type {(times: number[]) => string} */
function frameRate(times) {
  const gaps = times.slice(1).map((time, frame) => time - times[frame]);
  const rate = (1000 * gaps.length) / (times.at(-1) - times[0]);
  return `${rate.toFixed(1)} frames a second, median frame ${percentile(gaps, 0.5)}, 99th percentile ${percentile(gaps, 0.99)}`;
}

/**
 * The frames that the compositor draws while shots fly, which is what the eye gets. Asking for frames
 * from the page would bring the main thread back into animations that run without it.
 * @type {Measure}
 */
export async function animation({ page, devtools, open }) {
  await open(battle({ opponent: { computer: "cadet" } }));
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW);
  await page.evaluate(() => addEventListener("click", (event) => performance.mark("clicked", { startTime: event.timeStamp }), true));
  const [browser, gaps] = [page.context().browser(), []];
  for (const name of ["A1", "I9", "I10", "C8", "E8", "F8", "G8", "B2", "H3"]) {
    const { x, y } = await centre(cell(page, name));
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"] });
    await page.mouse.click(x, y, { delay: 80 });
    await page.waitForTimeout(2500);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const times = (name) => traceEvents.filter((event) => event.name === name).map((event) => event.ts / 1000).toSorted((a, b) => a - b);
    const [clicked] = times("clicked");
    // By then the reply has landed too. The wait for the first frame counts as any other.
    const during = [clicked, ...times("DrawFrame").filter((time) => time > clicked && time < clicked + 1200)];
    gaps.push(...during.slice(1).map((time, frame) => time - during[frame]));
  }
  let time = 0;
  return { "Shots and sinkings from the click, CPU slowed 4×": frameRate([0, ...gaps.map((gap) => (time += gap))]) };
}

/** @type {Measure} */
export async function drag({ page, devtools, open }) {
  await open(placing({ draft: FLEET }));
  const [from, middle] = [await gripOf(page, "carrier", 2), await centre(cell(page, "E5", "ocean"))];
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.evaluate(watchFrames);
  for (let step = 0; step < 360; step++) await page.mouse.move(middle.x + 90 * Math.cos(step / 10), middle.y + 90 * Math.sin(step / 10));
  return { "Dragging, CPU slowed 4×": frameRate(await page.evaluate(() => window.frameTimes)) };
}

/** @type {Measure} */
export async function idle({ page, devtools, open }) {
  await open(battle());
  await settled(page, await takeTurn(page));
  await devtools.send("Performance.enable");
  const busy = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.waitForTimeout(7000);
  const before = await busy();
  await page.waitForTimeout(10_000);
  return { "Main thread busy in 10 idle seconds of a battle": `${(1000 * ((await busy()) - before)).toFixed(1)} ms` };
}

/** @type {Measure} */
export async function memory({ page, devtools, open }) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(settings({ instant: true }));
  await page.evaluate(exposeWasmMemory);
  const after = async (games) => {
    await playGames(page, games);
    await page.waitForTimeout(3000);
    await devtools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
    return `wasm ${megabytes(await page.evaluate(() => self.wasmMemory()))}, JavaScript ${megabytes(usedSize)}, ${nodes} nodes`;
  };
  return { "Memory after 10 games": await after(10), "Memory after 60 games": await after(50), "Memory after 110 games": await after(50) };
}
