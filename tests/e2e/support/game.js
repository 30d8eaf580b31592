// Plays the page through its hooks, and writes saves that start a test where it needs to be.
import { readFileSync } from "node:fs";

export const FLEET = "A1:A5 C3:F3 J8:J10 E6:G6 A9:B9";
export const ENEMY = "B2:B6 D1:G1 J1:J3 E8:G8 I9:I10";
export const PAPER = {
  rules: "apart unnamed again fleet=battleship,cruiser*2,destroyer*3,boat*4",
  fleets: Array(2).fill("A1:A4 A6:A8 C1:C3 C5:C6 C8:C9 E1:E2 E4:E4 E6:E6 E8:E8 G1:G1"),
};
/** The most ships, and every kind. */
export const DOZEN = {
  rules: "salvo land=J1,J2 fleet=carrier,battleship*2,cruiser*2,submarine*2,destroyer*2,boat*3",
  fleets: Array(2).fill("A1:A5 B1:B4 C1:C4 D1:D3 E1:E3 F1:F3 G1:G3 H1:H2 I1:I2 A9:A9 C9:C9 E9:E9"),
};
export const POND = { rules: "sea=6x6 fleet=cruiser,destroyer*2", fleets: Array(2).fill("A1:A3 C1:C2 E5:F5") };
export const SHIPS = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];
export const CELLS = [..."ABCDEFGHIJ"].flatMap((row) => Array.from({ length: 10 }, (_, n) => row + (n + 1)));

