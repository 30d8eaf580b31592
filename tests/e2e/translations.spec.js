// Walks the main screens in every language, on a small phone.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { FLEET, action, battle, cell, fromTray, phase, playDaily, press, untried, winningCalls } from "./support/game.js";
import { ROOT } from "./support/host.js";
import { expect, test } from "./support/test.js";

const LANGUAGES = readdirSync(join(ROOT, "locales")).map((file) => file.replace(".json", ""));
/** It has long words and several plurals. The rest run with `--full`. */
const QUICK = "pl";

/** What is wrong with the words on screen. It runs in the browser. */
function faults() {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".app");
  const all = `${document.title} ${root.textContent} ${[...root.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel)}`;
  found.push(...(all.match(/\b(forms|names|menu|battle|review|daily|banter|progress)\.[a-z_]+|\{\{|\$t\(/g) ?? []).map((key) => `${key} is not filled in`));
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [words, range] = [walker.currentNode, new Range()];
    const around = [];
    for (let part = words.parentElement; part !== root.parentElement; part = part.parentElement) around.push([part, getComputedStyle(part)]);
    if (around.some(([part, style]) => style.clipPath !== "none" || style.opacity === "0" || !part.checkVisibility() && style.display !== "contents")) continue;
    range.selectNode(words);
    const box = range.getBoundingClientRect();
    if (box.width < 2) continue;
    const rooms = around.filter(([part, style]) => /hidden|clip/.test(style.overflow) || part.matches("button, label, h1, .panel, .card, .figures div, dialog"));
    const spills = rooms.find(([part, style]) => {
      const room = part.getBoundingClientRect();
      const tooTall = (/hidden|clip/.test(style.overflow) || part.matches("h1")) && box.bottom > room.bottom + 4;
      return box.left < room.left - 1 || box.right > room.right + 1 || tooTall;
    });
    if (spills) found.push(`“${words.data}” is cut or spills`);
    // A word that is split across lines is as good as cut.
    for (const { index, 0: word } of words.data.matchAll(/\p{L}{4,}/gu)) {
      range.setStart(words, index);
      range.setEnd(words, index + word.length);
      if (range.getClientRects().length > 1 && getComputedStyle(words.parentElement).hyphens !== "auto") found.push(`“${word}” is split`);
    }
  }
  return found;
}

for (const language of LANGUAGES) {
  test.describe(language, { tag: language === QUICK ? [] : "@full" }, () => {
    test.use({ locale: language, viewport: { width: 360, height: 640 }, serviceWorkers: "block" });

    test("every main screen is whole", async ({ page, open }) => {
      const found = [];
      const check = async (screen) => found.push(...(await page.evaluate(faults)).map((fault) => `${screen}: ${fault}`));
      const resume = async (items) => {
        await page.evaluate((items) => Object.assign(localStorage, items) && dispatchEvent(new Event("storage")), items);
        await page.evaluate(() => (location.hash = "#/game"));
      };
      const visit = async (fragment, ready) => {
        await page.evaluate((fragment) => (location.hash = fragment), fragment);
        await page.waitForSelector(ready);
      };
      await open();
      const { names } = JSON.parse(readFileSync(join(ROOT, `locales/${language}.json`)));
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page).toHaveTitle(names.game_name);
      await expect(action(page, "play")).toBeInViewport({ ratio: 1 });
      await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
      await check("menu");
      for (const [dialog, place] of [["help", 1], ["settings", 2]]) {
        await page.locator("nav button").nth(place).click();
        await page.waitForSelector("dialog[open]");
        await check(dialog);
        await page.keyboard.press("Escape");
      }
      await press(page, "play");
      await phase(page, "placing");
      await check("placing");

      await resume(battle({ opponent: { computer: "admiral" }, calls: winningCalls({ first: ["E5", "A1"], left: 3 }) }));
      await phase(page, "aiming");
      await check("battle");
      await action(page, "tray").click();
      await check("tray");
      await action(page, "tray").click();
      await resume(battle({ rules: "salvo", calls: "B2 A2 A3 A4 A5,C3 J1 J2 J3 J4" }));
      await check("salvo");
      await resume(battle({ opponent: { friend: { names: ["", ""], face_up: false } }, fleets: [FLEET, FLEET], calls: "C3,C4" }));
      await check("hand-over");
      await press(page, "ready");
      await check("friends");
      await fromTray(page, "log");
      await check("log");
      await page.keyboard.press("Escape");
      await resume(battle({ calls: winningCalls({ first: ["E5", "A1"] }) }));
      await expect(page.locator(".card .figures dd").nth(1)).toHaveText(/\d/);
      await check("result");

      await visit("#/review", ".placing-verdict");
      await press(page, "worst");
      await page.$eval("details", (fold) => (fold.open = true));
      await check("review");
      await visit("#/history", ".chart");
      await check("history");
      await visit("#/adviser", "[data-advised]");
      await check("adviser");
      await visit("#/practice", "[data-peg]");
      await check("practice");
      await cell(page, (await untried(page))[0]).click();
      await page.waitForSelector(".chance");
      await check("practice answered");
      await visit("#/daily", ".daily");
      await check("daily");
      await playDaily(page);
      await check("daily result");
      await visit("#/", "[data-action=rank]");
      await check("ranked menu");
      expect([...new Set(found)]).toEqual([]);
    });
  });
}
