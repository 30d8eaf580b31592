// Playwright's `test`, with the real server and as many browser profiles as a test opens.
import { phase, settings, store } from "./game.js";
import { SITE } from "./host.js";
import { startServer } from "./relay.js";
import { expect, test as base } from "./test.js";

export { expect };

export const SOCKET_FAILED = /WebSocket/;

export const test = base.extend({
  /** After `kill()`, `restartEmpty()` brings it back at the same address with nothing stored. */
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await startServer({ site: SITE });
    server.restartEmpty = async () => Object.assign(server, await startServer({ site: SITE, port: server.port }));
    await use(server);
    await server.stop();
  },

  /** Opens the menu in a new browser profile. */
  device: async ({ browser, server, watch }, use) => {
    const contexts = [];
    await use(async (url = server.url, { instant = true, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context);
      const page = await context.newPage();
      await store(page, url, settings({ instant }));
      await page.goto(url);
      await phase(page, "menu");
      return page;
    });
    for (const context of contexts) await context.close();
  },
});
