import { ENEMY, action, battle, cell, phase, press, root, saved, settings, settled, winningCalls } from "./support/game.js";
import { host } from "./support/host.js";
import { expect, test } from "./support/test.js";

// B-2 is on the carrier. J-10 then ignores that hit, and the game is won without another miss.
const FINISHED = battle({ calls: winningCalls({ first: ["E5", "A1"] }).replace(/B2,(\w+),/, "B2,$1,J10,J2,") });
const verdict = (page) => page.locator(".verdict");

test("a finished game is stepped through by buttons, keys and slider, from either side", async ({ page, open }) => {
  await open(FINISHED, "#/game");
  await press(page, "review", "first");
  await expect(cell(page, "A1")).toHaveText("8");
  await expect(cell(page, "E5")).toHaveText("21");
  await expect(verdict(page)).toContainText(/E-5.*21%/);
  await action(page, "next").click();
  await expect(cell(page, "E5")).toHaveAttribute("data-peg", "miss");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(verdict(page)).toContainText(/4 of 20.*J-10: miss.*(Loose|Mistake).*Cost: \d\.\d shots/);
  await page.getByRole("slider").fill("20");
  await expect(page.locator("[data-ship]")).toHaveCount(5);
  await expect(root(page)).toHaveAttribute("data-shots", "20");
  await page.getByLabel("The Captain", { exact: true }).check();
  await action(page, "first").click();
  await expect(verdict(page)).toContainText("Shot 1 of 19");
  await expect(page.locator("[data-ship]")).toHaveCount(0);
});

test("on a phone it opens on the worst shot, with its reason and a key, and its sum adds up", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(FINISHED, "#/review");
  await expect(page.locator(".coach h2")).toHaveText(/shooting, lucky sea\.$/);
  await expect(verdict(page)).toContainText("Worst shot");
  for (const part of [".coach", ".sea", ".key", ".verdict"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  const tenths = (text) => Math.round(10 * Number(text.replace("−", "-")));
  const [taken, luck, needed, ...terms] = (await page.locator(".account dd").allTextContents()).map(tenths).reverse();
  expect([terms.reduce((sum, term) => sum + term), needed + luck, taken]).toEqual([needed, 200, 200]);
  const marks = await page.locator(".slider span").count();
  const seen = new Set();
  for (let press = 0; press <= marks; press++) {
    await action(page, "mistake").click();
    await expect(verdict(page)).toContainText(/Loose|Mistake|Wasted/);
    seen.add(await page.getByRole("slider").inputValue());
  }
  expect(seen.size).toBe(marks);
  await expect(page.locator(".placing-verdict")).toContainText(/should last about \d+ shots.*no habit/);
});

test("the summary has the figures, the race and the costliest shots, which can be tried again", async ({ page, open }) => {
  await open(FINISHED, "#/review");
  await page.getByText("The numbers").click();
  await expect(page.locator(".figures")).toContainText(/Accuracy score\d+%Hits made17Hits expected\d+\.\d$/);
  await expect(page.getByRole("img", { name: /You: 20 shots/ })).toBeVisible();
  await page.locator(".costliest li", { hasText: "J-10" }).locator("[data-action=retry]").click();
  await expect(page.locator(".chance")).toHaveCount(0);
  await cell(page, "B3").click();
  await expect(verdict(page)).toContainText(/Shot 4, tried again.*B-3: hit on the carrier.*(Best|Sound)/);
  await expect(page.locator(".chance")).toHaveCount(97);
  await cell(page, "E5").click();
  await expect(verdict(page)).toContainText("E-5 had already been called");
  await page.keyboard.press("ArrowRight");
  await expect(verdict(page)).toContainText("5 of 20");
});

for (const look of ["pegs", "paper"]) {
  test(`a wounded ship that was left alone is striped (${look})`, async ({ page, open }) => {
    const calls = winningCalls({ first: ["H9", "J9", "I8"] }).replace(/I10$/, "A10,J2,I10");
    await open({ ...battle({ calls }), ...settings({ look }) }, "#/review");
    await page.waitForSelector(".coach h2");
    await page.getByRole("slider").fill("19");
    await expect(verdict(page)).toContainText("A wounded ship was left alone, and I-10 goes after it.");
    await expect(cell(page, "I9")).toHaveCSS("background-image", /repeating-linear-gradient/);
  });
}

test("no words of the review are cut, in a long language or a very narrow window", async ({ page, open }) => {
  await open({ ...FINISHED, ...settings({ language: "de" }) }, "#/review");
  await page.waitForSelector(".placing-verdict");
  await page.locator(".numbers-fold summary").click();
  for (const width of [360, 206, 180]) {
    await page.setViewportSize({ width, height: 640 });
    const cut = await page.$$eval(".review :is(h1, h2, h3, p, dt, dd, li, .button, label)", (parts) =>
      parts.filter((it) => it.getBoundingClientRect().right > innerWidth || it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent),
    );
    expect(cut, `${width}px`).toEqual([]);
  }
});

test("grading shows its progress, and can be cancelled and resumed", async ({ page, open }) => {
  // Each job reaches the worker only when the test lets it.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      const post = () => postMessage.call(this, message);
      if (window.held && typeof message === "string") window.held.push(post);
      else post();
    };
  });
  await open(FINISHED, "#/review");
  await page.waitForFunction(() => window.held.length > 0);
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("Graded 0 of 20");
  await action(page, "analyse").click();
  await page.evaluate(() => window.held.pop()());
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("Graded 1 of 20");
  expect(await page.evaluate(() => window.held.length)).toBe(0);
  await page.evaluate(() => (window.held = null));
  await action(page, "analyse").click();
  await expect(page.locator(".coach h2")).toBeVisible();
});

