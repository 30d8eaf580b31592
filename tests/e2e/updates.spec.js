import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { action, battle, begin, phase, settings, settled, takeTurn } from "./support/game.js";
import { ROOT, SITE, holdBack, nameOf } from "./support/host.js";
import { derive, fileOf, rebuilt, versionOf } from "./support/releases.js";
import { expect, test } from "./support/test.js";

const IN_BATTLE = { ...battle({ opponent: { computer: "admiral" } }), ...settings({ instant: true }) };

// Chromium can hold a successor back for 30 s if the outgoing worker gets a request as it stops.
const TAKE_OVER = { timeout: 45_000 };

const release = (name, changes = { edits: rebuilt(name) }) => derive(test.info().outputPath(name), changes);
const readyOffline = (page) => page.getByText("Ready to play offline");
const fault = (page) => page.getByRole("alertdialog");
const turn = async (page) => settled(page, (await takeTurn(page)) + 1);
const catalogues = (files) => files.map(nameOf).filter((name) => name.startsWith("locales/")).sort();

async function expectRunning(page, folder) {
  await expect(page.locator("meta[name=release]")).toHaveAttribute("content", versionOf(folder), TAKE_OVER);
  await page.waitForSelector("[data-phase]");
}

/** Publishes a release and has the browser look at it. Gives the state in which its install ends. */
async function publish(page, site, folder) {
  site.folder = folder;
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const next = registration.installing ?? registration.waiting;
    while (next.state === "installing") await new Promise((changed) => (next.onstatechange = changed));
    return next.state;
  });
}

/** The files in each cache, by release. */
const storedFiles = (page) =>
  page.evaluate(async () => {
    const folder = new URL("./", location.href).href;
    const files = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url.slice(folder.length));
    return Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) => [name.split(" ").at(-1), await files(name)])));
  });
const expectReleases = (page, ...folders) =>
  expect.poll(async () => Object.keys(await storedFiles(page)).sort(), TAKE_OVER).toEqual(folders.map(versionOf).sort());
const expectEveryLanguage = (page, folder) =>
  expect.poll(async () => catalogues((await storedFiles(page))[versionOf(folder)] ?? [])).toEqual(catalogues(readdirSync(SITE, { recursive: true })));

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const clearCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

