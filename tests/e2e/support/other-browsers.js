// Firefox and WebKit, which Playwright can drive only in builds of its own.
import puppeteer from "puppeteer-core";
import { freePort, start } from "./builds.js";
import { onPath } from "./chromium.js";
import { expect } from "./test.js";

/** `browser` has `goto`, `evaluate`, `drag` (a press, a move and a release) and `screenshot`. This adds ways to wait and click. */
function driven(browser) {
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
  return { ...browser, until, centre, click };
}

export async function inFirefox(work) {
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
    await work(driven({ goto: (url) => page.goto(url), evaluate: (...call) => page.evaluate(...call), drag, screenshot }));
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
}

export async function inWebKit(work) {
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
    await work(driven({ goto, evaluate, drag, screenshot: () => send("GET", `${at}/screenshot`) }));
    await send("DELETE", at);
  } finally {
    await driver.stop();
  }
}
