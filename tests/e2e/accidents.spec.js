import { action, battle, begin, cell, notice, phase, root, saved, settings, settled, shots, takeTurn } from "./support/game.js";
import { expect, test } from "./support/test.js";

const fault = (page) => page.getByRole("alertdialog");

const BROKEN_STORAGE = {
  blocked: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
  },
};

for (const [how, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${how}, play goes on with a notice`, { tag: how === "full" ? "@full" : [] }, async ({ page, site }) => {
    await page.addInitScript(breakStorage);
    await page.goto(site.url);
    await begin(page);
    await expect(notice(page)).toContainText("not being saved");
    await phase(page, "aiming");
    await settled(page, await takeTurn(page));
    await action(page, "resign").click();
    await action(page, "confirm").click();
    await expect(notice(page).last()).toContainText("not saved to the history");
    await action(page, "review").click();
    await expect(page.locator(".coach h2")).toBeVisible();
  });
}

for (const [text, cause] of [
  ['{"version":1,"opponent":', "ends too soon"],
  ['{"version":99,"whatever":[]}', "newer release"],
  [battle({ calls: "A1,A1,A1" })["battleship.game"], "turn 3: A-1 has already been called"],
]) {
  test(`a save that cannot be opened is kept aside: ${cause}`, { tag: cause === "newer release" ? [] : "@full" }, async ({ page, open }) => {
    await open({ "battleship.game": text });
    await expect(notice(page)).toContainText(cause);
    await begin(page);
    await page.reload();
    await phase(page, "aiming");
    expect(await page.evaluate(() => localStorage.getItem("battleship.game.aside.1"))).toBe(text);
  });
}

test("two tabs play one game, and the computer moves once a turn", async ({ page, context, open, site }) => {
  await open({ ...battle(), ...settings({ instant: true }) });
  const tabs = [page, await context.newPage()];
  await tabs[1].goto(site.url);
  for (const [turn, name] of ["A1", "A2", "A3", "A4"].entries()) {
    await cell(tabs[turn % 2], name).click();
    for (const tab of tabs) await settled(tab, 2 * turn + 1);
  }
  const calls = (await saved(page)).stage.battle.record.calls.split(",");
  expect(calls.filter((_, index) => index % 2 === 0)).toEqual(["A1", "A2", "A3", "A4"]);
  expect([calls.length, await shots(tabs[0]), await shots(tabs[1])]).toEqual([8, 8, 8]);
});

test("a tab makes the computer's move when the tab that owed it does not", async ({ page, open }) => {
  await open(battle());
  await page.evaluate((game) => {
    localStorage.setItem("battleship.game", game);
    dispatchEvent(new StorageEvent("storage"));
  }, battle({ calls: "A1" })["battleship.game"]);
  await settled(page, 1);
  await expect(notice(page)).toHaveCount(0);
});

test("Back and Forward move between screens and lose no game", async ({ page, open }) => {
  await open(settings({ instant: true }));
  await action(page, "history").click();
  await page.goBack();
  await begin(page);
  await phase(page, "aiming");
  await settled(page, (await takeTurn(page)) + 1);
  const drawn = await shots(page);
  await page.goBack();
  await expect(action(page, "continue")).toBeVisible();
  await page.goForward();
  await phase(page, "aiming");
  expect(await shots(page)).toBe(drawn);
  for (const name of ["resign", "confirm", "review"]) await action(page, name).click();
  await page.goBack();
  await expect(root(page)).toHaveAttribute("data-phase", "over");
});

test.describe("when the game cannot run", () => {
  test.use({ serviceWorkers: "block", expectedErrors: /./ });

  test("a panic shows a message, and a reload resumes the game", async ({ page, open }) => {
    await open(battle({ calls: "A1,J1" }));
    await page.evaluate(() => (document.createElement = document.createElementNS = () => { throw new Error("broken on purpose"); }));
    await action(page, "log").click();
    await expect(fault(page)).toContainText("Something went wrong", { useInnerText: true });
    await fault(page).getByRole("button", { name: "Reload" }).click();
    await expect(fault(page)).toBeHidden();
    await expect(root(page)).toHaveAttribute("data-shots", "2");
  });

  test("a styled shell shows before the wasm, and a message if it fails to load", async ({ page, site }) => {
    const asked = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(page.locator("h1")).toHaveCSS("text-transform", "uppercase");
    await page.route("**/*.wasm", (route) => route.abort());
    await (await asked).abort();
    await expect(fault(page)).toContainText("failed to load", { useInnerText: true });
  });

  test("a browser that lacks light-dark() is told that it is too old", async ({ page, site }) => {
    await page.addInitScript(() => (CSS.supports = (_, value) => !value.includes("light-dark")));
    await page.goto(site.url);
    await expect(fault(page)).toContainText("too old", { useInnerText: true });
  });

  test("without WebAssembly the page says so", async ({ page, site }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site.url);
    await expect(fault(page)).toContainText("needs WebAssembly", { useInnerText: true });
  });
});
