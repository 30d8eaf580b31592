// How a game between two devices feels, through the real server on this machine.
import { takeTurn } from "../../tests/e2e/support/game.js";
import { SITE } from "../../tests/e2e/support/host.js";
import { invite, join, place, shooter } from "../../tests/e2e/support/online.js";
import { startServer } from "../../tests/e2e/support/relay.js";
import { spread } from "./support.js";

/** Notes how long after each click the frame with its answer is painted. It runs in the browser. */
function timeAnswers() {
  Object.assign(window, { answered: [] });
  let clicked;
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  const note = (since) => requestAnimationFrame(() => self.scheduler.postTask(() => window.answered.push(performance.now() - since), { priority: "user-blocking" }));
  new MutationObserver(() => {
    if (clicked) note(clicked);
    clicked = undefined;
  }).observe(document.querySelector("[data-shots]"), { attributeFilter: ["data-shots"] });
}

/** @type {import("./index.js").Measure} */
export async function answer({ page }) {
  const server = await startServer({ site: SITE });
  const friend = await page.context().browser().newPage({ viewport: page.viewportSize() });
  const pages = [page, friend];
  await page.goto(server.url);
  await join(friend, await invite(page));
  for (const each of pages) await place(each);
  await shooter(pages);
  for (const each of pages) await each.evaluate(timeAnswers);
  // No game of seventeen ship cells a side ends this soon.
  for (let shots = 0; shots < 32; shots++) {
    const next = await shooter(pages, shots);
    await takeTurn(next);
    await next.waitForTimeout(2000);
  }
  const times = (await Promise.all(pages.map((each) => each.evaluate(() => window.answered)))).flat();
  await friend.close();
  await server.stop();
  return { "Online, from a tap to the frame with its answer": spread(times) };
}