export const cell = (page, name, grid = "target") => page.locator(`[data-grid=${grid}] [data-cell=${name}]`);
export const ship = (page, name) => page.locator(`[data-ship=${name}]`);
export const action = (page, name) => page.locator(`[data-action=${name}]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
export const notice = (page) => page.locator(".notice");
export const status = (page) => page.locator(".status");
export const root = (page) => page.locator("[data-phase]");
export const shots = async (page) => Number(await root(page).getAttribute("data-shots"));
export const saved = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("battleship.game")));

/** Waits for one of these phases, and says which it is. */
export async function phase(page, ...phases) {
  const found = await page.waitForSelector(phases.map((name) => `[data-phase=${name}]`).join());
  return found.getAttribute("data-phase");
}

/** Waits until more than `before` shots are drawn and the player may act again. */
export async function settled(page, before) {
  const done = (least) => {
    const { phase, shots } = document.querySelector("[data-phase]")?.dataset ?? {};
    return Number(shots) > least && ["aiming", "over"].includes(phase) && phase;
  };
  return (await page.waitForFunction(done, before)).jsonValue();
}

export function cellsOf(fleet) {
  return fleet.split(" ").flatMap((ends) => {
    const [from, to] = ends.split(":").map((end) => CELLS.indexOf(end));
    const step = to - from < 10 ? 1 : 10;
    return CELLS.filter((_, index) => index >= from && index <= to && (index - from) % step === 0);
  });
}

export const untried = (page) =>
  page.$$eval("[data-grid=target] [data-cell]:not([data-peg], [data-land])", (cells) => cells.map((it) => it.dataset.cell));

/** Stores these once, before the first load, so that a reload finds what the page stored. */
export async function store(page, url, items) {
  const seed = ([origin, items]) => {
    if (location.origin !== origin || localStorage.getItem("seeded")) return;
    for (const [key, value] of Object.entries({ ...items, seeded: "yes" })) localStorage.setItem(key, value);
  };
  await page.context().addInitScript(seed, [new URL(url).origin, items]);
}

export const settings = (changes) => ({ "battleship.settings": JSON.stringify({ version: 1, ...changes }) });

/** Progress that opens every mission. */
export const VOYAGE = { "battleship.voyage": JSON.stringify({ version: 1, stars: { harbour: 3, admiral: 1 }, ensigns: ["home"], flown: "home" }) };

/** Opens the menu's folds, which hold the rules and the seas. */
export const unfold = (page) => page.locator(".folds").evaluate((folds) => [folds, ...folds.querySelectorAll("details")].forEach((it) => (it.open = true)));

const versionFor = (rules) => (rules.includes("armed") ? 3 : rules.includes("=") ? 2 : 1);

export function battle({ rules = "", fleets = [FLEET, ENEMY], opponent = { computer: "captain" }, calls = "", starter = "one", resigned, seed = "2a" } = {}) {
  const record = { rules, fleets, starter, calls, resigned };
  const stage = { battle: { record, aimed: [], assisted: false, ended: null } };
  return { "battleship.game": JSON.stringify({ version: versionFor(rules), opponent, seed, salt: "0123456789abcdef".repeat(2), stage }) };
}

export function placing({ rules = "", draft = "- - - - -", first = null, seed = "2a", opponent = { computer: "captain" } } = {}) {
  const stage = { placing: { rules, draft, first } };
  return { "battleship.game": JSON.stringify({ version: versionFor(rules), opponent, seed, salt: "ab".repeat(16), stage }) };
}

/** Classic calls in which the player wastes the cells of `first`, then sinks all but `left` cells. */
export function winningCalls({ first = [], left = 0 } = {}) {
  const own = [...first, ...cellsOf(ENEMY)];
  const water = CELLS.filter((name, index) => index % 3 === 0 && !cellsOf(FLEET).includes(name));
  const calls = own.slice(0, own.length - left).flatMap((name, turn) => [name, water[turn]]);
  return (left ? calls : calls.slice(0, -1)).join(",");
}

/** A finished game, as the history and a backup hold it. */
export function entry(number = 0, changes = {}) {
  const record = { rules: "", fleets: [FLEET, ENEMY], starter: "one", calls: winningCalls({ first: ["E5", "A1", "J10"] }) };
  const salt = number.toString(16).padStart(32, "0");
  return { version: 1, opponent: { computer: "captain" }, record, salt, assisted: false, ended: 1_790_000_000_000 + number * 3_600_000, ...changes };
}

export const backup = (games, changes = {}) =>
  JSON.stringify({ format: "battleship-backup", version: 1, settings: { version: 1, ...changes }, games });

export const importFile = (page, content) =>
  page.locator("input[type=file]").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) });

export async function exportFile(page) {
  const download = page.waitForEvent("download");
  await action(page, "export").click();
  return readFileSync(await (await download).path(), "utf8");
}

export async function press(page, ...names) {
  for (const name of names) await action(page, name).click();
}

/** The three clicks from the menu to a battle. */
export async function begin(page) {
  await press(page, "play", "shuffle", "start");
}

/** Fires one turn at the first cells that are neither tried nor aimed at, and gives the shots before it. */
export async function takeTurn(page, tap = ({ x, y }) => page.mouse.click(x, y)) {
  const { before, points } = await page.evaluate(() => {
    const fire = document.querySelector("[data-action=fire]");
    const [, aimed, due] = fire.textContent.match(/(\d+) \w+ (\d+)/) ?? [];
    const open = [...document.querySelectorAll("[data-grid=target] [data-cell]:not([data-peg], [data-aimed], [data-land])")];
    const boxes = (due ? [...open.slice(0, due - aimed), fire] : [open[0]]).map((it) => it.getBoundingClientRect());
    const points = boxes.map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
    return { before: Number(document.querySelector("[data-shots]").dataset.shots), points };
  });
  for (const point of points) {
    if (points.length > 1 && point === points.at(-1)) await page.waitForSelector("[data-action=fire]:enabled");
    await tap(point);
  }
  return before;
}

export async function playOut(page, tap) {
  let now = await phase(page, "aiming", "over");
  while (now !== "over") now = await settled(page, await takeTurn(page, tap));
}

export async function centre(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The middle of a ship's cell number `grip`. */
export async function gripOf(page, name, grip = 0) {
  const box = await ship(page, name).boundingBox();
  const size = Math.min(box.width, box.height);
  const [along, across] = [(grip + 0.5) * size, size / 2];
  return box.width > box.height ? { x: box.x + along, y: box.y + across } : { x: box.x + across, y: box.y + along };
}

/** A small seeded generator of whole numbers below a bound. */
export function dice(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** Plays the daily on screen to its result, inside the page. */
export async function playDaily(page) {
  await page.waitForFunction(() => {
    document.querySelector("[data-phase=aiming] [data-cell]:not([data-peg], [data-land])")?.click();
    return document.querySelector("[data-result]");
  });
}

/** Presses a button that a phone keeps folded away. */
export async function fromTray(page, name) {
  if (await action(page, "tray").isVisible()) await action(page, "tray").click();
  await action(page, name).click();
}
