import { FLEET, SHIPS, action, cell, centre, gripOf, phase, placing, saved, ship, status } from "./support/game.js";
import { PHONE, expect, test } from "./support/test.js";
import { fingers } from "./support/touch.js";

const ocean = (page, name) => cell(page, name, "ocean");
const expectAt = (page, name, at) => expect(ship(page, name)).toHaveAttribute("data-at", at);

async function carry(page, name, grip, to) {
  const [from, target] = [await gripOf(page, name, grip), await centre(ocean(page, to))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(target.x, target.y, { steps: 3 });
  return target;
}

test("a dragged ship stays held where it was grabbed, and lands on its preview", async ({ page, open }) => {
  await open(placing());
  const pointer = await carry(page, "carrier", 3, "C7");
  await expect(page.locator(".preview.allowed")).toBeVisible();
  const held = await gripOf(page, "carrier", 3);
  expect(Math.hypot(held.x - pointer.x, held.y - pointer.y)).toBeLessThan(2);
  const preview = await page.locator(".preview").boundingBox();
  await page.mouse.up();
  await expectAt(page, "carrier", "C4:C8");
  expect(await ship(page, "carrier").boundingBox()).toEqual(preview);
  await carry(page, "carrier", 0, "J1");
  await page.mouse.up();
  await expectAt(page, "carrier", "J1:J5");
});

test("a bad or cancelled drop returns the ship and says why", async ({ page, open }) => {
  await open(placing({ draft: "A1:A5 C1:C4 - - -", rules: "apart" }));
  const home = await ship(page, "battleship").boundingBox();
  for (const [to, why] of [["A5", "may not overlap the carrier"], ["B6", "may not touch the carrier"], ["F9", "inside the grid"]]) {
    await carry(page, "battleship", 0, to);
    await expect(page.locator(".preview.refused")).toBeVisible();
    await page.mouse.up();
    await expect(status(page)).toContainText(why);
  }
  await carry(page, "battleship", 0, "H2");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expect(status(page)).toContainText("cancelled");
  expect(await ship(page, "battleship").boundingBox()).toEqual(home);
});

test("R and a right click turn a ship in mid-drag, about the pointer", async ({ page, open }) => {
  await open(placing());
  await carry(page, "cruiser", 1, "E5");
  await page.keyboard.press("r");
  await page.mouse.up();
  await expectAt(page, "cruiser", "D5:F5");
  await carry(page, "destroyer", 0, "A1");
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await page.mouse.up();
  await expectAt(page, "destroyer", "A1:B1");
});

test("a tap, R, a right click and Turn each turn a placed ship once", async ({ page, open }) => {
  await open(placing({ draft: "- - E5:E7 - -" }));
  await action(page, "turn").click();
  await expect(status(page)).toContainText("Select a ship first");
  await ship(page, "cruiser").click();
  await expectAt(page, "cruiser", "D6:F6");
  await ship(page, "cruiser").click({ button: "right" });
  await expectAt(page, "cruiser", "E5:E7");
  await page.keyboard.press("R");
  await expectAt(page, "cruiser", "E5:G5");
  await action(page, "turn").click();
  await expectAt(page, "cruiser", "E5:E7");
});

test("a ship turns at every edge and corner", async ({ page, open }) => {
  await open(placing());
  const turns = [["A1", "A3:E3", "C1:C5"], ["A6", "A8:E8", "C6:C10"], ["J1", "F3:J3", "H1:H5"], ["J6", "F8:J8", "H6:H10"]];
  for (const [start, upright, level] of turns) {
    await carry(page, "carrier", 0, start);
    await page.mouse.up();
    await ship(page, "carrier").click();
    await expectAt(page, "carrier", upright);
    await expect(status(page)).toContainText("moved to fit");
    await ship(page, "carrier").click();
    await expectAt(page, "carrier", level);
  }
  for (const [side, level] of [["E1", "E1:E5"], ["E10", "E6:E10"]]) {
    await carry(page, "carrier", 2, side);
    await page.keyboard.press("r");
    await page.mouse.up();
    await ship(page, "carrier").click();
    await expectAt(page, "carrier", level);
  }
});

test("Shuffle, Clear and Last fleet, with Start only for a whole fleet", async ({ page, open }) => {
  await open({ ...placing(), "battleship.last-fleet": JSON.stringify({ version: 1, fleet: FLEET }) });
  await expect(action(page, "start")).toBeDisabled();
  await action(page, "shuffle").click();
  await expect(page.locator("[data-at]")).toHaveCount(5);
  await expect(action(page, "start")).toBeEnabled();
  await action(page, "clear").click();
  await expect(page.locator("[data-at]")).toHaveCount(0);
  await expect(action(page, "start")).toBeDisabled();
  await action(page, "last-fleet").click();
  await page.reload();
  for (const [index, at] of FLEET.split(" ").entries()) await expectAt(page, SHIPS[index], at);
});

test("a fleet is placed by keyboard alone", async ({ page, open }) => {
  await open(placing());
  /** Lifts the focused ship, presses these keys, and waits until it is out of the hand. */
  const move = async (keys) => {
    await page.keyboard.press("Enter");
    await expect(page.locator(".held")).toBeFocused();
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(page.locator(".held")).toHaveCount(0);
  };
  await move("ArrowDown ArrowRight r Enter");
  await expectAt(page, "carrier", "B2:F2");
  await expect(ship(page, "battleship")).toBeFocused();
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("may not overlap");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#speech p").last()).toContainText("Battleship: B-2 to B-5");
  await page.keyboard.press("Escape");
  await expect(ship(page, "battleship")).not.toHaveAttribute("data-at");
  for (const name of SHIPS.slice(1)) {
    await expect(ship(page, name)).toBeFocused();
    await move("Enter");
  }
  await expect(action(page, "start")).toBeFocused();
  expect((await saved(page)).stage.placing.draft).toBe("B2:F2 A1:A4 A5:A7 A8:A10 B3:B4");
  await page.keyboard.press("Enter");
  await phase(page, "aiming");
});

test("Undo takes back Shuffle, Clear and a drag to the dock", async ({ page, open }) => {
  await open(placing({ draft: FLEET }));
  const [from, dock] = [await gripOf(page, "cruiser"), await centre(page.locator(".bays"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(dock.x, dock.y, { steps: 3 });
  await page.mouse.up();
  await expect(ship(page, "cruiser")).not.toHaveAttribute("data-at");
  for (const name of ["shuffle", "clear", "undo", "undo"]) await action(page, name).click();
  await page.keyboard.press("Control+z");
  expect((await saved(page)).stage.placing.draft).toBe(FLEET);
});

test("a tap just off a ship turns it, and leaves the last one dropped alone", async ({ page, open }) => {
  await open(placing({ draft: "E3:E7 - - - -" }));
  await carry(page, "destroyer", 0, "A1");
  await page.mouse.up();
  const { x, y, width, height } = await ship(page, "carrier").boundingBox();
  await page.mouse.click(x + width / 2, y + height + 3);
  await expectAt(page, "carrier", "C5:G5");
  await ship(page, "destroyer").click();
  await expectAt(page, "destroyer", "A1:B1");
});

test("a ship turned in the dock is drawn turned, and is dragged so", async ({ page, open }) => {
  await open(placing());
  await ship(page, "cruiser").click();
  await action(page, "turn").click();
  const { width, height } = await ship(page, "cruiser").boundingBox();
  expect(height).toBeGreaterThan(2 * width);
  await carry(page, "cruiser", 0, "B2");
  await page.mouse.up();
  await expectAt(page, "cruiser", "B2:D2");
});

test("a pen drags as a mouse does", async ({ page, open }) => {
  await open(placing());
  const devtools = await page.context().newCDPSession(page);
  const pen = (type, at) => devtools.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1, pointerType: "pen" });
  const to = await centre(ocean(page, "G4"));
  await pen("mousePressed", await gripOf(page, "submarine", 2));
  await pen("mouseMoved", to);
  await pen("mouseReleased", to);
  await expectAt(page, "submarine", "G2:G4");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a ship without scrolling, and a second finger turns it", async ({ page, open }) => {
    await open(placing());
    const touch = await fingers(page);
    const [from, to] = [await gripOf(page, "battleship", 2), await centre(ocean(page, "E5"))];
    await touch.down(from);
    await touch.move(from, to);
    await expect(page.locator(".preview.allowed")).toBeVisible();
    const second = { ...(await centre(action(page, "turn"))), id: 1 };
    await touch.down({ ...to, id: 0 }, second);
    await touch.up(second);
    await touch.up();
    await expectAt(page, "battleship", "C5:F5");
    expect(await page.evaluate(() => [scrollY, visualViewport.pageTop])).toEqual([0, 0]);
  });

  test("a touch that the system cancels returns the ship", async ({ page, open }) => {
    await open(placing({ draft: "A1:A5 - - - -" }));
    const touch = await fingers(page);
    const from = await gripOf(page, "carrier");
    await touch.down(from);
    await touch.move(from, await centre(ocean(page, "E5")));
    await touch.cancel();
    await expect(status(page)).toContainText("cancelled");
    await expectAt(page, "carrier", "A1:A5");
  });

  test("taps alone place and turn a ship, and a nudged turn is not taken for a second tap", async ({ page, open }) => {
    await open(placing({ draft: "- C1:C4 - - -" }));
    await ocean(page, "F6").tap();
    await expect(status(page)).toContainText("Select a ship first");
    await ship(page, "carrier").tap();
    await ocean(page, "A1").tap();
    await expectAt(page, "carrier", "A1:A5");
    const { x, y } = await gripOf(page, "carrier", 3);
    await page.touchscreen.tap(x, y);
    await expectAt(page, "carrier", "A5:E5");
    await ocean(page, "F8").tap();
    await expectAt(page, "carrier", "F8:J8");
  });
});
