// What the coach says outside the review: while placing, and on the result card.
import { battle, cell, placing, press, settings, winningCalls } from "./support/game.js";
import { expect, test } from "./support/test.js";

test("a whole fleet is told how long it should last, and why", async ({ page, open }) => {
  await open(placing({ draft: "A1:A5 J1:J4 C1:E1 C10:E10 J9:J10" }), "#/game");
  await expect(page.locator(".prospect")).toHaveText(/should last about \d+ shots.*The average is 43\..*touch the edge/);
  await press(page, "clear");
  await expect(page.locator(".prospect")).toHaveCount(0);
});

test("a promotion is on the card of the game that earned it", async ({ page, open }) => {
  const ratings = [1, 2, 3, 4, 5].map((ended) => ({ key: `${ended}`, ended, setup: "", figures: { skill: 45, par: 43.4 }, lesson: null }));
  const career = JSON.stringify({ version: 1, ratings, unrated: [], mistakes: [], bests: [] });
  await open({ ...battle({ calls: winningCalls({ left: 1 }) }), ...settings({ instant: true }), "battleship.career": career });
  await cell(page, "I10").click();
  await expect(page.locator(".card .promotion")).toHaveText("Promoted to Cadet!");
});
