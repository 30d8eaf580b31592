// Finds words that are missing, cut or spilt.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./host.js";

export const catalogue = (language) => JSON.parse(readFileSync(join(ROOT, `locales/${language}.json`)));

/** What is wrong with the words on screen. It runs in the browser. */
function faults(sections) {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".app");
  const all = `${document.title} ${root.textContent} ${[...root.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel)}`;
  found.push(...(all.match(new RegExp(`(${sections.join("|")})\\.[a-z_]+|\\{\\{|\\$t\\(`, "g")) ?? []).map((key) => `${key} is not filled in`));
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [words, range] = [walker.currentNode, new Range()];
    const around = [];
    for (let part = words.parentElement; part !== root.parentElement; part = part.parentElement) around.push([part, getComputedStyle(part)]);
    if (around.some(([part, style]) => style.clipPath !== "none" || style.opacity === "0" || !part.checkVisibility() && style.display !== "contents")) continue;
    range.selectNode(words);
    const box = range.getBoundingClientRect();
    if (box.width < 2) continue;
    const rooms = around.filter(([part, style]) => /hidden|clip/.test(style.overflow) || part.matches("button, label, h1, .panel, .card, .figures div, dialog"));
    const spills = rooms.find(([part, style]) => {
      const room = part.getBoundingClientRect();
      const tooTall = (/hidden|clip/.test(style.overflow) || part.matches("h1")) && box.bottom > room.bottom + 4;
      return box.left < room.left - 1 || box.right > room.right + 1 || tooTall;
    });
    if (spills) found.push(`“${words.data}” is cut or spills`);
    if (words.data.startsWith("http")) continue;
    // A word that is split across lines is as good as cut.
    for (const { index, 0: word } of words.data.matchAll(/\p{L}{4,}/gu)) {
      range.setStart(words, index);
      range.setEnd(words, index + word.length);
      if (range.getClientRects().length > 1 && getComputedStyle(words.parentElement).hyphens !== "auto") found.push(`“${word}” is split`);
    }
  }
  return found;
}

export const wordFaults = async (page, screen) => (await page.evaluate(faults, Object.keys(catalogue("en")))).map((fault) => `${screen}: ${fault}`);
