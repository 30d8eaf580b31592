// How long a puzzle takes to make, and a hint to find: from the press until it is in the page.
import { action } from "../../tests/e2e/support/game.js";
import { spread } from "./support.js";

const PUZZLES_OF_EACH_GRADE = 100;
const HINTED_OF_EACH_GRADE = 5;

/** Makes puzzles from the list, and finishes the first few by hints. It runs in the browser. */
async function play([count, hinted]) {
  const find = (selector) => document.querySelector(selector);
  const press = async (name, until) => {
    const start = performance.now();
    find(`[data-action=${name}]`).click();
    while (!find(until)) await new Promise((changed) => new MutationObserver((_, watch) => changed(watch.disconnect())).observe(document, { attributes: true, subtree: true }));
    return performance.now() - start;
  };
  const [making, hinting] = [[], []];
  while (making.length < count) {
    making.push(await press("play", "[data-phase=solving]"));
    while (making.length <= hinted && !find("[data-phase=over]")) {
      hinting.push(await press("hint", ".is-pointing"));
      await press("hint", ".ghost");
      await press("hint", "[data-puzzle]");
    }
    await press("puzzles", "[data-phase=menu]");
  }
  return { making, hinting };
}

/** @type {import("./index.js").Measure} */
export async function puzzles({ page, open }) {
  await open();
  await page.getByText("Ready to play offline").waitFor();
  await action(page, "puzzles").click();
  await page.locator("[name=size][value='10']").check();
  const figures = {};
  for (const grade of ["easy", "medium", "hard", "expert"]) {
    await page.locator(`[name=grade][value=${grade}]`).check();
    const { making, hinting } = await page.evaluate(play, [PUZZLES_OF_EACH_GRADE, HINTED_OF_EACH_GRADE]);
    figures[`Making a 10×10 puzzle, ${grade}`] = spread(making);
    figures[`A hint at a 10×10 puzzle, ${grade}`] = spread(hinting);
  }
  return figures;
}
