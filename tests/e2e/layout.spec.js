import { DOZEN, FLEET, PAPER, POND, action, battle, cell, placing, settings, winningCalls } from "./support/game.js";
import { misfits, misfitsAtEverySize } from "./support/layout.js";
import { expect, test } from "./support/test.js";

const LONG_NAMES = { friend: { names: ["W".repeat(40), "M".repeat(40)], face_up: true } };
const SCREENS = {
  "an empty grid": placing(),
  "a full grid": placing({ draft: FLEET }),
  classic: battle({ calls: "E8,A9,F8,B9" }),
  "the wordiest salvo": battle({ rules: "salvo", opponent: { computer: "admiral" }, calls: "B2 D1 J1 E8 I9,A1 C3 J10 E6 A9" }),
  "face up with long names": battle({ opponent: LONG_NAMES, calls: "E8,A9" }),
  "the end": battle({ calls: winningCalls() }),
  "twelve ships in the dock": placing({ rules: DOZEN.rules, draft: "- ".repeat(12) }),
  "a salvo of twelve": battle({ ...DOZEN, calls: "A1 B1 C1 D1 E1 F1 G1 H1 I1 A9 J9 J10,A1 B1 C1 D1 E1 F1 G1 H1 I1 A9 J9" }),
  "squared paper": battle({ ...PAPER, calls: "E4,A1,J1,E4,J1" }),
  "the pond": battle(POND),
  "the adviser": settings({ rules: DOZEN.rules.split(" ")[0], sea: "custom", custom: DOZEN.rules }),
};
const QUICK = ["a full grid", "the wordiest salvo", "the end", "the adviser"];

for (const language of ["en", "da"]) {
  for (const [screen, items] of Object.entries(SCREENS)) {
    test(`${screen} fits every screen size (${language})`, { tag: language === "en" && QUICK.includes(screen) ? [] : "@full" }, async ({ page, open }) => {
      const chosen = JSON.parse(items["battleship.settings"] ?? "{}");
      await open({ ...items, ...settings({ ...chosen, language }) }, chosen.sea ? "#/adviser" : "#/game");
      const faults = await misfitsAtEverySize(page);
      expect(faults).toEqual([]);
    });
  }

  test(`the menu, review and history never scroll sideways (${language})`, { tag: language === "en" ? [] : "@full" }, async ({ page, open, site }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open({ ...battle({ calls: winningCalls({ first: ["E5", "A1"] }) }), ...settings({ language, level: null }) });
    for (const [fragment, ready] of [["#/", "h1"], ["#/review", ".costliest"], ["#/history", ".statistics"]]) {
      await page.goto(site.url + fragment);
      await page.waitForSelector(ready);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), fragment).toBe(320);
    }
  });
}

test("Play is on screen at a first visit, and stays there when the menu unfolds", async ({ page, open }) => {
  await open();
  for (const unfolded of [false, true]) {
    await page.$$eval("details", (folds, open) => folds.forEach((fold) => (fold.open = open)), unfolded);
    for (const [width, height] of [[375, 553], [667, 375], [1280, 800]]) {
      await page.setViewportSize({ width, height });
      await expect(action(page, "play")).toBeInViewport({ ratio: 1 });
    }
  }
});

test("New game hides what it lies over, and a fleet that cannot fit is refused above it", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open({ ...battle(), ...settings({ sea: "custom", custom: "sea=5x5 fleet=carrier*6" }) });
  await page.getByRole("button", { name: "Menu" }).click();
  await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
  await expect(action(page, "play").locator("..")).toHaveCSS("background-color", /^rgb\(/);
  await page.locator(".counter").first().evaluate((it) => it.scrollIntoView({ block: "center" }));
  const [refusal, play] = [await page.locator(".fit").boundingBox(), await action(page, "play").boundingBox()];
  expect(refusal.y + refusal.height).toBeLessThanOrEqual(play.y);
});

test.describe("on a phone on its side, under the browser's bars", () => {
  test.use({ viewport: { width: 667, height: 331 }, hasTouch: true, isMobile: true });
  const handOver = battle({ opponent: { friend: { ...LONG_NAMES.friend, face_up: false } } });

  for (const [name, items] of Object.entries({ start: SCREENS["a full grid"], fire: SCREENS.classic, rematch: SCREENS["the end"], ready: handOver })) {
    test(`${name} needs no scrolling`, async ({ page, open }) => {
      await open(items, "#/game");
      await expect(action(page, name)).toBeInViewport({ ratio: 1 });
    });
  }
});

for (const screen of ["daily", "practice"]) {
  test(`${screen} fits every screen size`, { tag: "@full" }, async ({ page, open }) => {
    await open({}, `#/${screen}`);
    await page.waitForSelector("[data-land], [data-peg]");
    expect(await misfitsAtEverySize(page)).toEqual([]);
  });
}

