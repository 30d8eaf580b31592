import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { action, battle, begin, phase, playOut, settings, settled, store, takeTurn } from "./support/game.js";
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

test("the menu needs 350 kB gzipped at most and no engine, and the whole offline copy 600 kB", async ({ page, open, site }) => {
  const gzipped = (sent) => sent.reduce((sum, { file }) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.menuCameFirst ??= Boolean(document.querySelector("[data-action=play]"));
      }
    };
  });
  const isLate = (file) => /worker|-late|^sw\.js$/.test(file);
  const letThrough = holdBack(site, isLate);
  await open(settings({ level: "admiral" }));
  await expect(action(page, "play")).toBeEnabled();
  expect(gzipped(site.sent)).toBeLessThanOrEqual(350_000);

  letThrough();
  await expect(readyOffline(page)).toBeVisible();
  await begin(page);
  await phase(page, "aiming");
  await settled(page, await takeTurn(page));
  expect(await page.evaluate(() => window.menuCameFirst)).toBe(true);
  expect(gzipped(site.sent)).toBeLessThanOrEqual(600_000);
  const large = site.sent.map(({ file }) => nameOf(file)).filter((name) => /\.wasm$|^locales/.test(name));
  expect(large.sort()).toEqual(["battleship-late.wasm", "battleship-worker_bg.wasm", "battleship_bg.wasm", "locales/en.json"]);
});
