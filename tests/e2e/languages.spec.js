import { button, notice, settings } from "./support/game.js";
import { holdBack, nameOf } from "./support/host.js";
import { expect, test } from "./support/test.js";

const isCatalogue = (file) => file.startsWith("locales/");

test.use({ serviceWorkers: "block", expectedErrors: /Failed to load/ });

test("only the language in use is fetched, and no other shows meanwhile", async ({ page, site }) => {
  await page.addInitScript((items) => Object.assign(localStorage, items) && undefined, settings({ language: "da" }));
  const [letThrough, asked] = [holdBack(site, isCatalogue), page.waitForRequest(/locales/)];
  await page.goto(site.url);
  await asked;
  await expect(page.locator("#root")).toHaveText("BATTLESHIP", { useInnerText: true });
  letThrough();
  await expect(button(page, "Spil")).toBeVisible();
  expect(site.sent.map(({ file }) => nameOf(file)).filter(isCatalogue)).toEqual(["locales/da.json"]);
});

test("a language that cannot be fetched says so, and comes once it can", async ({ page, site, open }) => {
  await open();
  site.intercept = (file) => isCatalogue(file) && { status: 503 };
  await button(page, "Settings").click();
  await page.getByLabel("Dansk").check();
  await expect(notice(page)).toContainText("could not be loaded");
  site.intercept = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator("html")).toHaveAttribute("lang", "da");
  await expect(notice(page)).toHaveCount(0);
});

test("with no catalogue at all, the page says that it failed to load", async ({ page, site }) => {
  site.intercept = (file) => isCatalogue(file) && { status: 404 };
  await page.goto(site.url);
  await expect(page.getByRole("alertdialog")).toContainText("failed to load", { useInnerText: true });
});
