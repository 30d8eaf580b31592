// Two players, each in a browser profile of their own.
import { action, phase, press, root, shots, takeTurn, unfold } from "./game.js";

export const bar = (page) => page.locator(".standing");
export const storedGames = (page) => page.evaluate(() => localStorage.getItem("battleship.online"));

/** From the menu to the placing screen of a new online game. Gives its invitation. */
export async function invite(page, { name = "Ada", sea } = {}) {
  if (sea) {
    await unfold(page);
    await page.locator(`input[name=sea][value=${sea}]`).check();
  }
  await page.locator("input[name=opponent][value=online]").check();
  await page.getByLabel("Your name").fill(name);
  await press(page, "play");
  return (await page.waitForSelector("[data-invite]")).getAttribute("data-invite");
}

export async function join(page, link, name = "Bo") {
  await page.goto(link);
  await action(page, "join").waitFor();
  await page.getByLabel("Your name").fill(name);
  await press(page, "join");
  await phase(page, "placing");
}

/** Shuffles and starts. Gives the fleet, as a save writes it. */
export async function place(page) {
  await press(page, "shuffle", "start");
  await phase(page, "waiting", "aiming");
  return /"((?:[A-J]\d+:[A-J]\d+ ?)+)"/.exec(await storedGames(page))[1];
}

export async function battleOnThePond(host, guest) {
  const link = await invite(host, { sea: "pond" });
  await join(guest, link);
  return { link, fleets: [await place(host), await place(guest)] };
}

export async function privateLink(page) {
  await press(page, "options");
  const link = await page.getByLabel("Private link").locator("code").textContent();
  await press(page, "close");
  return link;
}

/** Waits until both show the same shots and one may fire, and gives that page; none once it is over. */
export async function shooter(pages, least = 0) {
  const isDue = (least) => {
    const { phase, shots } = document.querySelector("[data-phase]")?.dataset ?? {};
    return Number(shots) >= least && ["aiming", "over"].includes(phase) && phase;
  };
  const due = pages.map(async (page) => ({ page, now: await (await page.waitForFunction(isDue, least)).jsonValue() }));
  const { page, now } = await Promise.any(due);
  return now === "aiming" ? page : undefined;
}

/** Plays this many turns, or to the end. Gives the number of shots that are then drawn. */
export async function play(pages, { turns = Infinity, least = 0 } = {}) {
  let page = await shooter(pages, least);
  for (let turn = 0; page && turn < turns; turn++) {
    least = (await takeTurn(page)) + 1;
    page = await shooter(pages, least);
  }
  if (page) return shots(page);
  for (const each of pages) await root(each).and(each.locator("[data-verdict]")).waitFor();
  return shots(pages[0]);
}
