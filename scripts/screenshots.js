// Draws the README's screenshots from the release build, and the PNG icons from the SVG one.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import UPNG from "upng-js";
import { launchOptions } from "../tests/e2e/support/chromium.js";
import { battle, cell, store } from "../tests/e2e/support/game.js";
import { host } from "../tests/e2e/support/host.js";

/** @typedef {import("@playwright/test").Page} Page */

const ICON_COLOURS = 16;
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

/** @param {Page} page */
async function aim(page) {
  for (const name of ["F1", "B4", "H9"]) await cell(page, name).click();
  await page.mouse.move(0, 0);
}

/** @param {Page} page */
async function findMistake(page) {
  await page.locator(".costliest button").first().click();
  await page.mouse.move(0, 0);
}

const site = await host();
const browser = await chromium.launch(launchOptions);
for (const [name, width, height, colorScheme, items, fragment, pose] of [
  ["battle", 1280, 800, "dark", SALVO, "", aim],
  ["phone", 375, 667, "dark", SALVO, "", aim],
  ["review", 1120, 800, "light", FINISHED, "#/review", findMistake],
]) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme, locale: "en-GB", reducedMotion: "reduce" });
  await store(page, site.url, items);
  await page.goto(site.url + fragment);
  await pose(page);
  await page.screenshot({ path: `docs/screenshots/${name}.jpg`, quality: 88 });
}
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;line-height:0">${readFileSync("public/icon.svg", "utf8")}`);
  // With a palette, the file is a quarter of the size.
  const pixels = UPNG.toRGBA8(UPNG.decode(await page.screenshot()));
  writeFileSync(`public/icon-${size}.png`, Buffer.from(UPNG.encode(pixels, size, size, ICON_COLOURS)));
}
await browser.close();
await site.close();
