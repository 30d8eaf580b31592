// Walks the main screens in every language, on a small phone.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { FLEET, action, battle, cell, fromTray, phase, playDaily, press, settings, store, untried, winningCalls, VOYAGE, playOut } from "./support/game.js";
import { ROOT, SITE } from "./support/host.js";
import { place, play, shooter } from "./support/online.js";
import { startServer } from "./support/relay.js";
import { expect, test } from "./support/test.js";
import { catalogue, wordFaults } from "./support/words.js";

const LANGUAGES = readdirSync(join(ROOT, "locales")).map((file) => file.replace(".json", ""));
/** It has long words and several plurals. The rest run with `--full`. */
const QUICK = "pl";

for (const language of LANGUAGES) {
  test.describe(language, { tag: language === QUICK ? [] : "@full" }, () => {
    test.use({ locale: language, viewport: { width: 360, height: 640 }, serviceWorkers: "block" });

    test("every main screen is whole", async ({ page, open }) => {
      const found = [];
      const check = async (screen) => found.push(...(await wordFaults(page, screen)));
      const resume = async (items) => {
        await page.evaluate((items) => Object.assign(localStorage, items) && dispatchEvent(new Event("storage")), items);
        await page.evaluate(() => (location.hash = "#/game"));
      };
      const visit = async (fragment, ready) => {
        await page.evaluate((fragment) => (location.hash = fragment), fragment);
        await page.waitForSelector(ready);
      };
      await open();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page).toHaveTitle(catalogue(language).names.game_name);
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
      for (const question of ["odds", "resign"]) {
        await fromTray(page, question);
        await action(page, "confirm").waitFor();
        await check(question);
        await page.keyboard.press("Escape");
      }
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
      await visit("#/history", ".statistics");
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
      await visit("#/rank", ".ladder");
      await check("rank");
      await resume({ ...VOYAGE, ...battle({ rules: "armed", calls: "sonar H5,A9" }) });
      await press(page, "torpedo");
      await cell(page, "E2").click();
      await check("weapons");
      await visit("#/voyage", "[data-mission]");
      await check("voyage");
      await page.locator("[data-mission='1']").click();
      await check("briefing");
      await press(page, "play");
      await playOut(page);
      await check("mission result");
      await visit("#/puzzle", ".puzzle-list");
      await check("puzzles");
      await visit("#/puzzle/battleship/6/6/g12h2g30g3gk0r3w//c", "[data-puzzle]");
      await check("puzzle");
      await visit("#/challenge/new", "[data-phase=placing]");
      await press(page, "shuffle", "start");
      await page.waitForSelector("[data-share]", { state: "attached" });
      await check("challenge");
      expect([...new Set(found)]).toEqual([]);
    });

    test("every online screen is whole", { tag: "@full" }, async ({ page: host, browser }) => {
      const [server, guest] = [await startServer({ site: SITE }), await (await browser.newContext()).newPage()];
      const [pages, found] = [[host, guest], []];
      const check = async (screen, ...pages) => {
        for (const page of pages) found.push(...(await wordFaults(page, screen)));
      };
      for (const page of pages) await store(page, server.url, settings({ instant: true, level: "online", sea: "pond" }));
      await host.goto(server.url);
      await press(host, "play");
      const link = await (await host.waitForSelector("[data-invite]")).getAttribute("data-invite");
      await check("placing", host);
      await place(host);
      await host.waitForSelector(".qr");
      await guest.goto(link);
      await action(guest, "join").waitFor();
      await check("invitation", ...pages);
      await press(guest, "join");
      await place(guest);
      await shooter(pages);
      await check("battle", ...pages);
      await play(pages);
      await check("result", ...pages);
      await press(host, "rematch");
      await guest.waitForFunction(() => JSON.parse(localStorage.getItem("battleship.online")).games[0].theirs.rematch);
      await check("rematch", ...pages);
      await host.evaluate(() => (location.hash = "#/"));
      await phase(host, "menu");
      await check("menu", host);
      for (const page of pages) await page.close();
      await server.stop();
      expect([...new Set(found)]).toEqual([]);
    });
  });
}
