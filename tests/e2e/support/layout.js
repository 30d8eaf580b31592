// Whether a game screen fits, at the sizes that people have.

// 640×400 is a 1280×800 window at 200% zoom.
const SIZES = ["360x640", "375x553", "667x375", "640x400", "390x844", "844x390", "768x1024", "1024x768", "1280x800", "1920x1080"];

/** What does not fit, in words. */
export function misfits() {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const parts = [...document.querySelectorAll(".panel, .card, .standing, .actions > :not(.shared, .tray), nav button, .status h1, .reports")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meet = (one, other) => {
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
    return across > 1 && down > 1;
  };
  const name = (index) => parts[index].className || parts[index].tagName;
  boxes.forEach((box, index) => {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) faults.push(`${name(index)} is cut off`);
    if (parts[index].matches(".button") && parts[index].scrollWidth > parts[index].clientWidth) faults.push(`${name(index)} is too narrow`);
    boxes.slice(0, index).forEach((other, earlier) => {
      // On a wide screen the headline's box spans the top bar, though its words do not.
      if (meet(box, other) && !(name(index) === "H1" && innerWidth >= 1100)) faults.push(`${name(index)} overlaps ${name(earlier)}`);
    });
  });
  for (const part of document.querySelectorAll(".bay, .fleet li, .fleet .model")) {
    if (!part.checkVisibility()) continue;
    const [box, room] = [part, part.closest(".panel")].map((it) => it.getBoundingClientRect());
    if (box.right > room.right || box.bottom > room.bottom || box.left < room.left) faults.push(`${part.className || "a fleet list"} spills`);
  }
  const labels = [...document.querySelectorAll(".fleet :is(.damage, .count), .sea")].map((part) => part.getBoundingClientRect());
  if (labels.some((box, index) => labels.slice(0, index).some((other) => meet(box, other)))) faults.push("a fleet list's labels overlap");
  for (const list of document.querySelectorAll(".fleet")) {
    const ships = [...list.querySelectorAll(".model, .name b")].map((part) => part.getBoundingClientRect());
    if (ships.some((box, index) => ships.slice(0, index).some((other) => meet(box, other)))) faults.push("a fleet list's ships overlap");
  }
  const inUse = document.querySelector("[data-grid=target] [data-cell]") ?? document.querySelector("[data-cell]");
  const size = inUse.getBoundingClientRect();
  if (Math.min(size.width, size.height) < 24) faults.push(`cells are ${size.width}px`);
  const first = document.querySelector("[data-cell]");
  if (first.checkVisibility() && first.getBoundingClientRect().width < 8) faults.push("the ocean is too small to read");
  return faults;
}

export async function misfitsAtEverySize(page) {
  const faults = [];
  for (const size of SIZES) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    faults.push(...(await page.evaluate(misfits)).map((fault) => `${size}: ${fault}`));
  }
  return faults;
}
