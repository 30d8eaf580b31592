// A slip of the finger, or a browser's own doings, must cost nothing.
import {
  FLEET, action, backup, battle, button, cell, centre, entry, importFile, phase, placing, press, root, saved, settings, settled, shots, status, takeTurn, winningCalls,
} from "./support/game.js";
import { launchOptions } from "./support/chromium.js";
import { host } from "./support/host.js";
import { expect, test } from "./support/test.js";

const FRIENDS = { friend: { names: ["Ada", "Bo"], face_up: false } };
const callField = (page) => page.getByLabel("Type a call");

/**
 * Taps, and 120 ms later by the events' own clock taps again. Between the two, `under` is moved
 * beneath the finger, so that the test holds wherever the layout puts it.
 */
async function doubleTap(page, device, target, under, offset = 0) {
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await centre(target);
  const devtools = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const tap = async (x, after) => {
    const timestamp = began + after;
    if (device === "mouse") {
      for (const type of ["mousePressed", "mouseReleased"]) await devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, timestamp });
    } else {
      await page.evaluate(() => void (window.clicked = new Promise((done) => addEventListener("touchend", () => setTimeout(done), { once: true }))));
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await page.evaluate(() => window.clicked);
    }
  };
  await tap(x, 0);
  await under.waitFor();
  await under.evaluate((it, [x, y]) => {
    const box = it.getBoundingClientRect();
    it.closest("dialog, .dialog-body")?.style.setProperty("overflow", "visible");
    it.closest("dialog")?.style.setProperty("overflow", "visible");
    Object.assign(it.style, { zIndex: 99, position: "relative", left: `${x - box.x - 6}px`, top: `${y - box.y - 6}px` });
  }, [x + offset, y]);
  await tap(x + offset + (device === "mouse" ? 0 : 3), 0.12);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

for (const device of ["mouse", "touch"]) {
  test.describe(`the second half of a double tap by ${device}`, () => {
    test.use({ viewport: { width: 667, height: 375 }, hasTouch: device === "touch" });

    test("shows no friend's fleet and fires no shot", async ({ page, open }) => {
      await open({ ...placing({ opponent: FRIENDS, draft: FLEET, first: FLEET }), ...settings({ aim_first: false }) });
      await action(page, "ready").click();
      await doubleTap(page, device, action(page, "start"), action(page, "ready"));
      await expect(root(page)).toHaveAttribute("data-phase", "handover");
      await page.reload();
      await doubleTap(page, device, action(page, "ready"), cell(page, "J10"));
      expect([await phase(page, "aiming", "waiting"), await shots(page)]).toEqual(["aiming", 0]);
      await cell(page, "A10").click();
      await doubleTap(page, device, action(page, "pass"), action(page, "ready"));
      await expect(root(page)).toHaveAttribute("data-phase", "handover");
    });

    test("skips no result, clears no fleet and deletes no game, but a press elsewhere counts", async ({ page, open, site }) => {
      await open({ ...battle({ calls: winningCalls({ left: 1 }) }), ...settings({ instant: true }) });
      await callField(page).fill("I10");
      await doubleTap(page, device, action(page, "fire"), action(page, "review"));
      await expect(root(page)).toHaveAttribute("data-phase", "over");
      await page.goto(`${site.url}?again#/game`);
      await doubleTap(page, device, action(page, "rematch"), action(page, "shuffle"));
      await expect(page.locator("[data-at]")).toHaveCount(0);
      await page.goto(`${site.url}#/history`);
      await importFile(page, backup([entry(1)], { instant: true }));
      await expect(action(page, "delete")).toHaveCount(2);
      await doubleTap(page, device, action(page, "delete").first(), action(page, "confirm"));
      await expect(page.getByRole("dialog")).toBeVisible();
      await page.reload();
      await doubleTap(page, device, action(page, "delete").first(), action(page, "confirm"), -60);
      await expect(action(page, "delete")).toHaveCount(1);
    });
  });
}

test("a shortcut's letter that begins a call changes nothing, and is kept", async ({ page, open }) => {
  await open(battle());
  for (const call of ["O-5", "M3", "L 5", "S4", "r10"]) {
    await page.keyboard.type(call);
    await expect(callField(page)).toHaveValue(call);
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText(`${call.replace(/\W/, "").toUpperCase()} is off the grid`);
    await page.keyboard.press("Escape");
  }
  await expect(action(page, "mute")).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("o");
  await expect(page.getByRole("dialog")).toContainText("assisted for good");
  await page.keyboard.press("Escape");
  expect((await saved(page)).stage.battle).toMatchObject({ assisted: false, record: { calls: "" } });
});

test("on a Russian layout the shortcuts and calls go by the keys' Latin letters", async ({ page, open }) => {
  await open({ ...battle({ calls: "B2,A1" }), ...settings({ instant: true }) });
  const devtools = await page.context().newCDPSession(page);
  const key = (key, code) => devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
  await key("д", "KeyL");
  await expect(page.locator("#speech p").last()).toContainText("You fired at B-2");
  await key("р", "KeyH");
  await page.keyboard.type("6 ");
  await key("ф", "KeyA");
  await expect(callField(page)).toHaveValue("H6 A");
});

test("a plain keydown event, as autofill sends, does no harm", async ({ page, open }) => {
  await open(battle());
  for (const selector of ["[name=call]", "[data-cell]", "body"]) {
    await page.locator(selector).first().evaluate((it) => ["keydown", "keyup", "pointerdown"].map((type) => it.dispatchEvent(new Event(type, { bubbles: true }))));
  }
  await settled(page, await takeTurn(page));
  await expect(page.getByRole("alertdialog")).toBeHidden();
});

