// How the page behaves in play.
import { FLEET, battle, cell, centre, gripOf, placing, settings, settled, takeTurn } from "../../tests/e2e/support/game.js";
import { exposeWasmMemory, megabytes, percentile, playGames, spread } from "./support.js";

/** @typedef {import("./index.js").Measure} Measure */

const SLOW = { rate: 4 };

/** @type {Measure} */
export async function shot({ page, devtools, open }) {
  await open(battle({ opponent: { computer: "cadet" } }));
  await page.evaluate(() => {
    Object.assign(window, { shown: [], replied: [] });
    const root = document.querySelector("[data-shots]");
    let clicked;
    addEventListener("click", (event) => (clicked = event.timeStamp), true);
    new MutationObserver(() => {
      const times = root.dataset.shots % 2 ? window.shown : window.replied;
      // An urgent task posted from a frame's callback is the first to run once that frame is painted.
      const note = () => times.push(performance.now() - clicked);
      requestAnimationFrame(() => self.scheduler.postTask(note, { priority: "user-blocking" }));
    }).observe(root, { attributeFilter: ["data-shots"] });
  });
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW);
  for (let turn = 0; turn < 30; turn++) {
    // The button is held as briefly as a person would, and nothing polls the page meanwhile.
    await takeTurn(page, ({ x, y }) => page.mouse.click(x, y, { delay: 80 }));
    await page.waitForTimeout(1600);
  }
  return {
    "Click to painted peg, CPU slowed 4×": spread(await page.evaluate(() => window.shown)),
    "Click to the computer's reply, CPU slowed 4×": spread(await page.evaluate(() => window.replied)),
  };
}

/** @type {Measure} */
export async function drag({ page, devtools, open }) {
  await open(placing({ draft: FLEET }));
  const [from, middle] = [await gripOf(page, "carrier", 2), await centre(cell(page, "E5", "ocean"))];
  await devtools.send("Emulation.setCPUThrottlingRate", SLOW);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.evaluate(() => {
    window.frameTimes = [];
    const note = (time) => window.frameTimes.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  for (let step = 0; step < 360; step++) await page.mouse.move(middle.x + 90 * Math.cos(step / 10), middle.y + 90 * Math.sin(step / 10));
  const times = await page.evaluate(() => window.frameTimes);
  const gaps = times.slice(1).map((time, frame) => time - times[frame]);
  const rate = (1000 * gaps.length) / (times.at(-1) - times[0]);
  return { "Dragging, CPU slowed 4×": `${rate.toFixed(1)} frames a second, 99th percentile frame ${percentile(gaps, 0.99)}` };
}

/** @type {Measure} */
export async function idle({ page, devtools, open }) {
  await open(battle());
  await settled(page, await takeTurn(page));
  await devtools.send("Performance.enable");
  const busy = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.waitForTimeout(4000);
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
