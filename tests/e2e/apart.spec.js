// Online games between friends who are not there together.
import { SOCKET_FAILED, expect, test } from "./support/devices.js";
import { action, begin, button, cell, notice, phase, press, root, takeTurn, untried } from "./support/game.js";
import { host as staticHost } from "./support/host.js";
import { bar, battleOnThePond, invite, join, place, play, privateLink, shooter, storedGames } from "./support/online.js";

const hasSent = (page) => page.waitForFunction(() => JSON.parse(localStorage.getItem("battleship.online")).games.every((game) => game.sent));

/** Stands in for the share sheet, persistent storage and notifications. It runs in the browser. */
function standIns() {
  const system = (window.system = { shared: [], shown: [], refuses: false, persisted: false });
  navigator.share = async (data) => {
    if (system.refuses) throw new DOMException("refused", "NotAllowedError");
    system.shared.push(data);
  };
  navigator.storage.persist = async () => (system.persisted = true);
  window.Notification = class extends EventTarget {
    static permission = "default";
    static requestPermission = async () => (this.permission = system.refuses ? "denied" : "granted");
    constructor(words, { tag }) {
      super();
      system.shown.push(Object.assign(this, { words, tag }));
    }

    close() {}
  };
}

async function withStandIns(page) {
  await page.evaluate(standIns);
  return page;
}

/** The one who is to fire, and then the other. */
async function inTurnOrder(pages, least) {
  const first = await shooter(pages, least);
  return [first, pages.find((page) => page !== first)];
}

