// The menu shows before the rest of the page's code has come.
import { action, button, phase } from "./support/game.js";
import { holdBack } from "./support/host.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "block" });

test("all of the menu works without the late code, and Play is obeyed once that comes", async ({ page, open, site }) => {
  const letThrough = holdBack(site, (file) => file.startsWith("battleship-late"));
  await open();
  for (const value of ["friend", "salvo", "admiral"]) await page.locator(`[value=${value}]`).check();
  await page.locator(".seas summary").click();
  await page.locator("[value=custom]").check();
  await page.locator("[data-cell=A1]").click();
  await expect(page.locator("[data-land]")).toHaveCount(1);
  await button(page, "Mute").click();
  await action(page, "play").click();
  await phase(page, "menu");
  letThrough();
  await phase(page, "placing");
  await expect(page.locator(".matchup")).toContainText(/Admiral.*Salvo/);
  await expect(page.locator("[data-land]")).toHaveCount(1);
});

test.describe("when the late code is missing", () => {
  test.use({ expectedErrors: /404/ });

  test("the page says that it failed to load", async ({ page, open, site }) => {
    site.intercept = (file) => file.startsWith("battleship-late") && { status: 404 };
    await open();
    await expect(page.getByRole("alertdialog")).toContainText("failed to load");
  });
});
