import axe from "axe-core";
import { action, cell, cellsOf, phase } from "./support/game.js";
import { misfitsAtEverySize } from "./support/layout.js";
import { PHONE, expect, test } from "./support/test.js";
import { fingers } from "./support/touch.js";

const EXAMPLE = "battleship/6/6/g12h2g30g3gk0r3w//c";
const SOLUTION = "E4:E6 D1:D2 A3:B3 B1:B1 B6:B6 F1:F1";

const marked = (page, mark) => page.$$eval(`[data-mark=${mark}]`, (cells) => cells.map((it) => it.dataset.cell).join(" "));

async function middle(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function violations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
}

test("a pasted puzzle is solved by mouse and keys, across a reload", async ({ page, open }) => {
  await open();
  await action(page, "puzzles").click();
  expect(await violations(page)).toEqual([]);
  await page.locator("[name=link]").fill("battleship/6/6/r//c");
  await page.keyboard.press("Enter");
  await expect(page.locator(".refusal")).toContainText("several solutions");
  await page.locator("[name=link]").fill(`https://puzz.link/p?${EXAMPLE}`);
  await page.keyboard.press("Enter");
  await phase(page, "solving");
  await expect(page.locator("[data-puzzle]")).toHaveAttribute("data-puzzle", EXAMPLE);

  await cell(page, "B1").dblclick();
  await cell(page, "B6").click({ button: "right" });
  await page.getByRole("rowheader", { name: "Row C: 0 of 0 ship cells marked" }).click();
  await cell(page, "F2").dragTo(cell(page, "F4"));
  for (const key of ["ArrowLeft", "s", "ArrowUp", "Enter", "Control+z"]) await page.keyboard.press(key);
  await page.reload();
  await phase(page, "solving");
  expect(await marked(page, "ship")).toBe("B1 B6 D1 F1");
  expect(await marked(page, "water")).toBe("A6 C1 C2 C3 C4 C5 C6 F2 F3 F4");

  for (const name of cellsOf(SOLUTION).filter((it) => !"B1 B6 D1 F1".includes(it))) await cell(page, name).click({ button: "right" });
  await phase(page, "over");
  await expect(page.locator("[data-result]")).toHaveAttribute("data-result", new RegExp(`with no hints.\\n.*#/puzzle/${EXAMPLE}$`));
  await page.goBack();
  await phase(page, "menu");
});

test("hints alone finish a new puzzle, however fast they are pressed", async ({ page, open }) => {
  await open({}, "#/puzzle");
  await page.locator("[name=grade][value=expert]").check();
  await action(page, "play").click();
  await phase(page, "solving");
  await action(page, "hint").evaluate((hint) => Array.from({ length: 120 }, () => hint.click()));
  await phase(page, "over");
  await expect(page.locator("[data-ship]")).toHaveCount(6);
});

test("the largest puzzle fits every screen with a hint up, and prints alone", async ({ page, open }) => {
  await open({}, "#/puzzle/2024-06-02");
  await phase(page, "solving");
  await action(page, "hint").click();
  await action(page, "hint").click();
  await page.waitForSelector(".ghost");
  expect(await violations(page)).toEqual([]);
  expect(await misfitsAtEverySize(page)).toEqual([]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed:visible")).toHaveCount(100);
  await expect(page.locator("button:visible")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each tap counts once, and a drag paints as one step", async ({ page, open }) => {
    await open({}, `#/puzzle/${EXAMPLE}`);
    await phase(page, "solving");
    await cell(page, "B1").tap();
    await cell(page, "B1").tap();
    const [touch, from, to] = [await fingers(page), await middle(page, "B4"), await middle(page, "F4")];
    await touch.down(from);
    await touch.move(from, to);
    await touch.up();
    await expect.poll(() => marked(page, "water")).toBe("A6 B4 C4 D4 E4 F4");
    await action(page, "undo").click();
    expect([await marked(page, "water"), await marked(page, "ship")]).toEqual(["A6", "B1 D1"]);
  });
});