async function goOffline(page, site) {
  await site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

async function expectToPlayOffline(page, site) {
  await expect(readyOffline(page)).toBeVisible();
  await goOffline(page, site);
  await page.reload();
  await expect(readyOffline(page)).toBeVisible();
  await begin(page);
  await phase(page, "aiming");
  await settled(page, await takeTurn(page));
  await expect(page.locator(".notice")).toHaveCount(0);
}

async function switchLanguage(page, language) {
  await page.evaluate((items) => Object.assign(localStorage, items), settings({ instant: true, language }));
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

test("a file's name changes exactly when its content does", () => {
  const files = (folder) => readdirSync(folder, { recursive: true }).sort();
  const same = release("same", {});
  expect([files(same), versionOf(same)]).toEqual([files(SITE), versionOf(SITE)]);
  for (const [name, edit] of Object.entries(rebuilt("B"))) {
    const changed = release(name, { edits: { [name]: edit } });
    expect(files(changed).filter((file) => !files(SITE).includes(file)).map(nameOf)).toEqual([name]);
    expect(versionOf(changed)).not.toBe(versionOf(SITE));
  }
  const unhashed = files(SITE).filter((file) => /\.(js|wasm|css|json)$/.test(file) && nameOf(file) === file);
  expect(unhashed).toEqual(["sw.js"]);
});

test("a new release waits for the battle to end, then arrives whole without a hard refresh", async ({ page, site, open }) => {
  await open(IN_BATTLE);
  await controlled(page);
  const next = release("B");
  expect(await publish(page, site, next)).toBe("installed");
  await page.reload();
  await phase(page, "aiming");
  await turn(page);
  await expectRunning(page, SITE);
  for (const name of ["Resign", "Resign", "Menu"]) await page.getByRole("button", { name }).last().click();
  await expectRunning(page, next);
  await expectReleases(page, next);
  await expectToPlayOffline(page, site);
});

test("a page that is left open finds a new release when the player comes back", { tag: "@full" }, async ({ page, site, open }) => {
  await open();
  await expect(readyOffline(page)).toBeVisible();
  const next = (site.folder = release("B"));
  await comeBack(page);
  await expectRunning(page, next);
});

test("a first install that fails is not repeated until the player comes back", async ({ page, site, open }) => {
  const refused = [];
  site.intercept = (file) => file === "sw.js" && refused.push(file) && { body: "oninstall = (event) => event.waitUntil(Promise.reject())" };
  await open(IN_BATTLE);
  await expect.poll(() => refused.length).toBeGreaterThan(0);
  for (let count = 0; count < 3; count++) await turn(page);
  expect(refused.length).toBeLessThanOrEqual(2);
  site.intercept = null;
  await comeBack(page);
  await expectEveryLanguage(page, SITE);
});

test("a new release downloads only the files that changed", { tag: "@full" }, async ({ page, site, open }) => {
  await open();
  await expect(readyOffline(page)).toBeVisible();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  site.sent.length = 0;
  const next = release("B", { edits: { "styles.css": rebuilt("B")["styles.css"] } });
  site.folder = next;
  await page.reload();
  await expectRunning(page, next);
  expect(site.sent.filter(({ file }) => nameOf(file) !== file).map(({ file }) => nameOf(file))).toEqual(["styles.css"]);
});

test("a tab keeps its release while others come and go, and then that is deleted", { tag: "@full" }, async ({ page, context, site, open }) => {
  await open(IN_BATTLE);
  await controlled(page);
  const [b, c, d] = ["B", "C", "D"].map((name) => release(name));
  await publish(page, site, b);
  const other = await context.newPage();
  await other.goto(`${site.url}#/history`);
  for (const next of [c, d]) {
    await publish(page, site, next);
    await other.evaluate(async () => {
      const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      (await navigator.serviceWorker.ready).waiting.postMessage("take over");
      await changed;
    });
    await other.reload();
    await expectRunning(other, next);
    await expectReleases(other, SITE, next);
  }
  await goOffline(page, site);
  const engine = basename(fileOf(SITE, "battleship-worker_bg.wasm"));
  expect(await page.evaluate(async (file) => (await fetch(file)).ok, engine)).toBe(true);
  await turn(page);
  await page.close();
  await other.reload();
  await expectReleases(other, d);
});

test("a half-done upload is refused, and taken once it is whole", { tag: "@full" }, async ({ page, site, open }) => {
  await open(IN_BATTLE);
  await controlled(page);
  const accidents = {
    missing: (folder) => rmSync(fileOf(folder, "battleship-worker_bg.wasm")),
    cut: (folder) => truncateSync(fileOf(folder, "battleship_bg.wasm"), 9999),
    stale: (folder) => copyFileSync(join(SITE, "index.html"), join(folder, "index.html")),
  };
  for (const [name, damage] of Object.entries(accidents)) {
    const damaged = release(name);
    damage(damaged);
    expect(await publish(page, site, damaged), name).toBe("redundant");
  }
  expect(await publish(page, site, release("cut-mended", { edits: rebuilt("cut") }))).toBe("installed");
});

test("files for the host and folders in public/ do not stop an update", { tag: "@full" }, async ({ page, site, open }) => {
  await open();
  await expect(readyOffline(page)).toBeVisible();
  const added = { _headers: "/*", "404.html": "<p>Lost", CNAME: "a.test", ".well-known/a.txt": "a", "hidden.toml": "", "press/kit #1.txt": "Kit" };
  const next = release("B", { added });
  site.intercept = (file) => ["_headers", "CNAME", "hidden.toml"].includes(file) && { status: 404, type: "text/plain" };
  site.folder = next;
  await page.reload();
  await expectRunning(page, next);
  await expectToPlayOffline(page, site);
  expect(await page.evaluate(async () => (await fetch("press/kit%20%231.txt")).text())).toBe("Kit");
});

const RELEASED_WORKERS = {
  "9231c73": ['{ version: "", files: [] }', '{ version: "0123456789abcdef", files: ["worker.js"] }'],
  "78ae4e2": ['{ version: "", required: {}, onceUsed: {}, extras: [] }', '{ version: "0123456789abcdef", required: { "worker.js": 0 }, onceUsed: {}, extras: [] }'],
};
for (const [commit, stamp] of Object.entries(RELEASED_WORKERS)) {
  test(`the service worker of release ${commit} hands over, and every language works offline`, async ({ page, site }) => {
    const old = test.info().outputPath("old");
    mkdirSync(old, { recursive: true });
    writeFileSync(join(old, "sw.js"), readFileSync(join(ROOT, `tests/fixtures/sw-${commit}.js`), "utf8").replace(...stamp));
    writeFileSync(join(old, "worker.js"), "");
    writeFileSync(join(old, "index.html"), '<meta name=release content=0123456789abcdef><link rel=icon href="data:,">');
    site.folder = old;
    await page.goto(site.url);
    await page.evaluate(() => navigator.serviceWorker.register("./sw.js"));
    await controlled(page);
    // A release whose page has started is not replaced unasked.
    await page.evaluate(async () => Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).delete(".unproven"))));

    expect(await publish(page, site, SITE)).toBe("installed");
    await goOffline(page, site);
    // What a released page does between games. That of 78ae4e2 reloads only on a report of this form.
    await page.evaluate(async () => {
      navigator.serviceWorker.oncontrollerchange = () => navigator.serviceWorker.controller.postMessage(["check in", "0123456789abcdef", ["locales/en.json"]]);
      navigator.serviceWorker.onmessage = ({ data }) => data.release && data.whole && data.catalogues.includes("locales/en.json") && location.reload();
      (await navigator.serviceWorker.ready).waiting.postMessage("take over");
    });
    await expectRunning(page, SITE);
    await expectReleases(page, SITE);
    await expectEveryLanguage(page, SITE);
    await expectToPlayOffline(page, site);
  });
}

