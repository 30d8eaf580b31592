import { createHash } from "node:crypto";
import {
  PAPER, action, battle, begin, button, cell, centre, exportFile, gripOf, importFile, notice, phase, placing, playOut, press, root, saved, settings, settled, shots, status, takeTurn, unfold,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const PRESETS = { paper: [100, 10], armada: [100, 10], pocket8: [64, 7], pocket9: [81, 8], pond: [36, 3], islands: [100, 5] };

async function choose(page, sea) {
  await unfold(page);
  await page.locator(`[name=sea][value=${sea}]`).check();
}

test("each preset sets its rules, shuffles, and is fired at by the Admiral", { tag: "@full" }, async ({ page, open }) => {
  await open(settings({ instant: true, level: "admiral" }));
  for (const [sea, [cells, ships]] of Object.entries(PRESETS)) {
    await choose(page, sea);
    await expect(page.locator("[name=house]:checked")).toHaveCount(["pond", "islands"].includes(sea) ? 0 : 3);
    await begin(page);
    await phase(page, "aiming");
    await expect(page.locator("[data-grid=target] [data-cell]")).toHaveCount(cells);
    await expect(page.locator("[data-grid=ocean] [data-at]")).toHaveCount(ships);
    expect((await page.locator("[data-land]").count()) > 0).toBe(sea === "islands");
    await settled(page, await takeTurn(page));
    await press(page, "resign", "confirm");
    await button(page, "Menu").click();
  }
  await action(page, "history").click();
  await page.getByLabel("Sea and fleet").selectOption("Pond");
  await expect(page.locator(".games li")).toHaveText([/Pond · against the Admiral/]);
  await expect(page.locator(".heat-map")).toHaveCount(0);
  await expect(notice(page)).toHaveCount(0);
});

test("a custom setup says at once whether it fits, and is played, sealed, reviewed, shared and backed up", { tag: "@full" }, async ({ page, open }) => {
  await open(settings({ instant: true, rules: "salvo", custom: "apart" }));
  await choose(page, "custom");
  const step = async (name, times = 1) => {
    for (let done = 0; done < times; done++) await button(page, name).click();
  };
  await step("Rows: one fewer", 5);
  await step("Columns: one fewer", 4);
  await expect(button(page, "Rows: one fewer")).toBeDisabled();
  await expect(page.locator(".fit")).toContainText("cannot fit");
  await action(page, "play").click();
  await expect(notice(page)).toContainText("cannot fit");
  for (const ship of ["Carrier", "Battleship", "Submarine"]) await step(`${ship}: one fewer`);
  await step("Boat: one more", 2);
  for (const name of ["B2", "E6", "A1", "A1"]) await cell(page, name, "chart").click();
  await expect(page.locator(".fit")).toHaveText("The fleet fits.");
  await page.reload();
  await begin(page);
  expect((await saved(page)).stage.battle.record.rules).toBe("salvo apart sea=5x6 land=B2,E6 fleet=cruiser,destroyer,boat*2");
  await phase(page, "aiming");
  await cell(page, "B2").click();
  await expect(status(page)).toContainText("B-2 is land");
  const seal = await root(page).getAttribute("data-seal");
  await playOut(page);
  expect(createHash("sha256").update(await root(page).getAttribute("data-sealed")).digest("hex")).toBe(seal);
  await press(page, "review", "share");
  await page.goto(await page.locator("[data-share]").getAttribute("data-share"));
  await expect(page.locator(".coach h2")).toBeVisible();
  await press(page, "first");
  await expect(page.locator(".chance")).toHaveCount(28);
  await page.evaluate(() => (location.hash = "#/history"));
  const file = await exportFile(page);
  await press(page, "delete-all", "confirm");
  await expect(page.locator(".empty")).toBeVisible();
  await importFile(page, file);
  await expect(page.locator(".games li")).toHaveText([/5×6 with 4 ships/]);
});

test("under apart, a held ship shows where it may not go, and the rest can be placed", async ({ page, open }) => {
  await open(placing({ rules: PAPER.rules, draft: `A1:A4 ${"- ".repeat(9)}` }));
  const [from, to] = [await centre(page.locator("[data-ship=boat]").last()), await centre(cell(page, "J10", "ocean"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  expect(await page.$$eval(".water", (cells) => cells.map((it) => it.dataset.cell))).toEqual(["A5", "B1", "B2", "B3", "B4", "B5"]);
  await page.mouse.up();
  await action(page, "complete").click();
  expect((await saved(page)).stage.placing.draft).toMatch(/^A1:A4 [^-]+ J10:J10$/);
});

test("on a small sea the cells are larger, and a dragged ship lands under the pointer", async ({ page, open }) => {
  await open(placing({ rules: "sea=5x6 fleet=carrier", draft: "-" }));
  const sea = await page.locator(".sea").boundingBox();
  expect(sea.width).toBeGreaterThan(500);
  const [from, to] = [await gripOf(page, "carrier", 4), await centre(cell(page, "E6", "ocean"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  await expect(page.locator("[data-ship]")).toHaveAttribute("data-at", "E2:E6");
});

test("twins are counted and read out, and the odds work on squared paper", async ({ page, open }) => {
  await open(battle({ ...PAPER, calls: "E4" }));
  await expect(page.locator("[data-grid=target] [data-ship=boat]")).toHaveAttribute("data-at", "E4:E4");
  await page.keyboard.press("s");
  await expect(page.locator("#speech p").last()).toContainText("Boat, 1 cell, 3 of 4 afloat.");
  await press(page, "odds", "confirm");
  await expect(cell(page, "E5")).toHaveAttribute("data-chance", "0.0");
  await expect(cell(page, "A1")).toHaveText(/^~?\d\d$/);
});

test.describe("the adviser", () => {
  const enter = async (page, name, answer) => {
    await cell(page, name).click();
    await action(page, answer).click();
  };

  test("follows a game, refuses the impossible, is corrected, and survives a reload", async ({ page, open }) => {
    await open({ ...battle({ calls: "A1,J1" }), ...settings({ sea: "pond" }) }, "#/adviser");
    const game = await saved(page);
    await phase(page, "advising");
    await expect(page.locator("[data-advised]")).toHaveCount(1);
    expect(Number(await cell(page, "A1").getAttribute("data-chance"))).toBeCloseTo(6782 / 56824, 9);
    await enter(page, "A1", "hit");
    await action(page, "destroyer").click();
    await enter(page, "A2", "miss");
    await expect(page.locator("[data-advised]")).toHaveAttribute("data-cell", "B1");
    await enter(page, "B1", "miss");
    await expect(status(page)).toContainText("That cannot be");
    await action(page, "sunk").click();
    await expect(page.locator("[data-ship=destroyer]")).toHaveAttribute("data-at", "A1:B1");
    await page.reload();
    await enter(page, "A2", "erase");
    await expect(cell(page, "A2")).not.toHaveAttribute("data-peg");
    await press(page, "restart", "confirm", "undo", "undo");
    expect([await shots(page), await saved(page)]).toEqual([3, game]);
  });

  test("opens from the menu, advises a whole salvo, and works by keyboard and offline", async ({ page, context, open }) => {
    await open(settings({ rules: "salvo" }));
    await page.getByText("Ready to play offline").waitFor();
    await context.setOffline(true);
    await page.reload();
    await action(page, "adviser").click();
    await expect(page.locator("[data-advised]")).toHaveCount(5);
    for (const key of ["Enter", "1", "ArrowRight", "Enter", "2", "Tab", "Enter"]) await page.keyboard.press(key);
    await expect(cell(page, "A1")).toHaveAttribute("data-peg", "miss");
    await expect(cell(page, "A2")).toHaveAccessibleName("A-2, hit on the battleship");
    await expect(cell(page, "A2")).toBeFocused();
  });
});

test("a stepper at its limit keeps the focus, and a smaller sea forgets no land", async ({ page, open }) => {
  await open(settings({ sea: "custom", custom: "land=J5" }));
  await choose(page, "custom");
  const [fewer, more] = await page.getByRole("group", { name: "Rows" }).getByRole("button").all();
  await fewer.click();
  await expect(page.locator(".custom [data-land]")).toHaveCount(0);
  await more.click();
  await expect(more).toBeDisabled();
  await expect(more).toBeFocused();
  await expect(page.locator(".custom [data-land]")).toHaveAttribute("data-cell", "J5");
});
