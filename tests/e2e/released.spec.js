// Each fixture is all that a release stored and handed out while a few games were played in it.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/devices.js";
import { action, button, exportFile, importFile, notice, phase, saved, settled, shots, store, takeTurn, unfold } from "./support/game.js";
import { play } from "./support/online.js";

const profileOf = (release) => JSON.parse(readFileSync(new URL(`../fixtures/profile-${release}.json`, import.meta.url), "utf8"));

function fillDatabase(games) {
  const opening = indexedDB.open("battleship", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("games");
    for (const [key, text] of Object.entries(games)) store.put(text, key);
  };
  return new Promise((done) => (opening.onsuccess = () => done(opening.result.close())));
}

/** Opens the profile, and checks its battle, its history, its backup and its link. */
async function expectToOpenWhole(page, url, released) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(fillDatabase, released.database);
  await store(page, url, released.localStorage);
  await page.goto(url);

  await phase(page, "aiming");
  await expect(notice(page)).toHaveCount(0);
  expect(await saved(page)).toEqual(JSON.parse(released.localStorage["battleship.game"]));
  expect(await page.$$eval("[data-peg]", (pegs) => pegs.map((it) => `${it.dataset.cell} ${it.dataset.peg}`))).toEqual(released.pegs);
  await expect(page.locator("[data-seal]")).toHaveAttribute("data-seal", released.seal);

  await page.goto(`${url}#/history`);
  const keys = () => page.$$eval(".games a", (links) => links.map((it) => it.hash.split("/").at(-1)).filter((key) => !key.includes("-")).sort());
  await expect.poll(keys).toEqual(Object.keys(released.database).sort());
  await importFile(page, released.backup);
  await expect(notice(page)).toContainText(`Already here: ${Object.keys(released.database).length} games.`);
  const texts = (file) => JSON.parse(file).games.map((game) => JSON.stringify(game)).sort();
  expect(texts(await exportFile(page))).toEqual(texts(released.backup));

  await page.goto(url + released.link);
  await action(page, "share").click();
  await expect(page.locator("[data-share]")).toHaveAttribute("data-share", url + released.link);

  await page.goto(`${url}#/game`);
  await phase(page, "aiming");
  await settled(page, await takeTurn(page));
  expect(await shots(page)).toBeGreaterThan(released.pegs.length);
}

test("everything that release 9231c73 stored opens whole", { tag: "@full" }, async ({ page, site }) => {
  const released = profileOf("9231c73");
  await expectToOpenWhole(page, site.url, released);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Settings").click();
  await expect(page.getByText("The Admiral remembers 2 games.")).toBeVisible();
  await action(page, "close").click();
  for (const name of ["resign", "confirm", "rematch", "last-fleet"]) await action(page, name).click();
  expect((await saved(page)).stage.placing.draft).toBe(JSON.parse(released.localStorage["battleship.last-fleet"]).fleet);
});

test("everything that release 78ae4e2 stored opens whole, and its online game plays on", async ({ page, server, device }) => {
  const released = profileOf("78ae4e2");
  const part = (name) => JSON.parse(released.localStorage[`battleship.${name}`]);
  await expectToOpenWhole(page, server.url, released);

  for (const { day, calls, finished } of part("daily").days) {
    await page.goto(`${server.url}#/daily/${day}`);
    await expect(page.locator("[data-shots]")).toHaveAttribute("data-shots", String(calls.length));
    await phase(page, finished ? "over" : "aiming");
  }
  const ratings = await page.evaluate(() => JSON.parse(localStorage.getItem("battleship.career")).ratings);
  expect(ratings).toMatchObject(part("career").ratings);

  await button(page, "Menu").click();
  await unfold(page);
  await page.locator("[name=sea][value=classic]").check();
  await page.goto(`${server.url}#/adviser`);
  await expect(page.locator("[data-peg=miss]")).toHaveCount(part("adviser").boards[0].view.shots.length);

  const friend = await device();
  await friend.evaluate((items) => Object.assign(localStorage, items), released.friend);
  for (const each of [page, friend]) {
    await each.goto(server.url + released.online.address);
    await expect(each.locator("[data-shots]")).toHaveAttribute("data-shots", String(released.online.shots));
  }
  await play([page, friend]);
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "verified");
});
