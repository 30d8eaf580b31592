// Random taps, drags, keys, reloads and changes of address, and what must hold after each.
import { cellsOf } from "./game.js";
import { expect } from "./test.js";

const KEYS = ["Enter", "Enter", " ", "Escape", "Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "r", "o", "?", "b", "7", "1", "2", "Delete"];
// The buttons that move a game on are listed twice, so that the monkey gets deep into games.
const TARGETS = ["[data-cell]", "[data-grid=target] [data-cell]", "[data-grid=target] [data-cell]:not([data-peg])", "[data-ship]",
  ".primary:enabled, [data-action=confirm]", ".primary:enabled, [data-action=shuffle]", "button:enabled:not([data-action=import]), input, summary, a"];

const point = (page, roll) =>
  page.evaluate(([selector, chance]) => {
    const found = (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector);
    const target = found[chance % found.length];
    target?.scrollIntoView({ block: "nearest" });
    const box = target?.getBoundingClientRect() ?? { x: chance % innerWidth, y: chance % innerHeight, width: 0, height: 0 };
    return [box.x + box.width / 2, box.y + box.height / 2];
  }, [TARGETS[roll(TARGETS.length)], roll(1e6)]);

/** Makes one gesture. `places` are the fragments that it may go to. */
export async function randomGesture(page, roll, places) {
  const kind = roll(100);
  if (kind < 2) {
    await page.reload();
    await page.waitForSelector("[data-phase]");
  } else if (kind < 4) {
    await page.evaluate((fragment) => (location.hash = fragment), places[roll(places.length)]);
  } else if (kind < 15) {
    await page.mouse.move(...(await point(page, roll)));
    await page.mouse.down();
    await page.mouse.move(...(await point(page, roll)));
    await page.mouse.up();
  } else if (kind < 35) await page.keyboard.press(KEYS[roll(KEYS.length)]);
  else await page.mouse.click(...(await point(page, roll)));
}

/** For `page.evaluate`: what the page shows and has stored. */
export function snapshot() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const { phase, shots, verdict } = document.querySelector("[data-phase]").dataset;
  const ships = (grid) => all(`[data-grid=${grid}] [data-at]`).map((it) => it.dataset.at);
  const stored = (name) => JSON.parse(localStorage.getItem(`battleship.${name}`));
  return {
    phase,
    verdict,
    shots: Number(shots),
    pegs: all("[data-peg]").length,
    own: ships("ocean"),
    wrecks: ships("target"),
    hits: all("[data-grid=target] [data-peg=hit]").map((it) => it.dataset.cell),
    fragment: location.hash,
    trouble: all("#fault[open], .app:not(:has(.fit .refusal)) .notice:not(.good)").map((it) => it.innerText),
    save: stored("game"),
    online: stored("online")?.games ?? [],
  };
}

export const isInBattle = ({ phase }) => ["aiming", "waiting"].includes(phase);

export function expectLegalScreen(now, step) {
  // A save that broke the rules would be refused on the next reload, with a notice.
  expect(now.trouble, `step ${step}`).toEqual([]);
  const covered = now.own.flatMap(cellsOf);
  expect(new Set(covered).size, `step ${step}`).toBe(covered.length);
  if (!isInBattle(now)) return;
  expect(now.pegs, `step ${step}`).toBe(now.shots);
  expect(now.wrecks.flatMap(cellsOf).filter((name) => !now.hits.includes(name)), `step ${step}`).toEqual([]);
}
