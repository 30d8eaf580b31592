import { truncateSync, writeFileSync } from "node:fs";
import { action, backup, battle, cell, entry, exportFile, importFile, notice, phase, press, settings, winningCalls } from "./support/game.js";
import { expect, test } from "./support/test.js";

const games = (page) => page.locator(".games li");
const lost = (number) => entry(number, { opponent: { computer: "admiral" }, record: { ...entry().record, calls: "A1", resigned: "one" } });

async function openHistory(page, open, items) {
  await open(items, "#/history");
  await page.waitForSelector(".tools");
}

test("a finished game is listed once, opens in review, and stays deleted", async ({ page, open, site }) => {
  await open(battle({ calls: winningCalls({ left: 1 }) }));
  await cell(page, "I10").click();
  await page.reload();
  await phase(page, "over");
  await page.goto(`${site.url}#/history`);
  await expect(games(page)).toHaveText([/You wonClassic · against the Captain.*17 shots/]);
  await games(page).getByRole("link").click();
  await page.reload();
  await expect(page.locator(".verdict")).toContainText("of 17");
  await page.goBack();
  for (const name of ["delete", "cancel", "delete", "confirm"]) await action(page, name).click();
  await expect(page.locator(".empty")).toBeVisible();
  await page.reload();
  await expect(page.locator(".empty")).toBeVisible();
  await page.goForward();
  await expect(notice(page)).toContainText("not in this browser’s history");
});

test("statistics go by opponent, leave friends out, and keep charts back until five games", async ({ page, open }) => {
  await openHistory(page, open);
  const friends = entry(5, { opponent: { friend: { names: ["Ada", "Bo"], face_up: false } } });
  await importFile(page, backup([entry(1), lost(2), entry(3), entry(4), friends]));
  await expect(games(page)).toHaveCount(5);
  await expect(page.locator(".figures dd")).toHaveText(["4", "3", "2", "2", "20.0", "20"]);
  await expect(page.getByText("Wins · 75%")).toBeVisible();
  await expect(page.locator(".chart, .heat-map")).toHaveCount(0);
  await expect(page.locator(".filters select")).toHaveCount(1);
  await importFile(page, backup([entry(6)]));
  await expect(page.getByRole("img", { name: /went from (\d+) to \1\./ })).toHaveCount(0);
  await expect(page.locator(".heat-map .chance", { hasText: "100" })).toHaveCount(17);
  await importFile(page, backup([entry(7)]));
  await expect(page.getByRole("img", { name: /went from (\d+) to \1\./ })).toBeVisible();
  await page.getByLabel("Opponent").selectOption("Admiral");
  await expect(page.locator(".figures dd")).toHaveText(["1", "0", "0", "0", "–", "–"]);
  await expect(games(page)).toHaveCount(1);
});

test("a backup restores history and settings, after an editor has re-saved it", async ({ page, open }) => {
  await openHistory(page, open);
  await importFile(page, backup([entry(1), entry(2), entry(1)], { theme: "dark" }));
  await action(page, "confirm").click();
  await expect(games(page)).toHaveCount(2);
  const file = await exportFile(page);
  for (const name of ["delete-all", "confirm"]) await action(page, name).click();
  await expect(page.locator(".empty")).toBeVisible();
  await importFile(page, backup([entry(2), entry(3), entry(4), entry(5), lost(6)], { theme: "light" }));
  await action(page, "confirm").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await page.getByLabel("Opponent").selectOption("Admiral");
  await importFile(page, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(file), null, 4).replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(notice(page)).toContainText(/Imported 1 game\..*Already here: 1 game\./);
  await expect(games(page)).toHaveCount(6);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await action(page, "confirm").click();
  await expect(page.getByLabel("Opponent")).toHaveValue("All");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a bad backup names its cause and changes nothing", async ({ page, open }, info) => {
  await openHistory(page, open);
  const illegal = entry(2, { record: { ...entry().record, calls: "A1,A1,A1" } });
  const good = backup([entry(1)], { theme: "dark" });
  for (const [content, cause] of [
    [backup([entry(1), illegal], { theme: "dark" }), "in game 2, it is an illegal game"],
    [backup([entry(1), entry(2, { salt: 7 })]), "in game 2, the field “salt” is missing or wrong"],
    [Buffer.from(good.replace("captain", "kaptajn Å"), "latin1"), "save it again as UTF-8"],
    [good.slice(0, -20), "ends too soon"],
    [good.replace('"version":1', '"version":2'), "newer release"],
    ["Dear diary", "not a Battleship backup"],
  ]) {
    await importFile(page, content);
    await expect(notice(page)).toContainText(cause);
  }
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, good);
  truncateSync(huge, 100_000_001);
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(notice(page)).toContainText("over 100 MB");
  await page.reload();
  await expect(page.locator(".empty")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "auto");
});

