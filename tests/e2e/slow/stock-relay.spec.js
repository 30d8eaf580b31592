import { test, expect } from "@playwright/test";
import { root } from "../support/game.js";
import { host } from "../support/host.js";
import { invite, join, place, play } from "../support/online.js";
import { startStockRelay } from "../support/relay.js";

test("a whole game goes through a relay that others wrote", async ({ browser }) => {
  const relay = await startStockRelay();
  const site = await host({ relayPort: relay.port });
  const pages = [await browser.newPage(), await browser.newPage()];
  await pages[0].goto(site.url);
  await join(pages[1], await invite(pages[0], { sea: "pond" }));
  for (const page of pages) await place(page);
  await play(pages);
  for (const page of pages) {
    await expect(root(page)).toHaveAttribute("data-verdict", "verified");
    await page.close();
  }
  await relay.stop();
  await site.close();
});
