// Weapons by mouse, key and typed call.
import { action, battle, begin, cell, phase, press, root, settings, settled, status, unfold } from "./support/game.js";
import { misfitsAtEverySize } from "./support/layout.js";
import { expect, test } from "./support/test.js";

const armed = (calls = "") => ({ ...battle({ rules: "armed", calls, opponent: { computer: "cadet" } }), ...settings({ instant: true }) });

test("one switch arms a game, and a sonar is taken up, aimed and used", async ({ page, open }) => {
  await open(settings({ instant: true }));
  await unfold(page);
  await page.locator("input[name=house][value=armed]").check();
  await begin(page);
  await phase(page, "aiming");
  await press(page, "sonar");
  await cell(page, "E5").click();
  await expect(page.locator(".reached")).toHaveCount(9);
  await press(page, "fire");
  await expect(cell(page, "E5")).toHaveAttribute("data-ping", /contact|clear/);
  await expect(action(page, "sonar")).toHaveAttribute("aria-disabled", "true");
});

test("weapons work by keys and by typed call, and are read aloud", async ({ page, open }) => {
  await open(armed());
  await action(page, "torpedo").focus();
  await page.keyboard.press("Enter");
  await expect(cell(page, "A1")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(action(page, "fire")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("#speech")).toContainText("hit on the carrier at B-2");
  await settled(page, 2);
  await page.keyboard.type("sonar h5\n");
  await expect(cell(page, "H5")).toHaveAttribute("data-ping", "clear");
  await expect(root(page)).toHaveAttribute("data-phase", "aiming");
});

test("an armed battle fits every screen, with a torpedo in hand and a weapon in danger", async ({ page, open }) => {
  await open(armed("H5,A9"));
  await expect(page.locator(".peril")).toHaveText("Sonar in danger!");
  await press(page, "torpedo");
  await cell(page, "E2").click();
  await expect(status(page)).toContainText("from E-1 towards E-10");
  expect(await misfitsAtEverySize(page)).toEqual([]);
});
