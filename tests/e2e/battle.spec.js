import { createHash } from "node:crypto";
import {
  ENEMY, FLEET, action, battle, begin, cell, phase, placing, playOut, root, saved, settings, settled, shots, status, takeTurn, untried, winningCalls,
} from "./support/game.js";
import { PHONE, expect, test } from "./support/test.js";

const INSTANT = settings({ instant: true });
const hulls = (page, grid) => page.locator(`[data-grid=${grid}] [data-ship]`);

async function type(page, call) {
  await page.keyboard.type(call);
  await page.keyboard.press("Enter");
}

test("a first visit offers Classic against the Captain, and remembers other choices", async ({ page, open }) => {
  await open();
  const chosen = () => page.$$eval("input:checked", (inputs) => inputs.map((input) => input.value));
  expect(await chosen()).toEqual(["captain", "classic", "classic"]);
  await expect(page.locator("[name=house][value=apart]")).toBeHidden();
  await page.getByText("Change the game").click();
  await page.getByText("House rules").click();
  for (const value of ["apart", "again", "admiral", "salvo"]) await page.locator(`input[value=${value}]`).check();
  await expect(page.locator("[value=again]")).toBeDisabled();
  await page.reload();
  await phase(page, "menu");
  expect(await chosen()).toEqual(["admiral", "salvo", "classic", "apart"]);
  await page.getByText("Change the game").click();
  await page.locator("[name=mode][value=classic]").check();
  expect(await chosen()).toEqual(["admiral", "classic", "classic", "apart", "again"]);
});

test("three clicks and a coin flip reach a battle", async ({ page, open }) => {
  await open();
  await begin(page);
  await expect(page.locator(".toss:has(.coin)")).toContainText("won the coin flip");
  await phase(page, "aiming");
  await expect(status(page)).toContainText("Pick a cell");
  await expect(hulls(page, "ocean")).toHaveCount(5);
  await expect(hulls(page, "target")).toHaveCount(0);
});

for (const [rules, level] of [["", "captain"], ["salvo", "admiral"], ["apart unnamed again", "cadet"]]) {
  test(`a whole game of "${rules || "classic"}" against the ${level}, with a seal that holds`, { tag: rules ? "@full" : [] }, async ({ page, open }) => {
    await open(settings({ instant: true, rules, level }));
    await begin(page);
    const seal = await root(page).getAttribute("data-seal");
    await expect(page.locator("[data-sealed]")).toHaveCount(0);
    await playOut(page);
    await expect(page.locator("h1")).toHaveText(/ won$/);
    await expect(status(page)).toContainText(/You: \d+ shots, \d+% hits/);
    await expect(page.locator("[data-peg]")).toHaveCount(await shots(page));
    const fleet = await hulls(page, "target").evaluateAll((ships) => ships.map((it) => it.dataset.at).join(" "));
    const sealed = await root(page).getAttribute("data-sealed");
    expect(sealed).toMatch(new RegExp(`^${fleet} [0-9a-f]{32}$`));
    expect(createHash("sha256").update(sealed).digest("hex")).toBe(seal);
    await action(page, "rematch").click();
    await phase(page, "placing");
    expect((await saved(page)).stage.placing.rules).toBe(rules);
  });
}

test("a hit names its ship, a wreck is drawn, the last shots are ringed and the log has them all", async ({ page, open }) => {
  await open(battle());
  await cell(page, "I9").click();
  await expect(status(page)).toContainText("I-9: hit on the destroyer");
  await expect(cell(page, "I9").locator("use")).toHaveAttribute("href", "#emblem-destroyer");
  await settled(page, 1);
  await cell(page, "I10").click();
  await expect(hulls(page, "target")).toHaveAttribute("data-at", "I9:I10");
  await settled(page, 3);
  await expect(page.locator(".latest")).toHaveCount(2);
  await expect(cell(page, "I10")).toHaveClass(/latest/);
  await action(page, "log").click();
  await expect(page.locator("dialog li")).toHaveCount(4);
  await expect(page.locator("dialog li").nth(1)).toContainText("I-10: sank the destroyer");
});

