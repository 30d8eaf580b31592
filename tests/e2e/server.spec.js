// The release on battleship-server, and the relays that its policy lets it reach.
import { SITE, host } from "./support/host.js";
import { reachesRelay, startServer } from "./support/relay.js";
import { derive } from "./support/releases.js";
import { expect, test } from "./support/test.js";

test("the server's page works offline and reaches the relay, which the service worker leaves alone", async ({ page }) => {
  const server = await startServer({ site: SITE });
  await page.goto(server.url);
  await page.getByText("Ready to play offline").waitFor();
  expect(await page.evaluate(reachesRelay, server.relayUrl)).toBe(true);

  const ask = async (file) => {
    const answer = page.waitForResponse(server.url + file);
    await page.evaluate((it) => fetch(it).then((response) => response.text()), file);
    return answer;
  };
  expect((await ask("icon.svg")).fromServiceWorker()).toBe(true);
  expect((await ask("relay")).fromServiceWorker()).toBe(false);
  await page.goto("about:blank");
  await server.stop();
});

test.describe("BATTLESHIP_RELAYS", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("lets the page reach those relays and no other", async ({ page }, info) => {
    const servers = await Promise.all([startServer(), startServer(), startServer()]);
    const [first, second] = servers.map((server) => server.relayUrl);
    const site = await host({ folder: derive(info.outputPath(), { relays: ` ${first},\n${second}?key=1 ` }) });
    await page.goto(site.url);
    const reached = await Promise.all(servers.map((server) => page.evaluate(reachesRelay, server.relayUrl)));
    expect(reached).toEqual([true, true, false]);
    await page.goto("about:blank");
    await Promise.all([site.close(), ...servers.map((server) => server.stop())]);
  });

  // eslint-disable-next-line no-empty-pattern
  test("stops the build with the cause if it is malformed", ({}, info) => {
    const causes = {
      "https://relay.test": "does not begin with ws:// or wss://",
      "wss://": "needs a host name",
      "wss://*.test": "needs a host name",
      'wss://relay.test"><script>': "needs a host name",
      "wss://a.test/;wss://b.test": "looks like several addresses",
      "wss://relay.test:65536": "has a port that is not",
      "wss://me:secret@relay.test": "has a user name",
      "wss://relay.test/#top": "has a fragment",
      "ws://[::1]:8000": "is an IPv6 address",
    };
    for (const [address, cause] of Object.entries(causes)) {
      expect(() => derive(info.outputPath(), { relays: `wss://good.test ${address}` })).toThrow(`BATTLESHIP_RELAYS: ${address} ${cause}`);
    }
  });
});
