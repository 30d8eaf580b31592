import { CELLS, dice, settings, VOYAGE } from "../support/game.js";
import { expectLegalScreen, isInBattle, randomGesture, snapshot } from "../support/gestures.js";
import { expect, test } from "../support/test.js";

const STEPS = 2000;
const PLACES = ["#/daily", "#/daily/2026-02-03", "#/practice", "#/review", "#/voyage", "#/mission", "#/puzzle", "#/challenge/new", "#/", "#/game", "#/game", "#/game"];

for (const instant of [true, false]) {
  test(`after each of 2,000 random taps, drags, keys and reloads, the game is legal (${instant ? "instant" : "animated"})`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.setViewportSize({ width: 667, height: 375 });
    // The page's own randomness is seeded too.
    await page.addInitScript(`{ const roll = (${dice})(Number(localStorage.loads = Number(localStorage.loads ?? 0) + 1));
      crypto.getRandomValues = (bytes) => (bytes.forEach((_, at) => (bytes[at] = roll(256))), bytes); }`);
    // This host has no relay. Online play has a monkey of its own.
    await page.addInitScript(() => addEventListener("click", (event) => event.target.value === "online" && event.preventDefault(), true));
    await open({ ...VOYAGE, ...settings({ instant, weapons: instant ? [2, 1] : [0, 0] }) });
    const roll = dice(7);
    const phases = new Set();
    let last = {};
    // Chance alone may end no game in so many steps.
    for (let step = 0; step < STEPS || !phases.has("over"); step++) {
      await randomGesture(page, roll, PLACES);
      const now = await page.evaluate(snapshot);
      phases.add(now.phase);
      expectLegalScreen(now, step);
      const record = now.save?.stage.battle?.record;
      if (isInBattle(now) && now.fragment === "#/game" && !record.rules.includes("armed")) {
        expect(record.calls.split(/[ ,]/).filter((name) => CELLS.includes(name)).length).toBeGreaterThanOrEqual(now.shots);
      }
      if (last.record && last.salt === now.save?.salt) {
        expect(record.fleets, `step ${step}`).toEqual(last.record.fleets);
        expect(record.calls.startsWith(last.record.calls), `step ${step}`).toBe(true);
      }
      last = { record, salt: now.save?.salt };
    }
    expect([...phases]).toEqual(expect.arrayContaining(["menu", "placing", "aiming", "over", "practising"]));
  });
}
