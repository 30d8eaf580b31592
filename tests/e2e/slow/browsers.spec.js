// A whole game in the other two engines, which Playwright can drive only in builds of its own.
import { writeFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { freePort, start } from "../support/builds.js";
import { onPath } from "../support/chromium.js";
import { expect, test } from "../support/test.js";

/** `browser` has `goto`, `evaluate`, `drag` (a press, a move and a release) and `screenshot`. */
async function playWholeGame(browser, url, info) {
  const { evaluate, drag } = browser;
  const until = (selector) => expect.poll(() => evaluate((it) => Boolean(document.querySelector(it)), selector), { intervals: [20] }).toBe(true);
  const centre = async (selector) => {
    await until(selector);
    return evaluate((it) => {
      const box = document.querySelector(it).getBoundingClientRect();
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    }, selector);
  };
  const click = async (selector) => drag(await centre(selector));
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

test("a whole game in Firefox", async ({ site }, info) => {
  const executablePath = onPath("firefox-esr", "firefox");
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 } });
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const drag = async (from, to = from) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    };
    const screenshot = () => page.screenshot({ encoding: "base64" });
    await playWholeGame({ goto: (url) => page.goto(url), evaluate: (...call) => page.evaluate(...call), drag, screenshot }, site.url, info);
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});

test("a whole game in WebKit", async ({ site }, info) => {
  const port = await freePort();
  const driver = start("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`], { stdio: "ignore" });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass();
    const at = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    await send("POST", `${at}/window/rect`, { width: 1280, height: 860 });
    const drag = (from, to = from) => {
      const actions = [{ type: "pointerMove", ...from }, { type: "pointerDown", button: 0 }, { type: "pointerMove", ...to }, { type: "pointerUp", button: 0 }];
      return send("POST", `${at}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    };
    const evaluate = (code, ...args) => send("POST", `${at}/execute/sync`, { script: `return (${code})(...arguments)`, args });
    const goto = (url) => send("POST", `${at}/url`, { url });
    await playWholeGame({ goto, evaluate, drag, screenshot: () => send("GET", `${at}/screenshot`) }, site.url, info);
    await send("DELETE", at);
  } finally {
    await driver.stop();
  }
});