test("an import that fills the storage halfway adds nothing", async ({ page, open }) => {
  await openHistory(page, open);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 1;
    IDBObjectStore.prototype.put = function (...record) {
      if (room-- === 0) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await importFile(page, backup([entry(1), entry(2)], { theme: "dark" }));
  await expect(notice(page)).toContainText("Nothing was imported");
  await page.reload();
  await expect(page.locator(".empty")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "auto");
});

test("a game that finds no room in the history waits, and is filed later", async ({ page, open, site }) => {
  await open(battle({ calls: "A1,J1" }));
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); }));
  await page.getByRole("button", { name: "Menu" }).click();
  for (const name of ["play", "confirm"]) await action(page, name).click();
  await expect(notice(page)).toContainText("not saved to the history");
  await page.goto(`${site.url}#/history`);
  await expect(games(page)).toHaveCount(1);
  await page.reload();
  await page.waitForFunction(() => JSON.parse(localStorage.getItem("battleship.unfiled")).games.length === 0);
  await expect(games(page)).toHaveCount(1);
});

test("5,000 games come in with their progress shown, are all backed up, and keep their place", { tag: "@full" }, async ({ page, open }) => {
  await openHistory(page, open);
  await page.evaluate(() => {
    window.shown = new Set();
    const note = () => window.shown.add(document.querySelector(".importing progress")?.value);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await importFile(page, backup(Array.from({ length: 5000 }, (_, number) => entry(number))));
  await expect(notice(page)).toContainText("Imported 5,000 games");
  expect(JSON.parse(await exportFile(page)).games).toHaveLength(5000);
  expect(await page.evaluate(() => window.shown.size)).toBeGreaterThan(9);
  await page.reload();
  await expect(page.getByRole("heading", { name: "5,000 games" })).toBeVisible();
  await action(page, "more").click();
  const link = games(page).nth(45).getByRole("link");
  await link.scrollIntoViewIfNeeded();
  const place = await link.boundingBox();
  await link.click();
  await phase(page, "review");
  await page.goBack();
  await expect(link).toBeFocused();
  expect(await link.boundingBox()).toEqual(place);
});

test("an open history lists and saves a game that ends in another tab, with the Admiral's memory", async ({ page, context, open, site }) => {
  await context.addInitScript(() => Object.assign(navigator.storage ?? {}, { persist: async () => (window.persistenceRequested = true) }));
  await openHistory(page, open, battle({ opponent: { computer: "admiral" }, calls: winningCalls({ left: 1 }) }));
  const other = await context.newPage();
  await other.goto(site.url);
  await cell(other, "I10").click();
  await expect(games(page)).toHaveCount(1);
  expect(await other.evaluate(() => window.persistenceRequested)).toBe(true);
  const saved = JSON.parse(await exportFile(page));
  expect([saved.games.length, saved.habits.games.length]).toEqual([1, 1]);
  await expect(games(page)).toContainText(/\d+ \w+ 20\d\d, \d\d:\d\d/);
});

test("with the database blocked, finished games are still listed, reviewed and saved", async ({ page, open, site }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("denied", "SecurityError"); } }));
  await open(battle({ calls: winningCalls() }), "#/history");
  await expect(games(page)).toHaveCount(1);
  expect(JSON.parse(await exportFile(page)).games).toHaveLength(1);
  await games(page).getByRole("link").click();
  await page.reload();
  await phase(page, "review");
  await page.goto(`${site.url}#/review/0123`);
  await expect(notice(page).filter({ hasText: "not in this browser’s history" })).toBeVisible();
  await press(page, "delete", "confirm");
  await expect(page.locator(".empty")).toBeVisible();
});

test("the Admiral's memory lasts across visits, until it is told twice to forget", { tag: "@full" }, async ({ page, open }) => {
  await open({ ...battle({ opponent: { computer: "admiral" }, calls: winningCalls({ left: 1 }) }), ...settings({ level: "admiral" }) });
  await cell(page, "I10").click();
  const remembers = async (count) => {
    await page.reload();
    await page.getByRole("button", { name: "Settings" }).click();
    await expect(page.getByText(`The Admiral remembers ${count}.`)).toBeVisible();
  };
  await remembers("1 game");
  await action(page, "forget").click();
  await page.keyboard.press("Escape");
  await page.getByLabel("The Admiral learns").uncheck();
  await remembers("1 game");
  await press(page, "forget", "confirm");
  await remembers("0 games");
});
