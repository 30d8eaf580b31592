import { SOCKET_FAILED, expect, test } from "../support/devices.js";
import { dice, unfold } from "../support/game.js";
import { expectLegalScreen, randomGesture, snapshot } from "../support/gestures.js";
import { invite, join } from "../support/online.js";

const STEPS = 1000;
const STEPS_BETWEEN_OUTAGES = 400;

const gameOf = (now, room) => now.online.find((game) => game.room === room);

/** For `page.evaluate`: goes back to the table, or presses what moves the game on. Chance alone ends few games. */
function moveOn(table) {
  if (!location.hash.startsWith("#/online/")) return location.assign(table);
  const controls = ["start", "shuffle", "rematch", "fire"].map((name) => `[data-action=${name}]:enabled`);
  const untried = "[data-phase=aiming] [data-grid=target] [data-cell]:not([data-peg], [data-aimed], [data-land])";
  document.querySelector("dialog[open]")?.close();
  [...controls, untried].map((selector) => document.querySelector(selector)).find(Boolean)?.click();
}

function expectNothingTakenBack(before, now, step) {
  for (const { room, mine, theirs } of now.online) {
    expect([mine.farewell, theirs?.farewell].join(), `step ${step}`).not.toMatch(/forked|disputed/);
    const earlier = gameOf(before, room)?.mine;
    if (!earlier?.seal) continue;
    expect(mine.seal, `step ${step}`).toBe(earlier.seal);
    expect(mine.moves.slice(0, earlier.moves.length), `step ${step}`).toEqual(earlier.moves);
  }
}

/** The rooms in which one player has not heard all that the other has said. */
async function roomsOutOfStep(pages) {
  const [host, guest] = await Promise.all(pages.map((page) => page.evaluate(snapshot)));
  const gist = (letter) => JSON.stringify([letter?.seal, letter?.moves, letter?.resigned, letter?.reveal]);
  const differ = (one, other) => gist(one.mine) !== gist(other.theirs) || gist(other.mine) !== gist(one.theirs);
  const pairs = host.online.map((game) => [game, gameOf(guest, game.room)]).filter(([, other]) => other);
  expect(pairs).not.toEqual([]);
  return pairs.filter((pair) => differ(...pair)).map(([game]) => game.room);
}

test.use({ expectedErrors: SOCKET_FAILED });

for (const [seed, sea, mode] of [[1, "pond", "classic"], [2, "islands", "salvo"]]) {
  test(`two players who tap at random stay in step, while the relay keeps losing everything (${sea}, ${mode})`, async ({ device, server }) => {
    const pages = [await device(), await device(server.url, { instant: false, reducedMotion: "no-preference", viewport: { width: 667, height: 375 } })];
    for (const page of pages) {
      // Leaving would end the test's one friendship, and has a test of its own.
      await page.addInitScript(() => addEventListener("click", (event) => event.target.closest("[data-action=leave]") && event.stopPropagation(), true));
      await page.reload();
    }
    await unfold(pages[0]);
    await pages[0].locator(`input[name=mode][value=${mode}]`).check();
    await join(pages[1], await invite(pages[0], { sea }));

    const roll = dice(seed);
    const players = pages.map((page) => ({ page, last: { online: [] } }));
    const phases = new Set();
    for (let step = 1; step <= STEPS || !phases.has("over"); step++) {
      if (step % STEPS_BETWEEN_OUTAGES === 0) {
        await server.kill();
        await server.restartEmpty();
      }
      const player = players[roll(2)];
      if (player.page.url().includes("#/online/")) player.table = player.page.url();
      if (roll(2)) await randomGesture(player.page, roll, ["#/", "#/history"]);
      else await player.page.evaluate(moveOn, player.table);
      const now = await player.page.evaluate(snapshot);
      phases.add(now.phase);
      expectLegalScreen(now, step);
      expectNothingTakenBack(player.last, now, step);
      expect(now.verdict, `step ${step}`).not.toBe("false");
      player.last = now;
    }
    await expect.poll(() => roomsOutOfStep(pages), { timeout: 60_000 }).toEqual([]);
    expect([...phases]).toEqual(expect.arrayContaining(["placing", "aiming", "waiting", "menu"]));
  });
}
