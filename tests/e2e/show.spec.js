// The animations, the result card and sharing.
import { FLEET, action, battle, cell, centre, fromTray, phase, root, settings, settled, shots, status, winningCalls } from "./support/game.js";
import { PHONE, expect, test } from "./support/test.js";

const LAST_SHOT = battle({ calls: winningCalls({ left: 1 }) });
const running = (page) => page.evaluate(() => document.getAnimations().map((it) => it.animationName).filter(Boolean));
const boxes = (page) => page.$$eval("[data-grid]", (grids) => grids.map((grid) => JSON.stringify(grid.getBoundingClientRect())));

/** Stops every pause and animation where it starts, so that only a tap can end them. */
const freeze = (page) =>
  page.evaluate(() => {
    const [later, now] = [setTimeout, performance.now()];
    performance.now = () => now;
    window.setTimeout = (task, wait) => later(task, wait > 150 ? 1e9 : wait);
    const moves = (it) => it.playState === "running" && it.animationName !== "unstyled";
    new MutationObserver(() => document.getAnimations().filter(moves).forEach((it) => it.pause())).observe(document.body, { subtree: true, childList: true });
  });

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a shot is in the page as soon as it is clicked, flies and names its ship, and a tap hurries the reply", async ({ page, open }) => {
    await open(battle());
    await freeze(page);
    const atOnce = await cell(page, "B2").evaluate((target) => {
      target.click();
      return [target.dataset.peg, document.querySelector("[data-phase]").dataset.phase];
    });
    expect(atOnce).toEqual(["hit", "waiting"]);
    await expect(page.locator(".callout")).toHaveText("Carrier");
    await expect.poll(() => running(page)).toEqual(expect.arrayContaining(["fly", "blast", "smoke", expect.stringMatching(/^shake/)]));
    await expect(cell(page, "B2").locator("use")).toHaveAttribute("href", "#emblem-carrier");
    await page.waitForFunction(() => JSON.parse(localStorage.getItem("battleship.game")).stage.battle.record.calls.includes(","));
    const { x, y } = await centre(cell(page, "H6"));
    await page.mouse.click(x, y);
    await phase(page, "aiming");
    expect(await shots(page)).toBe(2);
    await expect(page.locator("[data-grid=ocean] .reticle")).toHaveCount(1);
    await expect(page.locator(".refusal")).toHaveCount(0);
  });

  test("a ship shows no sign of sinking until the shell lands", async ({ page, open }) => {
    await open(battle({ rules: "apart", calls: "I9,J1" }));
    await freeze(page);
    const look = () =>
      page.evaluate(() => {
        const style = (name, part, pseudo) => getComputedStyle(document.querySelector(`[data-grid=target] [data-cell=${name}] ${part}`), pseudo);
        const water = style("H9", "", "::before");
        return { emblem: style("I9", ".emblem").opacity, peg: style("I9", "", "::before").top, marked: water.content !== "none" && water.opacity === "1" };
      });
    const before = await look();
    await cell(page, "I10").click();
    await expect(cell(page, "I10")).toHaveAttribute("data-peg", "hit");
    expect(await look()).toEqual(before);
    await page.evaluate(() => document.getAnimations().forEach((it) => it.finish()));
    expect(await look()).toMatchObject({ emblem: "0", marked: true });
  });

  test("the result waits for the last ship to sink, and a tap on Fire hurries it and starts no rematch", async ({ page, open }) => {
    await page.setViewportSize(PHONE.viewport);
    await page.clock.install();
    await open(LAST_SHOT);
    await page.clock.pauseAt(Date.now() + 600_000);
    await freeze(page);
    const { x, y } = await centre(action(page, "fire"));
    await cell(page, "I10").click();
    await expect(page.locator(".callout.fatal")).toHaveText("Destroyer sunk!");
    expect(await running(page)).toContain("founder");
    await expect(page.locator(".card, [data-action=rematch], [data-share]")).toHaveCount(0);
    await expect(status(page)).not.toContainText("won");
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1, configurable: true }));
    await page.mouse.dblclick(x + 40, y);
    await expect(page.locator(".card .bunting")).toBeAttached();
    await page.keyboard.press("Escape");
    await expect(page.locator(".card")).toHaveCount(0);
    await phase(page, "over");
  });

  for (const [where, calls, last] of [["in mid-sea", "E6,J1,G6,J2", "F6"], ["at the top", "A1,J1,C1,J2", "B1"]]) {
    test(`a sinking's name keeps clear of a wreck ${where}`, async ({ page, open }) => {
      await open({ ...battle({ calls, fleets: [FLEET, "A5:A9 C5:C8 A1:C1 E6:G6 J9:J10"] }), ...settings({ instant: true }) });
      await cell(page, last).click();
      const [name, wreck] = await Promise.all([".callout.fatal", ".wreck"].map((it) => page.locator(`[data-grid=target] ${it}`).boundingBox()));
      expect(name.y + name.height <= wreck.y || name.y >= wreck.y + wreck.height).toBe(true);
    });
  }

  test("instant replies move nothing, and still name the ship", async ({ page, open }) => {
    await open({ ...battle(), ...settings({ instant: true }) });
    await freeze(page);
    await cell(page, "B2").click();
    await settled(page, 1);
    expect([...new Set(await running(page))]).toEqual(["linger"]);
    await expect(page.locator("[data-grid=target] .callout")).toHaveCSS("opacity", "1");
  });
});

test("the card has the margin and the luck-free figure, is put aside, and shares a picture", async ({ page, open }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files: [file] }) => (window.shared = { url, type: file.type, width: (await createImageBitmap(file)).width });
  });
  await open(LAST_SHOT);
  const before = await boxes(page);
  await cell(page, "I10").click();
  await expect(page.locator(".card")).toContainText(/Victory.*shooting, lucky sea\.The Captain was 17 hits short.*Shots17Shots needed, luck aside\d+\.\d/);
  await action(page, "aside").click();
  await expect(page.locator(".card")).toHaveCount(0);
  await expect(action(page, "result")).toBeFocused();
  expect(await boxes(page)).toEqual(before);
  await action(page, "share").click();
  const url = await page.locator("[data-share]").getAttribute("data-share");
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ url, type: "image/png", width: 1200 });
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the grids hold still through a wordy salvo, and the extras are a tap away", async ({ page, open }) => {
    await open({ ...battle({ rules: "salvo" }), ...settings({ instant: true }) });
    const before = await boxes(page);
    await expect(action(page, "mute")).toBeVisible();
    await expect(action(page, "log")).toBeHidden();
    await action(page, "tray").tap();
    await page.getByLabel("Type a call").fill("B2 D1 J1 E8 I9");
    await action(page, "fire").tap();
    await expect(root(page)).toHaveAttribute("data-shots", "10");
    await expect(status(page)).toContainText("hit on the destroyer");
    expect(await boxes(page)).toEqual(before);
    await expect(action(page, "log")).toBeHidden();
    await fromTray(page, "log");
    await expect(page.locator(".log li")).toHaveCount(2);
  });
});