test("on the lowest screen a notice makes the page scroll, and nothing overlaps", async ({ page, open }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await open({ ...battle(), "battleship.settings": "damaged" });
  await expect(page.locator(".notice")).toBeVisible();
  expect((await page.evaluate(misfits)).filter((fault) => /overlaps|cells/.test(fault))).toEqual([]);
});

/** Whatever a reader could not get to by scrolling, or that spills out of its button. A grid scrolls by itself. */
function outOfReach() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [...document.querySelectorAll("button:not(dialog *, [data-grid] *), label, h1, .reports, .card")].filter((part) => part.checkVisibility()).flatMap((part) => {
    const { left, right, bottom } = part.getBoundingClientRect();
    const name = part.textContent;
    const room = part.closest(".app").getBoundingClientRect();
    const clips = getComputedStyle(part.closest(".app")).overflow === "clip";
    if (left + scrollX < 0 || right + scrollX > scrollWidth + 1 || bottom + scrollY > scrollHeight + 1) return [`${name} is off the page`];
    if (clips && (right > room.right + 1 || bottom > room.bottom + 1)) return [`${name} is clipped`];
    return part.matches(".button, .radio") && part.scrollWidth > part.clientWidth + 1 ? [`${name} spills`] : [];
  });
}

for (const [how, width, height, font] of [["at 200% zoom on a phone", 180, 320, 16], ["with a 24px font", 360, 640, 24], ["with a 32px font", 360, 640, 32]]) {
  test(`${how}, every control can be reached and read`, { tag: "@full" }, async ({ page, open, site }) => {
    await page.setViewportSize({ width, height });
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: font } });
    await open();
    const finished = battle({ calls: winningCalls({ first: ["E5"] }) });
    const visits = [[{}, "#/"], [{}, "#/adviser"], [{}, "#/daily"], [placing({ draft: FLEET }), "#/game"], [SCREENS["the wordiest salvo"], "#/game"], [finished, "#/game"], [{}, "#/review"], [{}, "#/history"]];
    for (const [index, [items, fragment]] of visits.entries()) {
      await page.evaluate((items) => Object.assign(localStorage, items) && undefined, items);
      await page.goto(`${site.url}?${index}${fragment}`);
      await page.waitForSelector("main .button");
      expect.soft(await page.evaluate(outOfReach), `${index} ${fragment}`).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${index} ${fragment}`).toBe(width);
    }
  });
}

test("a long name gives way, and the rest of the headline is whole", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const opponent = { friend: { names: ["Anne-Marie Christensen-Østergaard", "W".repeat(40)], face_up: false } };
  const lastWordShows = (selector) => page.locator(selector).evaluate((part) => {
    const range = document.createRange();
    range.selectNodeContents(part);
    const [words, room] = [range.getBoundingClientRect(), part.getBoundingClientRect()];
    return words.bottom <= room.bottom + 2 && part.scrollWidth <= part.clientWidth;
  });
  await open(battle({ opponent, calls: winningCalls() }), "#/game");
  await expect(page.locator("h1")).toHaveText("Anne-Marie Christensen-Østergaard won");
  expect(await lastWordShows("h1")).toBe(true);
  await action(page, "review").click();
  await page.locator("[name=side][value=two]").check();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await action(page, "rematch").click();
  expect(await lastWordShows("h1")).toBe(true);
});

test("house rules do not crowd out the opponent's name", async ({ page, open }) => {
  await open(battle({ rules: "apart unnamed again" }));
  expect(await page.getByText("against the Captain").evaluate(({ parentElement: line }) => line.scrollWidth <= line.clientWidth)).toBe(true);
});

test("on a low phone, a second try is explained on screen", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open(battle({ calls: winningCalls({ first: ["B2", "J10"] }).replace(/B2,\w+,(?=B3)/, "") }), "#/review");
  await action(page, "retry").first().click();
  await cell(page, "C2").click();
  await expect(page.locator(".verdict p")).toContainText(/chance|Cost/);
  for (const part of [page.locator(".verdict p"), cell(page, "A1")]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("a refusal does not move the grid", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(battle({ rules: "salvo", calls: "A1 A2 E8 F8 D1,A1 A2 J1 J2 C3" }));
  const before = await cell(page, "J10").boundingBox();
  await cell(page, "A1").click();
  await expect(page.locator(".refusal")).toBeVisible();
  expect(await cell(page, "J10").boundingBox()).toEqual(before);
});

test("the theme follows the device until one is chosen", async ({ page, open }) => {
  await open();
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await ink()).not.toBe(light);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Light").check();
  await page.reload();
  await action(page, "play").waitFor();
  expect(await ink()).toBe(light);
});

test("pegs are animated, unless motion is reduced", async ({ page, open }) => {
  await open(battle({ calls: "B2,A1" }));
  const animated = () => page.$$eval("*", (all) => all.filter((it) => [null, "::before"].some((part) => !["none", "linger"].includes(getComputedStyle(it, part).animationName))).length);
  expect(await animated()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animated()).toBeGreaterThan(0);
});
