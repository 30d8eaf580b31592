// The daily challenge, practice and progress.
import { action, backup, battle, button, cell, entry, exportFile, importFile, phase, playDaily, press, root, saved, settings, shots, status, untried, winningCalls } from "./support/game.js";
import { misfits } from "./support/layout.js";
import { expect, test } from "./support/test.js";

const FRIDAY = new Date("2026-12-25T23:50:00+13:00");
const FRIDAYS_FLEET = "D8 E8 F8 G8 H8 B5 B6 B7 H2 H3 F6 F7".split(" ");

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily outlasts midnight and a reload, leaves the game alone, and is shared and reviewed", async ({ page, context, open }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.clock.setFixedTime(FRIDAY);
    await open(battle({ calls: "A1,J1" }));
    const game = await saved(page);
    await button(page, "Menu").click();
    await action(page, "daily").click();
    await expect(status(page)).toContainText(/Fri 25 Dec · par \d+/);
    await expect(page.locator("[data-land]")).toHaveCount(9);
    await cell(page, "C1").click();
    await expect(status(page)).toContainText("C-1 is land");
    await page.keyboard.type("a1\n");
    await expect(root(page)).toHaveAttribute("data-shots", "1");

    await page.clock.setFixedTime(new Date(+FRIDAY + 20 * 60_000));
    await page.reload();
    await expect(cell(page, "A1")).toHaveAttribute("data-peg", "miss");
    for (const name of FRIDAYS_FLEET) await cell(page, name).click();
    await phase(page, "over");
    await expect(page.locator(".card")).toContainText(/13 shots.*shooting, lucky sea\.Shots needed, luck aside\d+\.\dDays in a row1/);
    const result = await page.locator("[data-result]").getAttribute("data-result");
    expect(result).toMatch(/^Battleship · Daily challenge no\. 359 · 2026-12-25\nI took 13 shots.* about \d+\.\n[🟦🟥💥\n]+http\S+#\/challenge\/1\.\S+$/u);
    await action(page, "share").click();
    await expect(page.getByText("Copied")).toBeAttached();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(result);

    await action(page, "review").click();
    await expect(page.locator(".coach")).toContainText("shooting, lucky sea");
    await button(page, "Menu").click();
    await expect(action(page, "daily")).toContainText("1 day in a row");
    await expect(action(page, "rank")).toContainText("4 more games to your first rank");
    await action(page, "history").click();
    await expect(page.locator(".dailies")).toContainText(/Fri 25 Dec13 shots · luck aside \d+/);
    await page.goBack();
    await action(page, "daily").click();
    await expect(status(page)).toContainText("Sat 26 Dec");
    expect([await shots(page), await saved(page)]).toEqual([0, game]);
    await playDaily(page);
    await expect(page.locator("[data-result]")).toHaveAttribute("data-result", /2026-12-26.*🔥/su);

    await page.clock.setFixedTime(new Date(+FRIDAY + 25 * 3_600_000));
    await action(page, "previous").click();
    await expect(page.locator("[data-result]")).toHaveAttribute("data-result", /^[^🔥]*2026-12-25[^🔥]*$/u);
    await page.evaluate(() => (location.hash = "#/history"));
    await expect(page.locator(".dailies li")).toHaveCount(2);
    await expect(page.locator(".chart")).toHaveCount(0);
  });
});

test("an earlier day is played outside the streak, and tomorrow is closed", { tag: "@full" }, async ({ page, open }) => {
  await open({}, "#/daily");
  await expect(action(page, "next")).toHaveAttribute("aria-disabled", "true");
  await action(page, "previous").click();
  await expect(status(page)).toContainText("does not count for the streak");
  await playDaily(page);
  await expect(page.locator(".card")).not.toContainText("in a row");
  await page.goto(page.url().replace(/\d{4}(-\d\d-\d\d)$/, "9999-01-01"));
  await expect(page.locator(".notice")).toContainText("not open yet");
});

test("old games give a rank, a chart and positions to practise, and the backup carries them", async ({ page, browser, open, site }) => {
  // The destroyer is hit where it can lie only one way, and is then left alone.
  const calls = winningCalls({ first: ["H9", "J9", "I8"] }).replace(/I10$/, "A10,J2,I10");
  const { record } = entry();
  await open({}, "#/history");
  await importFile(page, backup([entry(0), entry(1), entry(2), entry(3), entry(4, { record: { ...record, calls } })]));
  await expect(page.getByRole("img", { name: /luck aside, went from/ })).toBeVisible();
  await page.waitForFunction(() => JSON.parse(localStorage.getItem("battleship.career")).ratings.length === 5);
  const file = await exportFile(page);

  const elsewhere = await (await browser.newContext({ reducedMotion: "reduce", serviceWorkers: "block" })).newPage();
  await elsewhere.goto(`${site.url}#/history`);
  await importFile(elsewhere, file);
  await expect(elsewhere.locator(".games li")).toHaveCount(5);
  await button(elsewhere, "Menu").click();
  await expect(action(elsewhere, "rank")).toContainText("Your first rank: Deckhand");
  await press(elsewhere, "rank");
  await expect(elsewhere.locator(".ladder [aria-current]")).toContainText("Deckhand");
  await press(elsewhere, "practice");
  await expect(status(elsewhere)).toContainText("one of your games");
  await cell(elsewhere, "I10").click();
  await expect(status(elsewhere)).toContainText(/Yes: I-10.*right beside its hits/);
  await elsewhere.context().close();
});

test("a round of five generated positions explains each wrong answer, and ends", async ({ page, open }) => {
  await open({}, "#/practice");
  await phase(page, "practising");
  await expect(page.locator("h1")).toHaveText("Find a good shot");
  await expect(action(page, "next")).toBeDisabled();
  for (let position = 1; position <= 5; position++) {
    await expect(page.locator("h1")).toHaveText("Find a good shot");
    await expect(page.getByText(`Position ${position} of 5`)).toBeVisible();
    await cell(page, (await untried(page)).at(-1)).click();
    await expect(action(page, "next")).toBeFocused();
    if (!(await page.locator(".chosen.best").count())) {
      await expect(status(page)).toContainText(/[A-J]-\d+ was better.*Cost: /);
      await expect(page.locator(".evidence").first()).toBeVisible();
    }
    await action(page, "next").click();
  }
  await expect(page.locator(".round-end")).toContainText(/[0-5] of 5 right/);
  await action(page, "again").click();
  await expect(page.getByText("Position 1 of 5")).toBeVisible();
});

test("sideways, the open calendar scrolls in its card and moves nothing else", async ({ page, open }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await open(settings({ instant: true }), "#/daily");
  await playDaily(page);
  await page.getByText("Calendar and scores").click();
  expect(await page.evaluate(misfits)).toEqual([]);
});
