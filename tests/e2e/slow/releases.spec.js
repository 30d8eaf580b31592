// This release against release 78ae4e2, each on its own host, through one relay.
import { expect, test } from "../support/devices.js";
import { phase, press, root } from "../support/game.js";
import { YARDSTICK, host } from "../support/host.js";
import { invite, join, place, play } from "../support/online.js";

for (const older of ["host", "guest"]) {
  test(`a game and its rematch are played with a ${older} of the last release`, async ({ device, server }) => {
    const old = await host({ folder: YARDSTICK, relayPort: server.port, relayPath: "/relay" });
    const urls = older === "host" ? [old.url, server.url] : [server.url, old.url];
    const pages = [await device(urls[0]), await device(urls[1])];
    const link = await invite(pages[0], { sea: "pond" });
    await join(pages[1], link.replace(...urls));
    for (let game = 0; game < 2; game++) {
      for (const page of pages) await place(page);
      await play(pages);
      for (const page of pages) await expect(root(page)).toHaveAttribute("data-verdict", "verified");
      for (const page of pages) await press(page, "rematch");
      for (const page of pages) await phase(page, "placing");
    }
    for (const page of pages) await page.close();
    await old.close();
  });
}
