// Playwright's `test`, with a host for the release build and a watch on every page.
import { test as base, expect } from "@playwright/test";
import { store } from "./game.js";
import { host } from "./host.js";

export { expect };

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** Errors that a test causes on purpose. */
  expectedErrors: [null, { option: true }],

  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    await site.close();
  },

  /** Fails the test on a console error, or a request to another origin, in any context that it is given. */
  watch: async ({ expectedErrors }, use) => {
    const errors = [];
    await use((context) => {
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => {
        const { hostname, protocol } = new URL(request.url());
        if (protocol.startsWith("http") && !["127.0.0.1", "battleship.test"].includes(hostname)) errors.push(request.url());
      });
    });
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },

  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },

  /** Opens the page with these items in its storage. */
  open: async ({ page, site }, use) => {
    await use(async (items = {}, fragment = "") => {
      await store(page, site.url, items);
      await page.goto(site.url + fragment);
      await page.waitForSelector("[data-phase]");
    });
  },
});