test("a wait can be acted on, and its end is told wherever the player is looking", async ({ device }) => {
  const options = { serviceWorkers: "block" };
  const pages = [await withStandIns(await device(undefined, options)), await withStandIns(await device(undefined, options))];
  const link = await invite(pages[0], { sea: "pond" });
  await press(pages[0], "invite");
  await join(pages[1], link);
  await expect(bar(pages[0])).toContainText("Bo has joined");
  await expect(pages[0].locator("dialog[open]")).toHaveCount(0);
  for (const page of pages) {
    await place(page);
    expect(await page.evaluate(() => window.system.persisted)).toBe(true);
  }
  const [first, second] = await inTurnOrder(pages);
  const address = second.url();

  await press(second, "remind");
  await expect.poll(() => second.evaluate(() => window.system.shared)).toEqual([{ text: "Your move in our game of Battleship!", url: address }]);
  await second.evaluate(() => (window.system.refuses = true));
  await press(second, "remind");
  await expect(bar(second)).toContainText(/Copied|copy it by hand/);
  await press(second, "options");
  await second.locator("[name=notifications]").click();
  await expect(second.locator("dialog[open]")).toContainText("did not allow it");
  await second.evaluate(() => (window.system.refuses = false));
  await second.locator("[name=notifications]").click();
  await expect(second.locator("[name=notifications]")).toBeChecked();

  await second.goto(address.replace(/#.*/, "#/daily"));
  await second.evaluate(() => (document.hasFocus = () => false));
  await takeTurn(first);
  await expect(notice(second)).toContainText("is waiting for your shot");
  await expect.poll(() => second.evaluate(() => window.system.shown.map(({ tag }) => tag))).toEqual([address]);
  await second.evaluate(() => window.system.shown[0].dispatchEvent(new Event("click")));
  await expect(root(second)).toHaveAttribute("data-shots", "1");
  await expect(notice(second)).toHaveCount(0);
});

test("a tap on the service worker's notification opens its game", { tag: "@full" }, async ({ device }) => {
  const page = await device();
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  await invite(page);
  const address = page.url();
  await button(page, "Menu").click();
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate((tag) => self.dispatchEvent(Object.assign(new Event("notificationclick"), { notification: { tag, close() {} }, waitUntil() {} })), address);
  await phase(page, "placing");
  expect(page.url()).toBe(address);
});

test.describe("with no connection", { tag: "@full" }, () => {
  test.use({ expectedErrors: SOCKET_FAILED });

  test("a tap on a stale screen gives way, and that device can forget the game", async ({ device }) => {
    const pages = [await device(), await device()];
    await battleOnThePond(...pages);
    const [phone, friend] = await inTurnOrder(pages);
    const laptop = await device();
    await laptop.goto(await privateLink(phone));
    await phase(laptop, "aiming");
    const stale = await storedGames(phone);
    const address = phone.url();
    await phone.goto(address.replace(/#.*/, "icon.svg"));
    const least = await play([laptop, friend], { turns: 4 });
    // The tap that was made on the old screen, before the device slept.
    const { games } = JSON.parse(stale);
    Object.assign(games[0], { sent: false }).mine.moves.push("F6");
    await phone.evaluate((text) => localStorage.setItem("battleship.online", text), JSON.stringify({ version: 1, games }));
    await phone.goto(address);
    await expect(bar(phone)).toContainText("was not used");
    await expect(root(phone)).toHaveAttribute("data-shots", String(least));

    await press(phone, "options", "forget", "confirm");
    await phase(phone, "menu");
    await expect(phone.locator(".open-games")).toHaveCount(0);
    await play([laptop, friend], { least });
    await expect(root(friend)).toHaveAttribute("data-verdict", "verified");
  });

  test("a resignation says that it has not gone, and its verdict comes on the winner's next visit", async ({ device, server }) => {
    const [loser, winner] = [await device(), await device()];
    await battleOnThePond(loser, winner);
    await shooter([loser, winner]);
    const address = winner.url();
    await winner.goto("about:blank");
    await server.kill();
    await press(loser, "resign", "confirm");
    await expect(bar(loser)).toContainText("Not sent yet");
    await server.restartEmpty();
    await loser.reload();
    await expect(bar(loser)).toContainText("it is checked then");
    await expect(bar(loser)).not.toHaveClass(/trouble/);

    await press(loser, "review", "last-result");
    await expect(action(loser, "rematch")).toBeEnabled();
    await button(loser, "Menu").click();
    await winner.goto(address);
    await expect(loser.locator(".open-games .due")).toContainText("A fair game");
  });
});

test("a guest inside a messenger is sent to their own browser, and can get there after joining", { tag: "@full" }, async ({ device }) => {
  const host = await device();
  const link = await invite(host);
  await hasSent(host);
  await host.close();
  const inside = await device(undefined, { userAgent: "Mozilla/5.0 (Linux; Android 15; wv) Chrome/140.0 Mobile Safari/537.36" });
  await inside.goto(link);
  await expect(inside.locator("main")).toContainText("open it in your own browser");
  await join(inside, link);
  await hasSent(inside);

  const own = await device();
  await own.goto(link);
  await expect(own.locator("main")).toContainText("Was it you");
  await expect(action(own, "join")).toHaveCount(0);
  await own.getByLabel("Private link").fill(await privateLink(inside));
  await own.keyboard.press("Enter");
  await phase(own, "placing");
});

test("an invitation whose # has become %23 opens, on our server and on a static host", { tag: "@full" }, async ({ device, server, browser }) => {
  const link = await invite(await device());
  const site = await staticHost({ relayPort: server.port, relayPath: "/relay" });
  // Its own profile, since the host's 404 is an error in the console.
  const guest = await browser.newPage();
  for (const url of [server.url, site.url]) {
    await guest.goto(url + link.slice(link.indexOf("#")).replace("#", "%23"));
    await expect(action(guest, "join")).toBeVisible();
  }
  await guest.close();
  await site.close();
});

test("two on one device find their score and the rematch from the menu and the review", async ({ page, open }) => {
  await open();
  await page.locator("[value=friend]").check();
  await begin(page);
  await press(page, "ready", "shuffle", "start", "ready");
  await cell(page, (await untried(page))[0]).click();
  await press(page, "resign", "confirm", "review", "last-result");
  await expect(action(page, "rematch")).toBeVisible();
  await button(page, "Menu").click();
  await expect(page.locator(".resume .series")).toHaveText(/^(1–0|0–1)$/);
  await press(page, "last-result", "rematch");
  await phase(page, "placing");
});
