// What the page costs to fetch and to start.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CELLS, action, backup, battle, begin, entry, importFile, phase, settings, settled, takeTurn } from "../../tests/e2e/support/game.js";
import { percentile } from "./support.js";

/** @typedef {import("./index.js").Measure} Measure */

/** Records in `window.seen` when each selector first matches. It runs in the browser. */
function watchFor(/** @type {string[]} */ selectors) {
  window.seen = {};
  const look = () => selectors.forEach((it) => document.querySelector(it) && (window.seen[it] ??= performance.now()));
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
}

/** @type {(page: import("./index.js").Page, selector: string) => Promise<number>} */
const seen = async (page, selector) => (await page.waitForFunction((it) => window.seen[it], selector)).jsonValue();

/** @type {Measure} */
export async function download({ page, devtools, site, open }) {
  const bytesPerSecond = 1.6e6 / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: bytesPerSecond, uploadThroughput: bytesPerSecond });
  await page.addInitScript(watchFor, ["[data-action=play]", "[data-phase=placing]"]);
  await open(settings({ level: "admiral" }));
  const menu = await seen(page, "[data-action=play]");
  const paint = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await action(page, "play").click();
  const placing = await seen(page, "[data-phase=placing]");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByText("Ready to play offline").waitFor();
  await begin(page);
  await phase(page, "aiming");
  await settled(page, await takeTurn(page));
  const kilobytes = (files) => `${(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000).toFixed(0)} kB`;
  const engine = site.sent.filter(({ file }) => file.includes("worker"));
  const untilMenu = site.sent.slice(0, site.sent.findIndex(({ file }) => /worker|^sw\.js/.test(file)));
  return {
    "Until a game can be played, gzipped": `${kilobytes(untilMenu)} (wasm ${kilobytes(untilMenu.filter(({ file }) => file.endsWith(".wasm")))})`,
    "The whole offline copy, gzipped": `${kilobytes(site.sent)} (engine ${kilobytes(engine)})`,
    "Shell painted, at 1.6 Mbit/s and 150 ms": `${paint.toFixed(0)} ms`,
    "Menu usable, at 1.6 Mbit/s and 150 ms": `${menu.toFixed(0)} ms`,
    "Placing, if Play is pressed at once": `${placing.toFixed(0)} ms`,
  };
}

/** @type {Measure} */
export async function history({ page, site, open }) {
  await page.addInitScript(watchFor, ["[data-phase]", ".games li"]);
  await open(battle());
  const visit = async (fragment, selector) => {
    const times = [];
    for (let run = 0; run < 7; run++) {
      await page.goto("about:blank");
      await page.goto(site.url + fragment);
      times.push(await seen(page, selector));
    }
    return percentile(times, 0.5);
  };
  const empty = await visit("", "[data-phase]");
  await page.getByRole("button", { name: "Menu" }).click();
  await action(page, "history").click();
  await page.waitForSelector(".tools");
  // Games of 120 shots, which is longer than most.
  const calls = CELLS.slice(0, 60).flatMap((name) => [name, name]).join();
  const record = { ...entry().record, calls, resigned: "one" };
  await importFile(page, backup(Array.from({ length: 5000 }, (_, number) => entry(number, { record }))));
  await page.waitForSelector(".games li");
  return {
    "Start-up with no games, and with 5,000 stored": `${empty}, ${await visit("", "[data-phase]")}`,
    "History of 5,000 games, from a page load": await visit("#/history", ".games li"),
  };
}

/** @type {Measure} */
export async function importing({ page, open }) {
  await open({}, "#/history");
  await page.waitForSelector(".tools");
  // From a file, since handing the page a buffer this large would itself stall it.
  const folder = mkdtempSync(join(tmpdir(), "battleship-"));
  const file = join(folder, "backup.json");
  writeFileSync(file, backup(Array.from({ length: 50_000 }, (_, number) => entry(number))));
  await page.evaluate(() => {
    window.longest = 0;
    const note = (tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const began = Date.now();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.waitForSelector(".games li");
  const seconds = ((Date.now() - began) / 1000).toFixed(0);
  rmSync(folder, { recursive: true });
  return { "Importing and listing 50,000 games": `${seconds} s, longest stall ${await page.evaluate(() => window.longest)} ms` };
}