test("the odds in battle follow each shot, and mark the game as assisted", async ({ page, open }) => {
  await open({ ...battle(), ...settings({ instant: true }) });
  await press(page, "odds", "confirm");
  await expect(cell(page, "A1")).toHaveText("8");
  await cell(page, "I10").click();
  await settled(page, 1);
  await expect(cell(page, "I9")).toHaveText(/^3\d$/);
  for (const name of ["odds", "resign", "confirm", "review"]) await action(page, name).click();
  await expect(page.locator(".page-head")).toContainText("assisted");
});

test("the seal can be copied from the first turn, and its text only at the end", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(battle());
  await page.getByRole("button", { name: "Fair play" }).click();
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await root(page).getAttribute("data-seal"));
  expect(await page.content()).not.toContain("B2:B6");
  for (const name of ["close", "resign", "confirm"]) await action(page, name).click();
  await page.getByRole("button", { name: "Fair play" }).click();
  await expect(page.getByRole("dialog")).toContainText(`${ENEMY} 0123456789abcdef`);
  await expect(page.getByRole("dialog")).toContainText("ships never moved");
});

test("a link opens on another copy of the page, and leaves the visitor's own things alone", { tag: "@full" }, async ({ page, open }) => {
  await open(FINISHED, "#/review");
  await action(page, "share").click();
  const { hash } = new URL(await page.locator("[data-share]").getAttribute("data-share"));
  const elsewhere = await host({ path: "/" });
  await page.goto(elsewhere.url);
  await page.evaluate((game) => localStorage.setItem("battleship.game", game), battle({ calls: "A1,J1" })["battleship.game"]);
  const before = await saved(page);
  await page.goto(`${elsewhere.url}?fbclid=abc${hash.replaceAll("/", "%2F")}?utm_source=x%29`);
  await expect(verdict(page)).toContainText("of 20");
  await expect(page.locator(".page-head")).toContainText("Player won");
  await action(page, "share").click();
  await expect(page.locator("[data-share]")).toHaveAttribute("data-share", elsewhere.url + hash);
  await page.goto(elsewhere.url + hash.slice(0, -3));
  await expect(page.locator(".notice")).toContainText("cut short or altered");
  await action(page, "history").click();
  await expect(page.locator(".empty")).toBeVisible();
  expect(await saved(page)).toEqual(before);
  await page.goto(elsewhere.url);
  await phase(page, "aiming");
  await elsewhere.close();
});
