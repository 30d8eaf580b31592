import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { action, backup, battle, cell, entry, importFile, phase, settings, winningCalls } from "./support/game.js";
import { expect, test } from "./support/test.js";

const games = (page) => page.locator(".games li");
const notice = (page) => page.locator(".notice");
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
  await expect(page.locator(".verdict")).toContainText("Shot 1 of 17");
  await page.goBack();
  for (const name of ["delete", "cancel", "delete", "confirm"]) await action(page, name).click();
  await expect(page.locator(".empty")).toBeVisible();
  await page.reload();
  await expect(page.locator(".empty")).toBeVisible();
  await page.goForward();
  await expect(notice(page)).toContainText("not in this browser’s history");
});

test("statistics go by opponent and rules, and leave friends out", async ({ page, open }) => {
  await openHistory(page, open);
  const friends = entry(5, { opponent: { friend: { names: ["Ada", "Bo"], face_up: false } } });
  await importFile(page, backup([entry(1), lost(2), entry(3), entry(4), friends]));
  await expect(games(page)).toHaveCount(5);
  await expect(page.locator(".figures dd")).toHaveText(["4", "3 · 75%", "2", "2", "20.0", "20"]);
  await expect(page.getByRole("img", { name: /went from 85% to 85%/ })).toBeVisible();
  await expect(page.locator(".heat-map .chance", { hasText: "100" })).toHaveCount(17);
  await page.getByLabel("Opponent").selectOption("Admiral");
  await expect(page.locator(".figures dd")).toHaveText(["1", "0 · 0%", "0", "0", "–", "–"]);
  await page.getByLabel("Rules").selectOption("Salvo");
  await expect(games(page)).toHaveCount(0);
});

test("a backup restores history and settings, after an editor has re-saved it", async ({ page, open }) => {
  await openHistory(page, open);
  await importFile(page, backup([entry(1), entry(2), entry(1)], { theme: "dark" }));
  await expect(games(page)).toHaveCount(2);
  const download = page.waitForEvent("download");
  await action(page, "export").click();
  const file = readFileSync(await (await download).path(), "utf8");
  for (const name of ["delete-all", "confirm"]) await action(page, name).click();
  await expect(page.locator(".empty")).toBeVisible();
  await importFile(page, backup([entry(2), entry(3)], { theme: "light" }));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await importFile(page, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(file), null, 4).replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(notice(page)).toContainText("Imported 1 game and the settings. Already here: 1 game.");
  await expect(games(page)).toHaveCount(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a bad backup names its cause and changes nothing", async ({ page, open }, info) => {
  await openHistory(page, open);
  const illegal = entry(2, { record: { ...entry().record, calls: "A1,A1,A1" } });
  const good = backup([entry(1)], { theme: "dark" });
  for (const [content, cause] of [
    [backup([entry(1), illegal], { theme: "dark" }), "in game 2, it is an illegal game"],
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

test("5,000 games are all kept, and listed a page at a time", async ({ page, open }) => {
  await openHistory(page, open);
  await importFile(page, backup(Array.from({ length: 5000 }, (_, number) => entry(number))));
  await expect(notice(page)).toContainText("Imported 5000 games");
  await page.reload();
  await expect(page.getByRole("heading", { name: "5000 games" })).toBeVisible();
  await action(page, "more").click();
  await expect(games(page)).toHaveCount(60);
});

test("the Admiral's memory lasts across visits, and a setting makes it forget", async ({ page, open }) => {
  await open({ ...battle({ opponent: { computer: "admiral" }, calls: winningCalls({ left: 1 }) }), ...settings({ level: "admiral" }) });
  await cell(page, "I10").click();
  const remembers = async (count) => {
    await page.reload();
    await page.getByRole("button", { name: "Settings" }).click();
    await expect(page.getByText(`The Admiral remembers ${count}.`)).toBeVisible();
  };
  await remembers("1 game");
  await action(page, "forget").click();
  await remembers("0 games");
});
