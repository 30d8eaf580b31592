import { CELLS, cellsOf, dice, settings } from "../support/game.js";
import { expect, test } from "../support/test.js";

const STEPS = 2000;
const KEYS = ["Enter", "Enter", " ", "Escape", "Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "r", "o", "?", "b", "7", "1", "2", "Delete"];
const PLACES = ["#/daily", "#/daily/2026-02-03", "#/practice", "#/review", "#/", "#/game", "#/game", "#/game"];
// The buttons that move a game on are listed twice, so that the monkey gets deep into games.
const TARGETS = ["[data-cell]", "[data-grid=target] [data-cell]", "[data-grid=target] [data-cell]:not([data-peg])", "[data-ship]",
  ".primary:enabled", ".primary:enabled, [data-action=shuffle]", "button:enabled:not([data-action=import]), input, summary, a"];

function snapshot() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const { phase, shots } = document.querySelector("[data-phase]").dataset;
  const ships = (grid) => all(`[data-grid=${grid}] [data-at]`).map((it) => it.dataset.at);
  const hits = all("[data-grid=target] [data-peg=hit]").map((it) => it.dataset.cell);
  const save = JSON.parse(localStorage.getItem("battleship.game"));
  const trouble = all("#fault[open], .app:not(:has(.fit .refusal)) .notice").map((it) => it.innerText);
  return { phase, shots: Number(shots), pegs: all("[data-peg]").length, own: ships("ocean"), wrecks: ships("target"), hits, save, solo: all(".solo").length > 0, trouble };
}

for (const instant of [true, false]) {
  test(`after each of 2,000 random taps, drags, keys and reloads, the game is legal (${instant ? "instant" : "animated"})`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.setViewportSize({ width: 667, height: 375 });
    // The page's own randomness is seeded too.
    await page.addInitScript(`{ const roll = (${dice})(Number(localStorage.loads = Number(localStorage.loads ?? 0) + 1));
      crypto.getRandomValues = (bytes) => (bytes.forEach((_, at) => (bytes[at] = roll(256))), bytes); }`);
    // This host has no relay, and the checks below are for a game on this device.
    await page.addInitScript(() => addEventListener("click", (event) => event.target.value === "online" && event.preventDefault(), true));
    await open(settings({ instant }));
    const roll = dice(7);
    const point = () =>
      page.evaluate(([selector, chance]) => {
        const found = (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector);
        const target = found[chance % found.length];
        target?.scrollIntoView({ block: "nearest" });
        const box = target?.getBoundingClientRect() ?? { x: chance % innerWidth, y: chance % innerHeight, width: 0, height: 0 };
        return [box.x + box.width / 2, box.y + box.height / 2];
      }, [TARGETS[roll(TARGETS.length)], roll(1e6)]);

    const phases = new Set();
    let last = {};
    for (let step = 0; step < STEPS; step++) {
      const kind = roll(100);
      if (kind < 2) {
        await page.reload();
        await page.waitForSelector("[data-phase]");
      } else if (kind < 4) {
        await page.evaluate((fragment) => (location.hash = fragment), PLACES[roll(PLACES.length)]);
      } else if (kind < 15) {
        await page.mouse.move(...(await point()));
        await page.mouse.down();
        await page.mouse.move(...(await point()));
        await page.mouse.up();
      } else if (kind < 35) await page.keyboard.press(KEYS[roll(KEYS.length)]);
      else await page.mouse.click(...(await point()));

      const now = await page.evaluate(snapshot);
      phases.add(now.phase);
      // A save that broke the rules would be refused on the next reload, with a notice.
      expect(now.trouble, `step ${step}`).toEqual([]);
      const covered = cellsOf(now.own.join(" ") || "A1:A1");
      expect(new Set(covered).size, `step ${step}`).toBe(covered.length);
      const record = now.save?.stage.battle?.record;
      if (["aiming", "waiting"].includes(now.phase)) {
        expect(now.pegs, `step ${step}`).toBe(now.shots);
        expect(now.wrecks.flatMap(cellsOf).filter((name) => !now.hits.includes(name)), `step ${step}`).toEqual([]);
        if (!now.solo) expect(record.calls.split(/[ ,]/).filter((name) => CELLS.includes(name)).length).toBeGreaterThanOrEqual(now.shots);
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
