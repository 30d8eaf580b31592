// The fixture is all that release 9231c73 stored and handed out while a few games were played in it.
import { readFileSync } from "node:fs";
import { action, button, exportFile, importFile, notice, phase, saved, settled, shots, takeTurn } from "./support/game.js";
import { expect, test } from "./support/test.js";

const RELEASED = JSON.parse(readFileSync(new URL("../fixtures/profile-9231c73.json", import.meta.url), "utf8"));

function fillDatabase(games) {
  const opening = indexedDB.open("battleship", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("games");
    for (const [key, text] of Object.entries(games)) store.put(text, key);
  };
  return new Promise((done) => (opening.onsuccess = () => done(opening.result.close())));
}

test("everything that the first release stored opens whole", async ({ page, open, site }) => {
  site.intercept = (file) => file === "blank.html" && { body: '<link rel="icon" href="icon.svg">' };
  await page.goto(`${site.url}blank.html`);
  await page.evaluate(fillDatabase, RELEASED.database);
  await open(RELEASED.localStorage);

  await phase(page, "aiming");
  expect(await saved(page)).toEqual(JSON.parse(RELEASED.localStorage["battleship.game"]));
  expect(await page.$$eval("[data-peg]", (pegs) => pegs.map((it) => `${it.dataset.cell} ${it.dataset.peg}`))).toEqual(RELEASED.pegs);
  await expect(page.locator("[data-seal]")).toHaveAttribute("data-seal", RELEASED.seal);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Settings").click();
  await expect(page.getByText("The Admiral remembers 2 games.")).toBeVisible();
  await action(page, "close").click();

  await page.goto(`${site.url}#/history`);
  const keys = () => page.$$eval(".games a", (links) => links.map((it) => it.hash.split("/").at(-1)).sort());
  await expect.poll(keys).toEqual(Object.keys(RELEASED.database).sort());
  await importFile(page, RELEASED.backup);
  await expect(notice(page)).toContainText("Imported 0 games. Already here: 3 games.");
  const texts = (file) => JSON.parse(file).games.map((game) => JSON.stringify(game)).sort();
  expect(texts(await exportFile(page))).toEqual(texts(RELEASED.backup));

  await page.goto(site.url + RELEASED.link);
  await action(page, "share").click();
  await expect(page.locator("[data-share]")).toHaveAttribute("data-share", site.url + RELEASED.link);

  await page.goto(`${site.url}#/game`);
  await phase(page, "aiming");
  await settled(page, await takeTurn(page));
  expect(await shots(page)).toBeGreaterThan(RELEASED.pegs.length);
  for (const name of ["resign", "confirm", "rematch", "last-fleet"]) await action(page, name).click();
  expect((await saved(page)).stage.placing.draft).toBe(JSON.parse(RELEASED.localStorage["battleship.last-fleet"]).fleet);
});