test("the unstamped service worker withdraws a stored release, and leaves the open page alone", { tag: "@full" }, async ({ page, site, open }) => {
  await open();
  await expect(readyOffline(page)).toBeVisible();
  await page.evaluate(() => (window.sameLoad = true));
  site.intercept = (file) => file === "sw.js" && { body: readFileSync(join(ROOT, "js/sw.js")) };
  await comeBack(page);
  await expectReleases(page);
  await expect(readyOffline(page)).toBeHidden();
  expect(await page.evaluate(async () => [window.sameLoad, await navigator.serviceWorker.getRegistrations()])).toEqual([true, []]);
});

test.describe("catalogues", { tag: "@full" }, () => {
  test("a language that was never used works offline", async ({ page, site, open }) => {
    await open(IN_BATTLE);
    await controlled(page);
    await goOffline(page, site);
    await switchLanguage(page, "da");
    await phase(page, "aiming");
  });

  for (const name of ["locales/en.json", "battleship-worker_bg.wasm"]) {
    test(`the page is not ready to play offline without ${name}`, async ({ page, site, open }) => {
      await open();
      await expect(readyOffline(page)).toBeVisible();
      await page.evaluate(async (file) => {
        for (const name of await caches.keys()) await (await caches.open(name)).delete(file);
      }, fileOf(SITE, name).slice(SITE.length + 1));
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      const letThrough = holdBack(site, (file) => nameOf(file) === name);
      await comeBack(page);
      await expect(readyOffline(page)).toBeHidden();
      letThrough();
      await expectToPlayOffline(page, site);
    });
  }
});

test.describe("when another app on the origin", { tag: "@full" }, () => {
  test("clears the caches, the offline copy is stored again", async ({ page, site, open }) => {
    await open();
    await expect(readyOffline(page)).toBeVisible();
    await clearCaches(page);
    await page.reload();
    await expectToPlayOffline(page, site);
  });

  test("clears the caches with no network, the page stops saying that it is ready", async ({ page, site, open }) => {
    await open();
    await expect(readyOffline(page)).toBeVisible();
    await goOffline(page, site);
    await clearCaches(page);
    await comeBack(page);
    await expect(readyOffline(page)).toBeHidden();
  });

  test("removes the service worker, it is registered again", async ({ page, site, open }) => {
    await open();
    await expect(readyOffline(page)).toBeVisible();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
    await clearCaches(page);
    await comeBack(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state)).toBe("activated");
    await expectEveryLanguage(page, SITE);
    await expectToPlayOffline(page, site);
  });

  test("has a cache, an update leaves it alone", async ({ page, site, open }) => {
    await open();
    await expect(readyOffline(page)).toBeVisible();
    await page.evaluate(() => caches.open("neighbour"));
    const next = release("B");
    site.folder = next;
    await page.reload();
    await expectRunning(page, next);
    await expect.poll(async () => Object.keys(await storedFiles(page))).toEqual(["neighbour", versionOf(next)]);
  });
});

