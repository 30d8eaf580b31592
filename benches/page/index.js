// Prints the figures of docs/performance.md. Name some measures to run only those.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/chromium.js";
import { store } from "../../tests/e2e/support/game.js";
import { host } from "../../tests/e2e/support/host.js";
import * as loading from "./loading.js";
import * as online from "./online.js";
import * as playing from "./playing.js";
import * as puzzles from "./puzzles.js";
import * as thinking from "./thinking.js";

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {object} Bench A new browser profile, on a host of its own.
 * @property {Page} page
 * @property {import("@playwright/test").CDPSession} devtools
 * @property {{ url: string, sent: { file: string, bytes: number }[] }} site
 * @property {(items?: Record<string, string>, fragment?: string) => Promise<void>} open
 * @typedef {(bench: Bench) => Promise<Record<string, string>>} Measure
 */

const measures = { ...loading, ...playing, ...thinking, ...online, ...puzzles };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in measures));
if (unknown) {
  console.error(`There is no measure called ${unknown}. Choose from: ${Object.keys(measures).join(", ")}`);
  process.exit(2);
}

const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length ? asked : Object.keys(measures)) {
  const site = await host({ gzip: true });
  const context = await browser.newContext({ viewport: { width: 375, height: 667 }, locale: "en-GB" });
  const page = await context.newPage();
  page.setDefaultTimeout(600_000);
  const open = async (items = {}, fragment = "") => {
    await store(page, site.url, items);
    await page.goto(site.url + fragment);
    await page.waitForSelector("[data-phase]");
  };
  const figures = await measures[name]({ page, site, open, devtools: await context.newCDPSession(page) });
  for (const [label, figure] of Object.entries(figures)) console.log(`${label.padEnd(52)} ${figure}`);
  await context.close();
  await site.close();
}
await browser.close();
