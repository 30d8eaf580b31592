// Draws the README's pictures from the release build, a link's preview, and the PNG icons from the SVG one.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import UPNG from "upng-js";
import { launchOptions } from "../tests/e2e/support/chromium.js";
import { action, battle, cell, settings, store } from "../tests/e2e/support/game.js";
import { host } from "../tests/e2e/support/host.js";

/** @typedef {import("@playwright/test").Page} Page */

const ICON_COLOURS = 16;
const FILM_COLOURS = 128;
const FRAME_MS = 60;
const opponent = { computer: "admiral" };
const SALVO = battle({ opponent, rules: "salvo", calls: "C4 E8 F8 H5 A7,B2 D7 A9 F5 H3,G8 D1 E1 C6 I2,B9 A3 A4 H8,F4 J6 C9 B3,C7 G2 I6 E9" });
const FINISHED = battle({
  opponent,
  calls: [
    ..."E5 F6 D4 G7 C7 E8 F8 G8 H3 B2 B3 B4 B5 B6 F2 H5 A10 E1 D1 F1 G1 I7 J2 J1 J3 C9 I9 I10".split(" ").flatMap((name, turn) => [
      name,
      "F5 D7 G4 C4 E3 D3 F3 C3 H7 B6 E8 I5 G6 F6 E6 D9 H2 B2 A5 A4 A3 A2 A1 I9 G9 C1 J3".split(" ")[turn],
    ]),
  ].filter(Boolean).join(),
});

/** The menu's picture with the name on it. Some chats crop it to its middle square. */
const PREVIEW = `<body style="margin:0;overflow:hidden">
  <div style="position:absolute;width:0;height:0;overflow:hidden">${["ships", "pictures"].map((name) => readFileSync(`art/${name}.svg`, "utf8")).join("")}</div>
  <svg viewBox="0 0 800 400" width="1260" height="630" style="margin-left:-30px"><use href="#scenery"/></svg>
  <h1 style="position:absolute;inset:172px 290px auto;margin:0;border-radius:22px;background:#08131ee6;color:#fff;font:800 72px/128px sans-serif;letter-spacing:5px;text-align:center">BATTLESHIP</h1>`;

/** @param {Page} page */
async function aim(page) {
  for (const name of ["F1", "B4", "H9"]) await cell(page, name).click();
  await page.mouse.move(0, 0);
}

/** @param {Page} page */
async function findMistake(page) {
  await action(page, "worst").click();
  await page.waitForSelector(".placing-verdict");
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(0, 0);
}

/** @param {Page} page */
async function hunt(page) {
  await page.getByText(/par \d/).waitFor();
  for (const name of ["E5", "D3", "F4", "C5", "B6", "B5", "B7", "G2", "A2", "F6", "F8", "E8"]) await cell(page, name).click();
  await page.mouse.move(0, 0);
}

/**
 * Plays a few shots with the page's clock and animations stepped by hand, a frame at a time.
 * @type {(page: Page) => Promise<Buffer[]>}
 */
async function film(page) {
  const frames = [];
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const [name, length] of [["H3", 1500], ["F8", 1560], ["G8", 2700]]) {
    await cell(page, name).dispatchEvent("click");
    for (let time = 0; time < length; time += FRAME_MS) {
      await page.clock.runFor(FRAME_MS);
      await page.evaluate((step) => {
        for (const animation of document.getAnimations()) {
          animation.currentTime = animation.playState === "paused" ? Number(animation.currentTime) + step : 0;
          animation.pause();
        }
      }, FRAME_MS);
      frames.push(await page.screenshot());
    }
  }
  return frames;
}

const site = await host();
const browser = await chromium.launch(launchOptions);
for (const [name, width, height, colorScheme, items, fragment, pose] of [
  ["battle", 1280, 800, "dark", SALVO, "", aim],
  ["paper", 375, 667, "light", settings({ look: "paper" }), "#/daily/2026-12-25", hunt],
  ["review", 1190, 870, "light", FINISHED, "#/review", findMistake],
]) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme, locale: "en-GB", reducedMotion: "reduce" });
  await store(page, site.url, items);
  await page.goto(site.url + fragment);
  await pose(page);
  await page.screenshot({ path: `docs/screenshots/${name}.jpg`, quality: 88 });
}
const phone = await browser.newPage({ viewport: { width: 375, height: 667 }, colorScheme: "dark", locale: "en-GB" });
await phone.clock.install();
await store(phone, site.url, battle({ opponent, calls: "E5,F5,C7,D7,B2,G4,D4,C4,E8,E3" }));
await phone.goto(site.url);
await phone.waitForSelector("[data-phase=aiming]");
const frames = (await film(phone)).map((png) => UPNG.toRGBA8(UPNG.decode(png))[0]);
writeFileSync("docs/screenshots/play.png", Buffer.from(UPNG.encode(frames, 375, 667, FILM_COLOURS, frames.map(() => FRAME_MS))));
const preview = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await preview.setContent(PREVIEW);
await preview.screenshot({ path: "public/preview.jpg", quality: 82 });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;line-height:0">${readFileSync("public/icon.svg", "utf8")}`);
  // With a palette, the file is a quarter of the size.
  const pixels = UPNG.toRGBA8(UPNG.decode(await page.screenshot()));
  writeFileSync(`public/icon-${size}.png`, Buffer.from(UPNG.encode(pixels, size, size, ICON_COLOURS)));
}
await browser.close();
await site.close();