test("a salvo is aimed and un-aimed, and Fire waits for all of it", async ({ page, open }) => {
  await open(battle({ rules: "salvo" }));
  for (const name of ["A1", "B2", "C3", "B2", "D4", "E5"]) await cell(page, name).click();
  await expect(action(page, "fire")).toHaveText("Fire · 4 of 5");
  await expect(action(page, "fire")).toBeDisabled();
  await cell(page, "B3").click();
  await cell(page, "J10").click();
  await expect(status(page)).toContainText("You have only 5 shots");
  await action(page, "fire").click();
  await settled(page, 9);
  await expect(page.locator(".latest")).toHaveCount(10);
  await expect(status(page)).toContainText("A-1, C-3, D-4, E-5: miss · B-3: hit on the carrier");
  await expect(page.locator("[data-aimed]")).toHaveCount(0);
});

test("calls are typed as people spell them, and a bad one costs nothing", async ({ page, open }) => {
  await open({ ...battle(), ...INSTANT });
  for (const [call, name] of [["H-6", "H6"], ["h7", "H7"], ["A - 9", "A9"], ["10j", "J10"]]) {
    const before = await shots(page);
    await type(page, call);
    await expect(cell(page, name)).toHaveAttribute("data-peg");
    await settled(page, before);
    await expect(page.getByLabel("Type a call")).toHaveValue("");
  }
  for (const [call, why] of [["K4", "off the grid"], ["h6", "already been called"], ["<b>", "“<b>” is not a cell"], ["a1 a2", "takes 1 shot"]]) {
    await type(page, call);
    await expect(status(page)).toContainText(why);
  }
  expect(await shots(page)).toBe(8);
});

