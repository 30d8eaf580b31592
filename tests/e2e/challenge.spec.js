// Challenges by link, on a host with no relay, each player in a browser profile of their own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { action, cell, notice, phase, playDaily, press, root, settings, status, store } from "./support/game.js";
import { misfitsAtEverySize } from "./support/layout.js";
import { derive } from "./support/releases.js";
import { expect, test as base } from "./support/test.js";

const test = base.extend({
  person: async ({ browser, site, watch }, use) => {
    const contexts = [];
    await use(async (name, url = site.url) => {
      contexts.push(await browser.newContext({ serviceWorkers: "block" }));
      watch(contexts.at(-1));
      const page = await contexts.at(-1).newPage();
      await store(page, url, settings({ instant: true, name }));
      await page.goto(url);
      await root(page).waitFor();
      return page;
    });
    for (const context of contexts) await context.close();
  },
});

const offered = (page) => page.locator("[data-share]").getAttribute("data-share");
const standings = (page) => page.$$eval("[data-standing]", (rows) => rows.map((row) => Number(row.dataset.standing)));

async function hide(page) {
  await phase(page, "placing");
  await press(page, "shuffle", "start");
  return offered(page);
}

async function share(page) {
  await press(page, "share");
  return offered(page);
}

/** Fires row by row, inside the page, until the result shows. */
const hunt = (page) =>
  page.waitForFunction(() => {
    for (let shot = 0; shot < 10; shot++) document.querySelector("[data-phase=aiming] [data-grid=target] [data-cell]:not([data-peg], [data-land])")?.click();
    return document.querySelector("[data-phase=over]");
  });

test("a duel goes there and back by link, and its series runs on", async ({ person }) => {
  const ada = await person("<b>Ada</b>");
  await ada.locator("input[name=opponent][value=link]").check();
  await press(ada, "play");
  const bo = await person("", await hide(ada));
  await expect(status(bo)).toContainText("<b>Ada</b> hid this fleet");
  await cell(bo, "E5").click();
  await bo.reload();
  await expect(root(bo)).toHaveAttribute("data-shots", "1");
  await bo.getByRole("button", { name: "Menu" }).click();
  await bo.getByRole("link", { name: /waits for you/ }).click();
  await hunt(bo);
  const [bosTurns] = await standings(bo);
  await bo.getByLabel("Your name").fill("Bo");
  await press(bo, "reply");
  const reply = await hide(bo);
  expect(reply.length).toBeLessThanOrEqual(400);

  await ada.goto(reply);
  await expect(status(ada)).toContainText("Bo has hunted your fleet");
  await cell(ada, "A1").click();
  await expect(cell(ada, "E5", "ocean")).toHaveAttribute("data-peg");
  await hunt(ada);
  const table = await standings(ada);
  expect(table).toEqual([Math.min(...table), Math.max(...table)]);
  expect(table).toContain(bosTurns);
  await press(ada, "reply");
  await bo.goto(await hide(ada));
  await expect(status(bo)).toContainText("last duel");
  await phase(bo, "aiming");
});

test("a group's table fills, its hunts can be watched, and its screens fit", { tag: "@full" }, async ({ person, site }) => {
  const ada = await person("Ada", `${site.url}#/challenge/new`);
  const link = await hide(ada);
  expect(await misfitsAtEverySize(ada)).toEqual([]);
  const bo = await person("Bo", link);
  expect(await misfitsAtEverySize(bo)).toEqual([]);
  await hunt(bo);
  const cy = await person("Cy", await share(bo));
  await expect(status(cy)).toContainText(/Bo took \d+ shots/);
  expect(await standings(cy)).toEqual([]);
  await hunt(cy);
  await ada.goto(await share(cy));
  await expect(ada.locator("[data-standing]")).toHaveCount(2);
  await ada.locator("[data-standing]", { hasText: "Bo" }).click();
  await phase(ada, "review");
  await cy.goto(`${site.url}#/history`);
  await expect(cy.locator(".rivalries")).toHaveText(/^Bowon\s0 · drawn\s1 · lost\s0$/);
});

test("a daily's link dares the next player, who joins its table", { tag: "@full" }, async ({ person, site }) => {
  const dad = await person("Dad", `${site.url}#/daily`);
  await playDaily(dad);
  await expect(dad.locator(".card")).toContainText(/The next sea opens in \d+ h/);
  const text = await dad.locator("[data-result]").getAttribute("data-result");
  const mia = await person("Mia", text.split("\n").at(-1));
  await expect(status(mia)).toContainText(/Dad took \d+ shots/);
  await playDaily(mia);
  await expect(mia.locator("[data-standing]")).toHaveCount(2);
  await mia.getByText("This week").click();
  await expect(mia.locator(".week")).toContainText("Dad11");
  await mia.getByText("Calendar and scores").click();
  await expect(mia.locator(".calendar .played")).toHaveCount(1);
});

test.describe("where no relay answers", () => {
  test.use({ expectedErrors: /WebSocket/ });

  test("playing a friend online leads to a challenge", async ({ person }) => {
    const page = await person("Ada");
    await page.locator("input[name=opponent][value=online]").check();
    await expect(page.getByText("a challenge by link instead")).toBeVisible();
    await press(page, "play");
    await expect(notice(page)).toContainText("send it by link");
    expect(await hide(page)).toContain("#/challenge/1.");
    await expect(action(page, "share")).toBeVisible();
  });
});

// eslint-disable-next-line no-empty-pattern
test("a link's preview has a title, and a picture at the site's address", ({}, info) => {
  const folder = derive(info.outputPath(), { address: "https://example.org/sea/" });
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const content = (name) => new RegExp(`<meta (?=[^>]*og:${name})[^>]*content="?([^" >]+)`).exec(html)[1];
  expect([content("title"), content("image")]).toEqual(["Battleship", "https://example.org/sea/preview.jpg"]);
  expect(readFileSync(join(folder, "preview.jpg")).length).toBeLessThan(300_000);
  expect(() => derive(info.outputPath("bad"), { address: "example.org" })).toThrow("must be an address like");
});
