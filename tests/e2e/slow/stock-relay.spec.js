// Whole games through relays that are less obliging than ours is by default.
import { test, expect } from "@playwright/test";
import { root } from "../support/game.js";
import { SITE, host } from "../support/host.js";
import { invite, join, place, play } from "../support/online.js";
import { startServer, startStockRelay } from "../support/relay.js";

/** Plays to a verified end. Gives the reason for each event that the relay refused. */
async function playThrough(browser, url, options) {
  const pages = [await browser.newPage(), await browser.newPage()];
  const refusals = [];
  const noteRefusal = ({ payload }) => {
    const [verb, , isAccepted, reason] = JSON.parse(payload);
    if (verb === "OK" && !isAccepted) refusals.push(reason);
  };
  for (const page of pages) page.on("websocket", (socket) => socket.on("framereceived", noteRefusal));
  await pages[0].goto(url);
  await join(pages[1], await invite(pages[0], options));
  for (const page of pages) await place(page);
  await play(pages);
  for (const page of pages) await expect(root(page)).toHaveAttribute("data-verdict", "verified");
  for (const page of pages) await page.close();
  return refusals;
}

test("a Classic game goes through a relay by other makers, which takes only small events", async ({ browser }) => {
  const relay = await startStockRelay();
  const site = await host({ relayPort: relay.port });
  const refusals = await playThrough(browser, site.url);
  expect(refusals.filter((reason) => !reason.startsWith("duplicate:"))).toEqual([]);
  await relay.stop();
  await site.close();
});

test("a game goes through a relay that throttles", async ({ browser }) => {
  // Fewer than the shortest game sends, and then one every four seconds.
  const server = await startServer({ site: SITE, eventsPerMinute: 15 });
  expect(await playThrough(browser, server.url, { sea: "pond" })).toContain("rate-limited: slow down");
  await server.stop();
});
