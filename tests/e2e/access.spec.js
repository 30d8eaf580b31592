import axe from "axe-core";
import {
  FLEET, action, backup, battle, begin, button, cell, entry, fromTray, importFile, phase, placing, playDaily, press, settings, settled, shots, takeTurn, untried, winningCalls, VOYAGE, playOut,
} from "./support/game.js";
import { expect, test } from "./support/test.js";

const FINISHED = battle({ calls: winningCalls({ first: ["E5", "A1"] }) });
const spoken = (page) => page.locator("#speech p");

/** Each tour calls `check` on every screen that it reaches. */
const TOURS = {
  "the menu and its dialogs": async (page, open, check) => {
    await open({ ...settings({ level: null, sea: "custom", custom: "sea=5x6 land=B2" }), "battleship.game": "damaged" });
    for (const fold of await page.locator("summary").all()) await fold.click();
    await check();
    for (const dialog of ["Settings", "How to play"]) {
      await page.keyboard.press("Escape");
      await button(page, dialog).click();
      await check();
    }
    await button(page, "Keys").click();
    await check();
  },
  placing: async (page, open, check) => {
    await open(placing({ draft: "A1:A5 C3:F3 - - -" }));
    await action(page, "turn").click();
    await check();
  },
  "a battle and its dialogs": async (page, open, check) => {
    await open(battle({ rules: "salvo apart", calls: "A1 I9 I10 F8 H5,B2 D7 A9 F5" }));
    await cell(page, "C3").click();
    await fromTray(page, "odds");
    await press(page, "confirm");
    await page.waitForSelector(".chance");
    await check();
    for (const dialog of ["Log", "Fair play", "Resign"]) {
      if (!(await button(page, dialog).isVisible())) await action(page, "tray").click();
      await button(page, dialog).click();
      await check();
      await page.keyboard.press("Escape");
    }
  },
  "the end, the review and the history": async (page, open, check) => {
    await open(FINISHED, "#/game");
    await check();
    await action(page, "review").click();
    await page.waitForSelector(".costliest");
    await check();
    await action(page, "share").click();
    await check();
    await page.evaluate(() => (location.hash = "#/history"));
    await page.waitForSelector(".games");
    await importFile(page, backup([entry(1), entry(2)]));
    await page.waitForSelector(".notice");
    await check();
  },
  "the adviser": async (page, open, check) => {
    await open(settings({ rules: "salvo", sea: "islands" }), "#/adviser");
    await page.locator("[data-advised]").first().click();
    await action(page, "hit").click();
    await check();
  },
  "the daily and practice": async (page, open, check) => {
    await open({}, "#/daily");
    await check();
    await playDaily(page);
    await check();
    await button(page, "Menu").click();
    await check();
    await press(page, "puzzles", "practice");
    await page.waitForSelector("[data-peg]");
    await cell(page, (await untried(page))[0]).click();
    await page.waitForSelector(".chance");
    await check();
  },
  "weapons, and their lessons": async (page, open, check) => {
    await open(battle({ rules: "armed=2,1", calls: "sonar H5,A9,sonar C3,J1" }));
    await press(page, "torpedo");
    await cell(page, "E2").click();
    await check();
    await button(page, "How to play").click();
    await check();
  },
  "the voyage": async (page, open, check) => {
    await open(VOYAGE, "#/voyage");
    await check();
    await page.locator("[data-mission='2']").click();
    await check();
    await press(page, "play");
    await check();
    await playOut(page);
    await check();
  },
  "a challenge": async (page, open, check) => {
    await open({}, "#/challenge/new");
    await press(page, "shuffle", "start");
    await page.waitForSelector("[data-share]", { state: "attached" });
    await check();
  },
  "the hand-over": async (page, open, check) => {
    await open(battle({ opponent: { friend: { names: ["Ada", ""], face_up: false } } }));
    await check();
    await press(page, "ready");
    await check();
  },
};

const [DESKTOP, SMALL] = [{ width: 1280, height: 800 }, { width: 375, height: 667 }];

for (const [colorScheme, viewport, look] of [["light", DESKTOP, "pegs"], ["dark", SMALL, "pegs"], ["light", SMALL, "paper"], ["light", DESKTOP, "paper"]]) {
  test.describe(`axe, with ${look} from the ${colorScheme} theme at ${viewport.width}px`, () => {
    test.use({ viewport });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(name, { tag: colorScheme === "dark" && /menu|battle/.test(name) ? [] : "@full" }, async ({ page, open }) => {
        const withLook = (items, fragment) => open({ ...items, ...settings({ ...JSON.parse(items["battleship.settings"] ?? "{}"), look }) }, fragment);
        await tour(page, withLook, async () => {
          await expect(page.locator("html")).toHaveAttribute("data-look", look);
          await page.evaluate(axe.source);
          for (const scheme of [colorScheme, colorScheme === "dark" ? "light" : "dark"]) {
            await page.emulateMedia({ colorScheme: scheme });
            const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } }, preload: false, resultTypes: ["violations"] }));
            expect.soft(violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))).toEqual([]);
          }
        });
      });
    }
  });
}