test("selecting text in a dialog and letting go outside leaves it open", async ({ page, open }) => {
  await open(battle());
  await button(page, "Fair play").click();
  const words = await centre(page.locator("dialog[open] p").first());
  await page.mouse.move(words.x, words.y);
  await page.mouse.down();
  await page.mouse.move(3, 3, { steps: 2 });
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a page that the browser translates stays up to date", { tag: "@full" }, async ({ page, open }) => {
  await open({ ...battle({ rules: "salvo" }), ...settings({ instant: true }) });
  // As Chrome's translator does, it puts elements of its own in the place of the text nodes.
  await page.evaluate(() => {
    const translate = () => {
      const texts = document.createTreeWalker(document.getElementById("root"), NodeFilter.SHOW_TEXT);
      const fresh = [];
      while (texts.nextNode()) if (!texts.currentNode.parentElement.closest("font, [translate=no]")) fresh.push(texts.currentNode);
      for (const text of fresh) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
    };
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
    translate();
  });
  await cell(page, "A1").click();
  await expect(action(page, "fire")).toHaveText("FIRE · 1 OF 5");
  for (const last of ["A-5", "A-"]) {
    await settled(page, await takeTurn(page));
    await expect(status(page)).toContainText(new RegExp(`YOU FIRED AT .*${last}`));
  }
  await expect(status(page)).toContainText("YOU FIRED AT A-6");
  await press(page, "resign", "confirm", "review", "next");
  await expect(page.locator(".verdict")).toContainText("SHOT 2 OF");
});

test("a finished game keeps its scores under a tap, and names the friend who won", async ({ page, open }) => {
  await open(battle({ opponent: FRIENDS }));
  await press(page, "ready", "resign", "confirm");
  await expect(page.locator(".card h2")).toHaveText("Bo won");
  await cell(page, "B5").click();
  await expect(page.locator(".scores")).toBeVisible();
});

test("How to play follows the rules in force", async ({ page, open }) => {
  await open({ ...battle({ rules: "apart unnamed" }), ...settings({ sea: "pond" }) });
  const help = async () => {
    await button(page, "How to play").click();
    const words = await page.getByRole("dialog").innerText();
    await action(page, "close").click();
    return words;
  };
  expect(await help()).toMatch(/Drag 5 ships.*may not touch.*named only when it sinks.*round a wreck/s);
  await button(page, "Menu").click();
  expect(await help()).toMatch(/6 rows.*1 cruiser of 3, 2 destroyers of 2.*Ships may touch.*A hit names its ship/s);
});

test("a friend's fleet is covered when the back-forward cache brings the page back", async ({ playwright, site }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  const elsewhere = await host({ path: "/" });
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript((items) => void (localStorage.length || Object.assign(localStorage, items)), battle({ opponent: FRIENDS }));
    await page.goto(site.url);
    await action(page, "ready").click();
    // Playwright loses track of a restored page, so the page reports to its host.
    const report = new Promise((resolve) => (site.intercept = (file) => file.startsWith("shown") && (resolve(file), { body: "" , type: "text/plain" })));
    await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => fetch(`shown ${persisted} ${document.querySelectorAll("[data-at]").length}`)));
    await page.goto(`${elsewhere.url}icon.svg`);
    await page.evaluate(() => history.back());
    expect(await report).toBe("shown true 0");
  } finally {
    await Promise.all([browser.close(), elsewhere.close()]);
  }
});

test("a program that scrolls one control after another to the same spot is obeyed", async ({ page, open }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await open();
  await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1000 }));
  const choices = ["cadet", "admiral"].map((level) => page.locator(`input[value=${level}]`));
  // Stacked, so that scrolling alone brings the second to where the first was.
  await page.locator("main").evaluate((main) => (main.style.paddingBottom = "100vh"));
  await choices[0].evaluate((input) => (input.closest("label").parentElement.style.display = "block"));
  const spot = await centre(choices[0]);
  for (const choice of choices) {
    await page.evaluate((by) => scrollBy(0, by), (await centre(choice)).y - spot.y);
    await page.mouse.click(spot.x, spot.y);
    await expect(choice).toBeChecked();
  }
});

test("a doubled Enter at the hand-over fires no shot", async ({ page, open }) => {
  await open(battle({ opponent: FRIENDS }));
  await action(page, "ready").focus();
  const devtools = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const enter = async (after) => {
    const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, timestamp: began + after };
    await devtools.send("Input.dispatchKeyEvent", { ...key, type: "keyDown", text: "\r" });
    await devtools.send("Input.dispatchKeyEvent", { ...key, type: "keyUp" });
  };
  await enter(0);
  await expect(cell(page, "A1")).toBeFocused();
  await enter(0.12);
  expect(await shots(page)).toBe(0);
  await enter(1);
  await expect(root(page)).toHaveAttribute("data-shots", "1");
});

test("with instant replies, an Enter straight after Start fires", async ({ page, open }) => {
  await open({ ...placing({ draft: FLEET }), ...settings({ instant: true }) });
  // Every key then seems to follow the last at once, however slow the machine.
  await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0 }));
  await action(page, "start").press("Enter");
  await phase(page, "aiming");
  await page.keyboard.press("Enter");
  await expect(cell(page, "A1")).toHaveAttribute("data-peg");
});
