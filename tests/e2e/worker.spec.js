import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FLEET, battle, press, settings, settled, shots, takeTurn } from "./support/game.js";
import { ROOT, SITE, holdBack, nameOf } from "./support/host.js";
import { fileOf } from "./support/releases.js";
import { expect, test } from "./support/test.js";

const ENGINE = "battleship-worker_bg.wasm";
const BINDINGS = "battleship-worker.js";
const AGAINST_ADMIRAL = { ...battle({ opponent: { computer: "admiral" } }), ...settings({ instant: true }) };

const notice = (page) => page.locator(".notice");
const turn = async (page) => settled(page, (await takeTurn(page)) + 1);
const replace = (site, name, answer) => (site.intercept = (file) => nameOf(file) === name && answer);
const traffic = (page) => page.evaluate(() => window.traffic);
const answering = (body) => ({ body: `export default () => {}; export const answer = () => { ${body} };` });

/** Records what passes between the page and its workers, and every notice. It runs in the browser. */
function watchWorkers() {
  const traffic = (window.traffic = { started: 0, ready: 0, jobs: [], replies: 0, noticed: false });
  new MutationObserver(() => (traffic.noticed ||= Boolean(document.querySelector(".notice")))).observe(document, { childList: true, subtree: true });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      traffic.started++;
      this.addEventListener("message", ({ data }) => traffic[typeof data === "string" ? "replies" : "ready"]++);
    }

    postMessage(message) {
      if (typeof message === "string") traffic.jobs.push(message);
      if (typeof message === "string" && window.withhold) window.deliver = () => super.postMessage(message);
      else super.postMessage(message);
    }
  };
}

test.use({ serviceWorkers: "block" });
test.beforeEach(({ page }) => page.addInitScript(watchWorkers));

test("the Admiral's weights are in the worker's wasm and not in the page's", () => {
  const weights = readFileSync(join(ROOT, "src/ai/weights/single.bin"));
  const holdsThem = (name) => readFileSync(fileOf(SITE, name)).includes(weights.subarray(1000, 1024));
  expect([ENGINE, "battleship_bg.wasm"].filter(holdsThem)).toEqual([ENGINE]);
});

test("the computer thinks in the worker, which is sent no fleet", async ({ page, open }) => {
  await open(battle({ opponent: { computer: "admiral" }, calls: "A1,J1" }));
  await page.waitForFunction(() => window.traffic.ready);
  await turn(page);
  const { jobs, replies, noticed } = await traffic(page);
  expect([jobs.length, replies, noticed]).toEqual([1, 1, false]);
  expect(jobs[0]).toContain("J1");
  for (const ends of FLEET.split(" ")) expect(jobs[0]).not.toContain(ends);
});

test("while the engine is downloading, the page moves and reports no failure", async ({ page, site, open }) => {
  await page.clock.install();
  const letThrough = holdBack(site, (file) => nameOf(file) === ENGINE);
  await open(AGAINST_ADMIRAL);
  await turn(page);
  await page.clock.runFor(30_000);
  await turn(page);
  expect(await traffic(page)).toMatchObject({ ready: 0, noticed: false });
  letThrough();
  await page.waitForFunction(() => window.traffic.ready);
  await turn(page);
  expect(await traffic(page)).toMatchObject({ started: 1, replies: 1, noticed: false });
});

test("a page that is suspended in mid-move reports no failure on waking", async ({ page, open }) => {
  await page.clock.install();
  await open(AGAINST_ADMIRAL);
  await page.waitForFunction(() => (window.withhold = window.traffic.ready));
  const before = await takeTurn(page);
  await page.waitForFunction(() => window.deliver);
  await page.clock.fastForward("01:00:00");
  await page.evaluate(() => window.deliver());
  await settled(page, before + 1);
  expect(await traffic(page)).toMatchObject({ started: 1, replies: 1, noticed: false });
});

test("odds that are no longer wanted give way to a move, with nothing compiled again", async ({ page, site, open }) => {
  const bindings = readFileSync(fileOf(SITE, BINDINGS), "utf8");
  const endlessOnRequest = `const think = answer; answer = (job) => { while (self.endless); return think(job); };`;
  replace(site, BINDINGS, { body: `${bindings}\n${endlessOnRequest}` });
  // With no finished game to rate, the odds are the only job that the worker can be busy with.
  await open(AGAINST_ADMIRAL);
  await page.waitForFunction(() => window.traffic.ready);
  await page.workers()[0].evaluate(() => (self.endless = true));
  const requested = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await press(page, "odds", "confirm");
  await page.waitForFunction(() => window.traffic.jobs.some((job) => job.startsWith('{"Odds"')));
  await press(page, "odds");
  await turn(page);
  await page.waitForFunction(() => window.traffic.ready === 2);
  await turn(page);
  expect((await traffic(page)).replies).toBeGreaterThan(0);
  expect(await traffic(page)).toMatchObject({ started: 2 });
  await expect(notice(page).filter({ hasText: "cannot think" })).toHaveCount(0);
  expect(requested.filter((url) => url.endsWith(".wasm"))).toEqual([]);
});

test.describe("when the worker", () => {
  test.use({ expectedErrors: /broken on purpose|404|Failed to load|Failed to fetch|WebAssembly/ });
  const FAULTS = {
    "is missing": ["worker.js", { status: 404 }],
    "lacks its bindings": [BINDINGS, { status: 404 }],
    "gets half its wasm": [ENGINE, { body: readFileSync(fileOf(SITE, ENGINE)).subarray(0, 9999) }],
    throws: [BINDINGS, answering("throw new Error('broken on purpose')")],
    "never answers": [BINDINGS, answering("for (;;);")],
    "answers nonsense": [BINDINGS, answering(`return '{"Call":["A1","A1"]}'`)],
  };
  for (const [how, [name, answer]] of Object.entries(FAULTS)) {
    test(`${how}, the page says so and plays on, until it works again`, { tag: how === "is missing" ? [] : "@full" }, async ({ page, site, open }) => {
      replace(site, name, answer);
      await open(AGAINST_ADMIRAL);
      await page.waitForFunction(() => window.traffic.ready || window.traffic.noticed);
      for (let count = 0; count < 3; count++) await turn(page);
      await expect(notice(page)).toContainText("cannot think");
      expect(await shots(page)).toBe(6);

      site.intercept = null;
      await expect(notice(page)).toHaveCount(0, { timeout: 60_000 });
      const { replies } = await traffic(page);
      await turn(page);
      expect((await traffic(page)).replies).toBe(replies + 1);
    });
  }
});
