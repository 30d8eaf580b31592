import { FLEET, action, battle, cell, placing, settings, winningCalls } from "./support/game.js";
import { expect, test } from "./support/test.js";

// 640×400 is a 1280×800 window at 200% zoom.
const SIZES = ["360x640", "375x553", "667x375", "640x400", "390x844", "844x390", "768x1024", "1024x768", "1280x800", "1920x1080"];
const LONG_NAMES = { friend: { names: ["W".repeat(40), "M".repeat(40)], face_up: true } };
const SCREENS = {
  "an empty grid": placing(),
  "a full grid": placing({ draft: FLEET }),
  classic: battle({ calls: "E8,A9,F8,B9" }),
  "the wordiest salvo": battle({ rules: "salvo", opponent: { computer: "admiral" }, calls: "B2 D1 J1 E8 I9,A1 C3 J10 E6 A9" }),
  "face up with long names": battle({ opponent: LONG_NAMES, calls: "E8,A9" }),
  "the end": battle({ calls: winningCalls() }),
};

/** What does not fit, in words. */
function misfits() {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const parts = [...document.querySelectorAll(".panel, .actions > *, nav button, .status h1, .reports")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const name = (index) => parts[index].className || parts[index].tagName;
  boxes.forEach((box, index) => {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) faults.push(`${name(index)} is cut off`);
    if (parts[index].matches(".button") && parts[index].scrollWidth > parts[index].clientWidth) faults.push(`${name(index)} is too narrow`);
    boxes.slice(0, index).forEach((other, earlier) => {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      // On a wide screen the headline's box spans the top bar, though its words do not.
      if (across > 1 && down > 1 && !(name(index) === "H1" && innerWidth >= 1100)) faults.push(`${name(index)} overlaps ${name(earlier)}`);
    });
  });
  const inUse = document.querySelector("[data-grid=target] [data-cell]") ?? document.querySelector("[data-cell]");
  const size = inUse.getBoundingClientRect();
  if (Math.min(size.width, size.height) < 24) faults.push(`cells are ${size.width}px`);
  if (document.querySelector("[data-cell]").getBoundingClientRect().width < 8) faults.push("the ocean is too small to read");
  return faults;
}

for (const language of ["en", "da"]) {
  for (const [screen, items] of Object.entries(SCREENS)) {
    test(`${screen} fits every screen size (${language})`, async ({ page, open }) => {
      await open({ ...items, ...settings({ language }) }, "#/game");
      const faults = [];
      for (const size of SIZES) {
        const [width, height] = size.split("x").map(Number);
        await page.setViewportSize({ width, height });
        faults.push(...(await page.evaluate(misfits)).map((fault) => `${size}: ${fault}`));
      }
      expect(faults).toEqual([]);
    });
  }

  test(`the menu, review and history never scroll sideways (${language})`, async ({ page, open, site }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open({ ...battle({ calls: winningCalls({ first: ["E5", "A1"] }) }), ...settings({ language, level: null }) });
    for (const [fragment, ready] of [["#/", "h1"], ["#/review", ".costliest"], ["#/history", ".heat-map"]]) {
      await page.goto(site.url + fragment);
      await page.waitForSelector(ready);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), fragment).toBe(320);
    }
  });
}

test("on the lowest screen a notice makes the page scroll, and nothing overlaps", async ({ page, open }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await open({ ...battle(), "battleship.settings": "damaged" });
  await expect(page.locator(".notice")).toBeVisible();
  expect((await page.evaluate(misfits)).filter((fault) => /overlaps|cells/.test(fault))).toEqual([]);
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
  const animated = () => page.$$eval("*", (all) => all.filter((it) => [null, "::before"].some((part) => getComputedStyle(it, part).animationName !== "none")).length);
  expect(await animated()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animated()).toBeGreaterThan(0);
});
