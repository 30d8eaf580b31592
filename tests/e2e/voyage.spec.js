// The voyage, from the menu to its first stars.
import { action, cell, phase, press, root, settings, VOYAGE } from "./support/game.js";
import { misfitsAtEverySize } from "./support/layout.js";
import { expect, PHONE, test } from "./support/test.js";

const mission = (page, number) => page.locator(`[data-mission="${number}"]`);

test("the first mission is begun from the chart, and its star is kept", async ({ page, open }) => {
  await open(settings({ instant: true }));
  await press(page, "voyage");
  await expect(page.locator("[data-mission]")).toHaveCount(30);
  await mission(page, 1).click();
  await press(page, "play");
  await cell(page, "A3").click();
  await page.reload();
  await expect(root(page)).toHaveAttribute("data-shots", "1");
  await page.waitForFunction(() => {
    document.querySelector("[data-phase=aiming] [data-cell]:not([data-peg], [data-land])")?.click();
    return document.querySelector("[data-phase=over]");
  });
  await expect(page.locator(".card")).toContainText("For the next star");
  await page.getByRole("link", { name: /cost most/ }).click();
  await phase(page, "review");
  await page.goBack();
  await press(page, "next");
  await expect(page.locator("dialog[open]")).toContainText("On the Trail");
  await page.keyboard.press("Escape");
  await press(page, "voyage");
  await page.reload();
  await expect(mission(page, 1)).toHaveAttribute("data-stars", "1");
});

test("a lost mission offers the next only if that is open, and its briefing has its rules", async ({ page, open }) => {
  const voyage = { version: 1, stars: { limpet: 1 }, ensigns: [], flown: null };
  await open({ "battleship.voyage": JSON.stringify(voyage), ...settings({ instant: true }) }, "#/voyage");
  for (const [number, buttons] of [[15, 1], [16, 0]]) {
    await mission(page, number).click();
    await press(page, "play", "shuffle", "start", "resign", "confirm");
    await phase(page, "over");
    await expect(action(page, "next")).toHaveCount(buttons);
    await press(page, "voyage");
  }
  await mission(page, 18).click();
  await expect(page.locator("dialog[open]")).toContainText("A ship is named only when it sinks.");
  await expect(action(page, "play")).toHaveCount(0);
});

test("a mission with weapons and few shells fits every screen", async ({ page, open }) => {
  await open(VOYAGE, "#/voyage");
  await mission(page, 19).click();
  await press(page, "play", "torpedo");
  await cell(page, "B1").click();
  expect(await misfitsAtEverySize(page)).toEqual([]);
});

test.describe("a first visit on a phone", () => {
  test.use(PHONE);

  test("has a picture and one Play on screen, upright and sideways", async ({ page, open }) => {
    await open();
    for (const size of [{ width: 375, height: 553 }, { width: 667, height: 375 }]) {
      await page.setViewportSize(size);
      for (const part of [action(page, "play"), page.locator(".scenery")]) await expect(part).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".menu .primary")).toHaveCount(1);
    }
  });
});
