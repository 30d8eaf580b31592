import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { action, battle, begin, button, phase, playOut, settings, settled, store, takeTurn } from "./support/game.js";
import { SITE, holdBack, host, nameOf } from "./support/host.js";
import { expect, test } from "./support/test.js";

const readyOffline = (page) => page.getByText("Ready to play offline");

test("after one visit to the menu, everything works offline from a sub-path", async ({ page, context, open, site }) => {
  await open(settings({ instant: true, level: "admiral", rules: "salvo" }));
  await expect(readyOffline(page)).toBeVisible();
  await site.close();
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await context.setOffline(true);
  await page.goto(`${site.url}?from=a-bookmark`);
  await expect(readyOffline(page)).toBeVisible();
  await begin(page);
  await playOut(page);
  await expect(page.locator(".notice")).toHaveCount(0);
  await action(page, "review").click();
  await expect(page.locator(".coach h2")).toBeVisible();
  await action(page, "share").click();
  const link = await page.locator("[data-share]").getAttribute("data-share");
  await page.goto(`${site.url}index.html#/history`);
  await expect(page.locator(".games li")).toHaveCount(1);
  const download = page.waitForEvent("download");
  await action(page, "export").click();
  await page.locator("input[type=file]").setInputFiles(await (await download).path());
  await expect(page.locator(".notice")).toContainText("Already here: 1 game");
  await page.goto(link);
  await phase(page, "review");
  await page.goto(site.url);
  await page.locator("[value=friend]").check();
  await begin(page);
  await phase(page, "handover");
});

test("the app can be installed", async ({ page, context, open }) => {
  await open();
  await expect(readyOffline(page)).toBeVisible();
  const { url, data, errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect([errors, manifest.display, manifest.start_url]).toEqual([[], "standalone", "./"]);
  for (const icon of manifest.icons.filter(({ type }) => type === "image/png")) {
    const png = await (await page.request.get(new URL(icon.src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(icon.sizes);
  }
});

test("over plain http at the root it plays and copies, and does not claim to work offline", async ({ page }) => {
  const site = await host({ path: "/" });
  const url = `http://battleship.test:${site.port}/`;
  await store(page, url, battle());
  await page.goto(url);
  await phase(page, "aiming");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await settled(page, await takeTurn(page));
  await page.getByRole("button", { name: "Fair play" }).click();
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  await page.goBack();
  await phase(page, "menu");
  await expect(page.locator(".offline, .notices")).toHaveText(["", ""]);
  await site.close();
});

test.describe("the Content-Security-Policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("lets no inline script run", async ({ page, open }) => {
    await open();
    const ran = await page.evaluate(() => {
      document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
      return "ran" in window;
    });
    expect(ran).toBe(false);
  });
});

// The budget is 700 kB, which docs/performance.md says is missed. This keeps the page from growing unnoticed.
test("a game can be played after 760 kB gzipped at most, and the offline copy is 1.5 MB with every language", async ({ page, open, site }) => {
  const gzipped = (files) => [...new Set(files)].reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);
  const sent = () => site.sent.map(({ file }) => file);
  const letThrough = holdBack(site, (file) => /worker|^sw\.js$/.test(file));
  await open(settings({ level: "admiral" }));
  // Nothing more is on its way, so Play cannot look dead on a slow connection.
  await begin(page);
  await phase(page, "aiming");
  await settled(page, await takeTurn(page));
  expect(gzipped(sent())).toBeLessThanOrEqual(760_000);

  letThrough();
  await button(page, "Menu").click();
  await expect(readyOffline(page)).toBeVisible();
  expect(gzipped(sent())).toBeLessThanOrEqual(1_500_000);
  expect(sent()).toEqual(expect.arrayContaining(readdirSync(SITE, { recursive: true }).filter((file) => nameOf(file) !== file)));
});
