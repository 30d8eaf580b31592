// Games between two browser profiles, through the real server.
import axe from "axe-core";
import { SOCKET_FAILED, expect, test } from "./support/devices.js";
import { action, begin, button, cell, notice, phase, press, root, saved, shots, takeTurn } from "./support/game.js";
import { misfitsAtEverySize } from "./support/layout.js";
import { bar, battleOnThePond, invite, join, place, play, privateLink, shooter, storedGames } from "./support/online.js";

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`));
}

const verdicts = (pages, verdict) => Promise.all(pages.map((page) => expect(root(page)).toHaveAttribute("data-verdict", verdict)));

test("two friends play, check each other, review and play again", async ({ device }) => {
  const pages = [await device(), await device()];
  const [host, guest] = pages;
  const link = await invite(host, { name: "<b>Ada</b>", sea: "pond" });
  await place(host);
  await expect(host.locator(".qr")).toBeVisible();

  await guest.goto(link);
  await expect(guest.getByRole("heading")).toHaveText("<b>Ada</b> invites you to a game");
  expect(await violations(guest)).toEqual([]);
  await join(guest, link);
  await place(guest);
  const first = await shooter(pages);
  await expect(first).toHaveTitle(/^Your turn/);
  await expect(host.locator("[data-invite]")).toHaveCount(0);
  await expect(action(first, "odds")).toHaveCount(0);
  expect(await violations(first)).toEqual([]);

  await button(host, "Say").click();
  await button(host, "Good luck!").click();
  await expect(bar(guest)).toContainText("Good luck!");

  await play(pages);
  await verdicts(pages, "verified");
  await expect(bar(host)).toContainText("A fair game");

  // The rematch waits for a friend who is away.
  await guest.goto("about:blank");
  await press(host, "rematch");
  await expect(action(host, "rematch")).toHaveText("Rematch offered");
  await guest.goto(link.split("#")[0]);
  await guest.getByRole("link", { name: "offers a rematch" }).click();
  await expect(guest.locator(".card")).toContainText("offers a rematch");
  await press(guest, "rematch");
  for (const page of pages) await phase(page, "placing");
  const scores = await Promise.all(pages.map((page) => page.locator(".series").textContent()));
  expect(scores.sort()).toEqual(["0–1", "1–0"]);

  await guest.goto(link);
  await expect(guest).toHaveURL(/#\/online\//);
  await phase(guest, "placing");

  await host.goto(link.replace(/#.*/, "#/history"));
  await expect(host.locator(".games li")).toHaveCount(1);
  await host.waitForFunction(() => JSON.parse(localStorage.getItem("battleship.career")).ratings.length === 1);
  await host.locator(".games li a").click();
  await phase(host, "review");
});

test("a game is played over plain http, and neither the relay nor the friend holds a fleet", { tag: "@full" }, async ({ device, server }) => {
  const url = server.url.replace("127.0.0.1", "battleship.test");
  const pages = [await device(url), await device(url)];
  expect(await pages[0].evaluate(() => isSecureContext)).toBe(false);
  const { fleets } = await battleOnThePond(...pages);
  const least = await play(pages, { turns: 4 });

  const held = await Promise.all(pages.map(async (page) => (await page.content()) + (await page.evaluate(() => JSON.stringify(localStorage)))));
  const contents = server.stored().match(/[\w+/-]{500,}/g);
  expect(contents.length).toBeGreaterThan(1);
  const relayed = server.stored() + contents.map((text) => Buffer.from(text, "base64").toString("latin1")).join();
  fleets.forEach((fleet, side) => {
    expect(held[side]).toContain(fleet);
    expect(held[1 - side]).not.toContain(fleet);
    expect(relayed).not.toContain(fleet);
  });
  expect(relayed).not.toContain("destroyer");

  await play(pages, { least });
  await verdicts(pages, "verified");
});

test.describe("when the relay fails", () => {
  test.use({ expectedErrors: SOCKET_FAILED });

  test("a shot outlives a server that is killed and emptied, and a reload", { tag: "@full" }, async ({ device, server }) => {
    const pages = [await device(), await device()];
    await battleOnThePond(...pages);
    const before = await play(pages, { turns: 5 });
    const page = await shooter(pages, before);
    await server.kill();
    await takeTurn(page);
    await expect(bar(page)).toContainText("connection");

    await server.restartEmpty();
    await page.reload();
    expect(await play(pages, { turns: 0, least: before + 1 })).toBe(before + 1);
    await play(pages, { least: before + 1 });
    await verdicts(pages, "verified");
  });

  test("a game opens with no network at all, and says what it waits for", { tag: "@full" }, async ({ device, server }) => {
    const pages = [await device(), await device()];
    await expect(pages[0].getByText("Ready to play offline")).toBeVisible();
    await battleOnThePond(...pages);
    const before = await play(pages, { turns: 2 });
    await server.kill();
    await (await pages[0].context().newCDPSession(pages[0])).send("Network.clearBrowserCache");
    await pages[0].reload();
    await expect(bar(pages[0])).toContainText(/Waiting for the connection to come back|cannot be reached/);
    expect(await shots(pages[0])).toBe(before);
  });

  test("a guest's first visit stores all that it takes to open a game, or host one, with no network", { tag: "@full" }, async ({ device, browser, server, watch }) => {
    const link = await invite(await device());
    const context = await browser.newContext();
    watch(context);
    const guest = await context.newPage();
    await join(guest, link);
    await button(guest, "Menu").click();
    await expect(guest.getByText("Ready to play offline")).toBeVisible();
    await server.kill();
    await (await context.newCDPSession(guest)).send("Network.clearBrowserCache");
    await guest.reload();
    await guest.locator(".open-games a").click();
    await phase(guest, "placing");
    await button(guest, "Menu").click();
    await guest.locator("input[name=opponent][value=online]").check();
    await press(guest, "play");
    await expect(guest.locator(".notice")).toContainText("send it by link");
    await context.close();
  });

  test("a host with no relay says so, and no socket is opened before online play is chosen", async ({ open, page, site }) => {
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket.url()));
    await open();
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(sockets).toEqual([]);
    await page.locator("input[name=opponent][value=online]").check();
    await expect(page.locator(".relay")).toContainText("cannot be reached");
    expect(sockets).toEqual([`${site.url.replace("http", "ws")}relay`]);
  });
});

test("with storage blocked, hosting keeps the menu's choices", async ({ page, server }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("blocked", "SecurityError"); } }));
  await page.goto(server.url);
  await invite(page, { sea: "pond" });
  await expect(page.locator(".matchup")).toContainText("Pond");
});

test("a latecomer finds the seat taken, and a private link carries a seat away", { tag: "@full" }, async ({ device }) => {
  const [host, guest, other] = [await device(), await device(), await device()];
  const { link } = await battleOnThePond(host, guest);
  const least = await play([host, guest], { turns: 3 });

  await other.locator("input[name=opponent][value=online]").check();
  await other.getByLabel("Got a link?").fill(`Play me! ${link} `);
  await other.keyboard.press("Enter");
  await expect(other.locator("main")).toContainText("has taken this seat");
  await expect(action(other, "join")).toHaveCount(0);

  const seat = await privateLink(guest);
  await guest.close();
  await other.goto(seat.slice(0, -6));
  await expect(notice(other)).toContainText("link");
  await other.goto(seat);
  await expect(root(other)).toHaveAttribute("data-shots", String(least));
  await play([host, other], { least });
  await verdicts([host, other], "verified");
});

test("the menu lists a game beside the one against the computer, and a second tab shares it", { tag: "@full" }, async ({ device, server }) => {
  const pages = [await device(), await device()];
  for (const each of pages) {
    await begin(each);
    await phase(each, "aiming");
    await button(each, "Menu").click();
  }
  const local = await saved(pages[0]);
  await battleOnThePond(...pages);
  const page = await shooter(pages);

  const tab = await page.context().newPage();
  await tab.goto(server.url);
  await button(tab, "Menu").click();
  await expect(tab.locator(".open-games")).toContainText("Your move");
  await tab.locator(".open-games a").click();
  await phase(tab, "aiming");
  await cell(tab, "A1").click();
  await expect(cell(page, "A1")).toHaveAttribute("data-peg");
  const friend = await shooter(pages, 1);
  expect(await shots(friend)).toBe(1);
  expect(await saved(pages[0])).toEqual(local);

  await press(friend, "resign", "confirm");
  await verdicts([...pages, tab], "verified");
});

test("a player who leaves is done with the game, and the friend is told", { tag: "@full" }, async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await battleOnThePond(host, guest);
  await shooter([host, guest]);
  await press(guest, "options", "leave", "confirm");
  await phase(guest, "menu");
  await expect(guest.locator(".open-games")).toHaveCount(0);
  await expect(host.locator("main")).toContainText("Bo has left");
  expect(JSON.parse(await storedGames(host)).games).toHaveLength(1);
});

test("the bar leaves room for the game at every screen size", { tag: "@full" }, async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  const misfits = () => misfitsAtEverySize(host);
  const link = await invite(host);
  expect.soft(await misfits()).toEqual([]);
  await join(guest, link, "W".repeat(40));
  for (const page of [host, guest]) await place(page);
  await play([host, guest], { turns: 2 });
  expect.soft(await misfits()).toEqual([]);
  await press(guest, "resign", "confirm");
  await verdicts([host], "verified");
  expect.soft(await misfits()).toEqual([]);
});

test("two friends may each use their own language", { tag: "@full" }, async ({ device, server }) => {
  const pages = [await device(), await device(server.url, { locale: "uk" })];
  await pages[1].goto(await invite(pages[0], { sea: "pond" }));
  await press(pages[1], "join");
  for (const page of pages) await place(page);
  await play(pages);
  await verdicts(pages, "verified");
  expect(await Promise.all(pages.map((page) => page.locator("html").getAttribute("lang")))).toEqual(["en", "uk"]);
  await expect(bar(pages[1])).toContainText(/\p{Script=Cyrillic}/u);
});
