import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { FLEET, SHIPS, action, cellsOf, placing, playOut, saved, settings } from "./support/game.js";
import { ROOT } from "./support/host.js";
import { expect, test } from "./support/test.js";

/** `cargo test` builds it. */
const CLI = join(ROOT, "target/debug/battleship-cli");

/** What `FLEET` answers to each call in turn, in the protocol's words. */
function referee(rules) {
  const afloat = FLEET.split(" ").map((ends) => new Set(cellsOf(ends)));
  return (name) => {
    const struck = afloat.findIndex((cells) => cells.delete(name));
    if (struck < 0) return `tell ${name} miss`;
    if (afloat[struck].size === 0) return `tell ${name} sunk ${SHIPS[struck]}`;
    return `tell ${name} hit ${rules.includes("unnamed") ? "" : SHIPS[struck]}`;
  };
}

for (const [rules, level] of [["", "admiral"], ["salvo unnamed", "admiral"], ["salvo apart", "captain"]]) {
  test(`one seed gives the ${level} the same game of "${rules || "classic"}" in wasm and natively`, { tag: rules ? "@full" : [] }, async ({ page, open }) => {
    const seed = 12_345_678_901_234_567_890n;
    await open({ ...placing({ rules, draft: FLEET, seed: seed.toString(16), opponent: { computer: level } }), ...settings({ instant: true }) });
    await action(page, "start").click();
    await playOut(page);
    await expect(page.locator(".notice")).toHaveCount(0);
    const { fleets, starter, calls } = (await saved(page)).stage.battle.record;
    const own = calls.split(",").filter((_, turn) => turn % 2 === (starter === "two" ? 0 : 1));

    const answer = referee(rules);
    const turns = own.flatMap((call, turn) => {
      const cells = call.split(" ");
      return [`fire ${cells.length}`, ...(turn < own.length - 1 ? cells.map(answer) : [])];
    });
    const options = ["engine", "--level", level, "--seed", String(seed)];
    const output = execFileSync(CLI, options, { input: [`new ${rules}`, "place", ...turns, ""].join("\n"), encoding: "utf8" });
    expect(output.trim().split("\n").filter((line) => line !== "ok")).toEqual([fleets[1], ...own]);
  });
}
