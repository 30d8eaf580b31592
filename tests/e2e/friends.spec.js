import { action, cell, phase, root, settings, shots, takeTurn } from "./support/game.js";
import { expect, test } from "./support/test.js";

const MARKUP = "<img src=x onerror=alert(1)>";

async function expectNoFleet(page) {
  await phase(page, "handover");
  await expect(page.locator("[data-ship], [data-at], [data-cell]")).toHaveCount(0);
  expect(await page.evaluate(() => document.body.textContent)).not.toMatch(/[A-J]-\d+ to /);
}

async function placeBoth(page) {
  await action(page, "play").click();
  await action(page, "shuffle").click();
  await page.locator("[data-ship=destroyer]").click();
  await action(page, "start").click();
  await expectNoFleet(page);
  await page.reload();
  await expectNoFleet(page);
  await action(page, "ready").click();
  await expect(page.locator("[data-at]")).toHaveCount(0);
  await action(page, "shuffle").click();
  await action(page, "start").click();
}

test("two friends play a whole game of Salvo behind hand-overs, with names that stay text", { tag: "@full" }, async ({ page, open }) => {
  await open(settings({ instant: true, rules: "salvo" }));
  await page.locator("[value=friend]").check();
  await page.getByLabel("Player 1’s name").fill(MARKUP);
  await placeBoth(page);
  const fleets = new Map();
  for (;;) {
    await expectNoFleet(page);
    const player = await page.locator("h1").innerText();
    await action(page, "ready").click();
    await phase(page, "aiming");
    const fleet = await page.$$eval("[data-grid=ocean] [data-at]", (ships) => ships.map((it) => it.dataset.at).join());
    expect(fleets.get(player) ?? fleet).toBe(fleet);
    fleets.set(player, fleet);
    const before = await takeTurn(page);
    const now = await phase(page, "waiting", "over");
    expect(await shots(page)).toBeGreaterThan(before);
    if (now === "over") break;
    await action(page, "pass").click();
  }
  expect([...fleets.keys()].sort()).toEqual([`Hand over to ${MARKUP}`, "Hand over to Player 2"]);
  expect(new Set(fleets.values()).size).toBe(2);
  await expect(page.locator("[data-ship]")).toHaveCount(10);
  await expect(page.locator("img, [data-seal]")).toHaveCount(0);
});

test("a reload in battle lands on the hand-over", async ({ page, open }) => {
  await open(settings({ level: null }));
  await placeBoth(page);
  await action(page, "ready").click();
  await expect(cell(page, "A1")).toBeFocused();
  await page.keyboard.down("Enter");
  await expect(action(page, "pass")).toBeFocused();
  // The key is still held, and repeats.
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(cell(page, "A1")).toHaveAttribute("data-peg");
  await page.reload();
  await expectNoFleet(page);
  await expect(root(page)).toHaveAttribute("data-shots", "1");
});

test("a move in another tab leaves no word of the fleet behind the hand-over", async ({ page, context, open, site }) => {
  await open(settings({ level: null }));
  for (const name of ["play", "shuffle"]) await action(page, name).click();
  await page.locator("[data-ship=destroyer]").click();
  await expect(page.locator("#speech")).toContainText("was turned");
  const other = await context.newPage();
  await other.goto(site.url);
  for (const name of ["ready", "start"]) await action(other, name).click();
  await expectNoFleet(page);
});

test("face up, only the two target grids show and the turn passes by itself", async ({ page, open }) => {
  await open(settings({ level: null }));
  await page.getByLabel("Play face up").check();
  await placeBoth(page);
  const players = [];
  for (const turn of [1, 2]) {
    await phase(page, "aiming");
    await expect(page.locator("[data-grid=target] :focus")).toHaveCount(1);
    players.push(await page.locator("h1").innerText());
    await cell(page, "A1").click();
    await expect(page.locator("[data-peg]")).toHaveCount(turn);
    await expect(page.locator("[data-ship]")).toHaveCount(0);
  }
  expect(players.sort()).toEqual(["Player 1’s turn", "Player 2’s turn"]);
  await expect(page.locator("[data-cell]")).toHaveCount(200);
});