test.describe("after a release that cannot start", { tag: "@full" }, () => {
  test.use({ expectedErrors: /broken on purpose|WebAssembly/ });
  const broken = (name) => ({ edits: { [name]: (script) => `throw new Error("broken on purpose");${script}` } });

  async function updateTo(page, site, folder) {
    await expect(readyOffline(page)).toBeVisible();
    site.folder = folder;
    await page.reload();
    await expect(page.locator("meta[name=release]")).toHaveAttribute("content", versionOf(folder), TAKE_OVER);
  }

  test("the fault dialog's Reload takes up the repaired one", async ({ page, site, open }) => {
    await open();
    // It starts once, so only the dialog can tell that it needs replacing.
    const failsLater = (script) => `if (localStorage.fail) throw new Error("broken on purpose");${script}`;
    await updateTo(page, site, release("B", { edits: { "battleship.js": failsLater } }));
    await expect(readyOffline(page)).toBeVisible();
    await page.evaluate(() => (localStorage.fail = "yes"));
    await page.reload();
    await expect(fault(page)).toBeVisible();
    const repaired = (site.folder = release("C"));
    await fault(page).getByRole("button", { name: "Reload" }).click();
    await expectRunning(page, repaired);
  });

  test("even as far as its fault dialog, the repaired one takes over unasked", async ({ page, site, open }) => {
    await open();
    await updateTo(page, site, release("B", broken("boot.js")));
    const repaired = release("C");
    await page.evaluate(() => (navigator.serviceWorker.oncontrollerchange = () => (window.replaced = true)));
    await publish(page, site, repaired);
    await page.waitForFunction(() => window.replaced);
    await page.reload();
    await expectRunning(page, repaired);
  });

  test("because its stored copy is damaged, Reload downloads it again", async ({ page, open }) => {
    await open();
    await expect(readyOffline(page)).toBeVisible();
    await page.evaluate(async (file) => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put(file, new Response("damaged", { headers: { "content-type": "application/wasm" } }));
    }, basename(fileOf(SITE, "battleship_bg.wasm")));
    await page.reload();
    await fault(page).getByRole("button", { name: "Reload" }).click();
    await expect(action(page, "play")).toBeVisible();
  });
});

test.describe("on localhost, a stored release makes way for", () => {
  test.use({ expectedErrors: /404/ });
  const OTHER = { type: "text/html", body: "<h1>Another app</h1>" };

  for (const [what, answer] of Object.entries({ "another app": OTHER, "a server with nothing there": { ...OTHER, status: 404 } })) {
    test(what, async ({ page, site, open }) => {
      await open();
      await expect(readyOffline(page)).toBeVisible();
      site.intercept = () => answer;
      await page.goto("about:blank");
      await page.goto(site.url);
      await expect(page.locator("h1")).toHaveText("Another app");
      site.intercept = null;
      await page.evaluate((file) => fetch(file).then((response) => response.text()), basename(fileOf(SITE, "boot.js")));
      // A check-in that was on its way is answered twice, the second time after any mending.
      await page.evaluate(async (release) => {
        const answer = () => new Promise((heard) => (navigator.serviceWorker.onmessage = heard));
        navigator.serviceWorker.controller.postMessage(["check in", release, []]);
        await answer().then(answer);
      }, versionOf(SITE));
      expect(await page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()])).toEqual([[], []]);
    });
  }

  test("a server that is slow to answer, from the next load", async ({ page, site, open }) => {
    await open();
    await expect(readyOffline(page)).toBeVisible();
    const letThrough = holdBack(site, (file) => file === "index.html");
    const held = site.intercept;
    site.intercept = async (file) => (file === "sw.js" ? { status: 404 } : (await held(file)) !== false && OTHER);
    await page.reload();
    await expect(readyOffline(page)).toBeVisible();
    letThrough();
    await expectReleases(page);
    await page.reload();
    await expect(page.locator("h1")).toHaveText("Another app");
  });
});
