// Whole games in the other two engines.
import { writeFileSync } from "node:fs";
import { expect, test } from "../support/devices.js";
import { inFirefox, inWebKit } from "../support/other-browsers.js";

async function playWholeGame(browser, url, info) {
  const { evaluate, drag, until, centre, click } = browser;
  const photograph = async (name) => writeFileSync(info.outputPath(`${name}.png`), await browser.screenshot(), "base64");

  await browser.goto(url);
  await expect.poll(() => evaluate(() => document.body.innerText)).toContain("Ready to play offline");
  for (const selector of ["[value=admiral]", "nav button:last-child", "[name=instant]", "[data-action=close]", "[data-action=play]"]) await click(selector);
  await drag(await centre("[data-ship=cruiser]"), await centre("[data-cell=E5]"));
  await until("[data-at='E4:E6']");
  await click("[data-ship=cruiser]");
  await until("[data-at='D5:F5']");
  await photograph("placing");
  for (const name of ["shuffle", "start"]) await click(`[data-action=${name}]`);
  const target = "[data-grid=target] [data-cell]";
  for (let fired = 0; ; fired++) {
    await until("[data-phase=aiming], [data-phase=over]");
    if (await evaluate(() => Boolean(document.querySelector("[data-phase=over]")))) break;
    await click(`${target}:not([data-peg])`);
    await expect.poll(() => evaluate((it) => document.querySelectorAll(it).length, `${target}[data-peg]`), { intervals: [20] }).toBe(fired + 1);
  }
  await photograph("over");
  await click("[data-action=review]");
  await until(".coach h2");
  await photograph("review");
  await evaluate(() => void (location.hash = "#/history"));
  await until(".games li");
  expect(await evaluate(() => document.querySelectorAll(".notice, dialog[open]").length)).toBe(0);
}

test("a whole game in Firefox", ({ site }, info) => inFirefox((firefox) => playWholeGame(firefox, site.url, info)));

test("a whole game in WebKit", ({ site }, info) => inWebKit((webkit) => playWholeGame(webkit, site.url, info)));

test("an online game between Firefox and WebKit", ({ server }) =>
  inFirefox((host) =>
    inWebKit(async (guest) => {
      const hook = (browser, name) => browser.evaluate((it) => document.querySelector(`[${it}]`)?.getAttribute(it), name);
      for (const browser of [host, guest]) {
        await browser.goto(`${server.url}icon.svg`);
        await browser.evaluate(() => localStorage.setItem("battleship.settings", '{"version":1,"instant":true,"sea":"pond"}'));
      }
      await host.goto(`${server.url}#/online/new`);
      await host.until("[data-invite]");
      await guest.goto(await hook(host, "data-invite"));
      await guest.click("[data-action=join]");
      for (const browser of [guest, host]) {
        await browser.until("[data-phase=placing]");
        for (const name of ["shuffle", "start"]) await browser.evaluate((it) => document.querySelector(`[data-action=${it}]`).click(), name);
      }
      const fireIfDue = () => document.querySelector("[data-phase=aiming] [data-grid=target] [data-cell]:not([data-peg])")?.click();
      const verdicts = () => Promise.all([host, guest].map((browser) => browser.evaluate(fireIfDue).then(() => hook(browser, "data-verdict"))));
      await expect.poll(verdicts, { intervals: [20], timeout: 300_000 }).toEqual(["verified", "verified"]);
    }),
  ));