test("a salvo is typed at once, or aimed and fired by keys", async ({ page, open }) => {
  await open({ ...battle({ rules: "salvo" }), ...INSTANT });
  await type(page, "j4, j5 j6 j7 j4");
  await expect(status(page)).toContainText("J-4 is in the salvo twice");
  await type(page, "j4, j5 6J J - 7 j8");
  await settled(page, 5);
  await expect(cell(page, "J8")).toBeFocused();
  await page.keyboard.press("PageUp");
  await page.keyboard.press("Home");
  const due = Number((await action(page, "fire").innerText()).at(-1));
  for (let aimed = 0; aimed < due; aimed++) {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  }
  await expect(action(page, "fire")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(cell(page, "A2")).toHaveAttribute("data-peg", "miss");
  await expect(cell(page, `A${due + 1}`)).toBeFocused();
});

test("a second Enter after a typed call fires nothing, the read-out keys work, and Fire sends a typed call", async ({ page, open }) => {
  await open({ ...battle({ rules: "again" }), ...INSTANT });
  await type(page, "b2");
  await expect(page.locator("h1")).toHaveText("A hit: fire again");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("B-2 has already been called");
  expect(await shots(page)).toBe(1);
  await page.keyboard.press("l");
  await expect(page.locator("#speech p").last()).toContainText("You fired at B-2");
  await page.getByLabel("Type a call").fill("B3");
  await action(page, "fire").click();
  await expect(cell(page, "B3")).toHaveAttribute("data-peg", "hit");
  await expect(page.getByLabel("Type a call")).toHaveValue("");
});

test("the second half of a double click neither fires nor starts a rematch", async ({ page, open }) => {
  await open(battle({ calls: winningCalls({ left: 1 }) }));
  await action(page, "resign").click();
  await action(page, "cancel").dblclick({ delay: 30 });
  await page.getByLabel("Type a call").fill("I10");
  await action(page, "fire").dblclick({ delay: 30 });
  await expect(status(page)).toContainText("You: 17 shots");
});

test("a whole game is played by keyboard alone", async ({ page, open }) => {
  await open(INSTANT);
  const activate = async (name) => {
    while (!(await action(page, name).evaluate((button) => button === document.activeElement))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  for (const [name, then] of [["play", "h1:focus"], ["shuffle", "[data-at]"], ["start", "[data-cell]:focus"]]) {
    await activate(name);
    await page.waitForSelector(then);
  }
  await phase(page, "aiming");
  for (let turn = 0; ; turn++) {
    const before = await shots(page);
    await page.keyboard.press("Enter");
    if ((await settled(page, before)) === "over") break;
    for (const key of turn % 10 === 9 ? ["Home", "ArrowDown"] : ["ArrowRight"]) await page.keyboard.press(key);
  }
  await expect(page.locator("h1")).toBeFocused();
  await activate("rematch");
  await phase(page, "placing");
});

test("resigning and leaving for a new game both ask first", async ({ page, open }) => {
  await open(battle({ calls: "A1,J1" }));
  await page.getByRole("button", { name: "Menu" }).click();
  await action(page, "play").click();
  await action(page, "cancel").click();
  await action(page, "continue").click();
  await action(page, "resign").click();
  await page.keyboard.press("Escape");
  await expect(root(page)).toHaveAttribute("data-phase", "aiming");
  await action(page, "resign").click();
  await action(page, "confirm").click();
  await expect(status(page)).toContainText("You resigned");
  await expect(hulls(page, "target")).toHaveCount(5);
});

test("a reload at any moment loses and doubles nothing", async ({ page, open }) => {
  await open(battle({ rules: "salvo" }));
  await cell(page, "A1").click();
  await page.reload();
  await expect(page.locator("[data-aimed]")).toHaveAttribute("data-cell", "A1");
  // Stopping the clock holds the salvo after its first peg.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await takeTurn(page);
  await expect(root(page)).toHaveAttribute("data-shots", "1");
  await page.reload();
  await page.clock.resume();
  await settled(page, 9);
  expect(await shots(page)).toBe(10);
  expect((await untried(page))[0]).toBe("A6");
});

test("a reload while the computer is due, or after the end, shows the same game", async ({ page, open }) => {
  await open(battle({ calls: winningCalls({ left: 1 }).replace(/,\w+$/, "") }));
  await phase(page, "aiming");
  expect(await shots(page)).toBe(32);
  await cell(page, "I10").click();
  await page.reload();
  await expect(page.locator("h1")).toHaveText("You won");
  await expect(root(page)).toHaveAttribute("data-sealed", new RegExp(`^${ENEMY}`));
  expect(await shots(page)).toBe(33);
});

test("no two games open alike", { tag: "@full" }, async ({ page, open }) => {
  await open(settings({ instant: true, rules: "salvo", level: "admiral", admiral_learns: false }));
  const openings = new Set();
  await action(page, "play").click();
  for (let game = 0; game < 4; game++) {
    await action(page, "shuffle").click();
    await action(page, "start").click();
    await phase(page, "aiming");
    await settled(page, await takeTurn(page));
    const { fleets, calls, starter } = (await saved(page)).stage.battle.record;
    openings.add(fleets[1]).add(calls.split(",")[starter === "two" ? 0 : 1]);
    for (const name of ["resign", "confirm", "rematch"]) await action(page, name).click();
  }
  expect(openings.size).toBe(8);
});

test("How to play opens over placing, and leaves it as it was", async ({ page, open }) => {
  await open(placing({ draft: FLEET }));
  await page.getByRole("button", { name: "How to play" }).click();
  await expect(page.locator("dialog[open] li svg")).toHaveCount(4);
  await page.keyboard.press("r");
  await page.mouse.click(2, 2);
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  expect((await saved(page)).stage.placing.draft).toBe(FLEET);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap aims and the second fires, unless that is turned off", async ({ page, open }) => {
    await open({ ...battle(), ...INSTANT });
    await cell(page, "A1").tap();
    await cell(page, "A2").tap();
    await expect(page.locator("[data-aimed]")).toHaveAttribute("data-cell", "A2");
    await cell(page, "A2").tap();
    await settled(page, 1);
    await page.getByRole("button", { name: "Settings" }).tap();
    await page.getByLabel("Aim before firing").uncheck();
    await action(page, "close").tap();
    await cell(page, "A3").tap();
    await settled(page, 3);
  });

  test("a whole game of Salvo is played by touch", async ({ page, open }) => {
    await open(settings({ instant: true, rules: "salvo" }));
    await begin(page);
    await playOut(page, ({ x, y }) => page.touchscreen.tap(x, y));
    await expect(action(page, "rematch")).toBeInViewport({ ratio: 1 });
  });
});