test("each grid is one tab stop, with labelled cells", async ({ page, open }) => {
  await open(battle({ calls: "B2,A1" }));
  const stops = [];
  await button(page, "Menu").focus();
  for (let tab = 0; tab < 3; tab++) {
    await page.keyboard.press("Tab");
    stops.push(await page.evaluate(() => document.activeElement.closest("[data-grid]")?.dataset.grid));
  }
  expect(stops).toEqual(["ocean", "target", undefined]);
  await expect(cell(page, "B2")).toHaveAccessibleName("B-2, hit on the carrier");
  await expect(cell(page, "C3", "ocean")).toHaveAccessibleName("C-3, battleship");
  await expect(cell(page, "C3")).toHaveAccessibleName("C-3, empty");
});

test("every shot is announced once, and none again after a reload", async ({ page, open }) => {
  await open(battle({ rules: "salvo" }));
  await takeTurn(page);
  await settled(page, 9);
  await expect(spoken(page).filter({ hasText: "fired at" })).toHaveCount(10);
  await expect(spoken(page).filter({ hasText: "You fired at A-3: miss." })).toHaveCount(1);
  await expect(spoken(page).last()).toHaveText(/^Your turn/);
  await page.reload();
  await phase(page, "aiming");
  await expect(spoken(page)).toHaveCount(0);
});

test("keys read out a row, both fleets and the last turn", async ({ page, open }) => {
  await open(battle({ calls: "B2,A9,B7,B9" }));
  await cell(page, "B5").focus();
  for (const [key, words] of [
    ["r", "Row B: 2 hit on the carrier; 7 miss; the rest are empty."],
    ["s", /^Enemy waters: Carrier, 5 cells, 1 hit; .* Your fleet: .*Destroyer, A-9 to B-9, sunk\.$/],
    ["l", "You fired at B-7: miss. The Captain fired at B-9: sank the destroyer. Your turn"],
  ]) {
    await page.keyboard.press(key);
    await expect(spoken(page).last()).toHaveText(words);
  }
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Read out the row");
  await page.keyboard.press("Escape");
  await expect(cell(page, "B5")).toBeFocused();
});

test("the focus is never lost, and dialogs return it", async ({ page, open }) => {
  await open(settings({ instant: true }));
  const enter = async (locator) => {
    await locator.focus();
    await page.keyboard.press("Enter");
    await expect(page.locator("body :focus")).toHaveCount(1);
  };
  await enter(button(page, "Settings"));
  await enter(action(page, "close"));
  await expect(button(page, "Settings")).toBeFocused();
  for (const name of ["play", "shuffle", "start", "resign", "confirm", "review"]) await enter(action(page, name));
  await enter(button(page, "Menu"));
  for (const name of ["history", "delete", "confirm"]) await enter(action(page, name));
  await expect(page.locator(".empty")).toBeVisible();
  await expect(page.locator("h1")).toBeFocused();
});

test("in forced colours the pegs keep their colours", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(battle({ calls: "B2,A1,A1,J1" }));
  const peg = (name) => cell(page, name).evaluate((it) => getComputedStyle(it, "::before").backgroundImage);
  expect(await peg("B2")).toContain("196, 29, 20");
  expect(await peg("A1")).toContain("255, 255, 255");
});

test.describe("in a Danish browser", () => {
  test.use({ locale: "da-DK" });

  test("the page speaks Danish until English is chosen", async ({ page, open }) => {
    await open(battle({ calls: "E8,A1" }));
    await expect(page.locator("html")).toHaveAttribute("lang", "da");
    await expect(page.locator(".status")).toContainText("Kaptajnen skød på A-1: ramte hangarskibet.");
    await button(page, "Indstillinger").click();
    await page.getByLabel("English").check();
    await page.reload();
    await expect(page.locator("h1")).toHaveText("Your turn");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("the coin, a miss, a hit, a sinking and the result each have a sound, and mute is remembered", { tag: "@full" }, async ({ page, open }) => {
  await page.addInitScript(() => {
    window.heard = [];
    window.AudioContext = class extends AudioContext {
      opened = (window.audioIsOpen = true);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      window.heard.push(this.buffer.length);
      return start.call(this, time);
    };
  });
  const opponent = { friend: { names: ["", ""], face_up: true } };
  const stage = { placing: { rules: "", draft: FLEET, first: FLEET } };
  const game = { ...JSON.parse(placing({ opponent })["battleship.game"]), stage };
  await open({ "battleship.game": JSON.stringify(game), ...settings({ instant: true }) });
  const heard = () => page.evaluate(() => window.heard.splice(0).join());
  const sounds = new Set();
  await action(page, "ready").click();
  await page.waitForFunction(() => window.audioIsOpen);
  for (const steps of [["start"], ["J1"], ["A9"], ["J2"], ["B9"], ["resign", "confirm"]]) {
    for (const step of steps) {
      const before = await shots(page);
      await (/\d/.test(step) ? cell(page, step) : action(page, step)).click();
      if (/\d/.test(step)) await settled(page, before);
    }
    await page.waitForFunction(() => window.heard.length > 0);
    sounds.add(await heard());
  }
  expect(sounds.size).toBe(5);
  await page.keyboard.press("m");
  await expect(action(page, "mute")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await button(page, "Menu").click();
  await begin(page);
  await phase(page, "aiming");
  expect(await heard()).toBe("");
});
