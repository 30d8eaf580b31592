import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { freePort, inScratch, run, serving, snapshot } from "../support/builds.js";
import { action, begin, phase, settled, takeTurn } from "../support/game.js";
import { ROOT, host } from "../support/host.js";
import { reachesRelay } from "../support/relay.js";
import { expect, test } from "../support/test.js";

async function playAndReview(page, url) {
  await page.goto(url);
  await begin(page);
  await phase(page, "aiming");
  await settled(page, await takeTurn(page));
  // Only the worker can grade a game.
  for (const name of ["resign", "confirm", "review"]) await action(page, name).click();
  await expect(page.locator(".coach h2")).toBeVisible();
  await expect(page.locator(".notice")).toHaveCount(0);
}

test.describe(() => {
  // The page loses its line to `trunk serve` when that stops.
  test.use({ expectedErrors: /WebSocket/ });

  test("a clone serves the game and a relay, and a stored release on that port never hides it", ({ page }) =>
    inScratch(async (folder) => {
      const port = await freePort();
      const release = await host({ path: "/", port });
      await page.goto(release.url);
      await page.getByText("Ready to play offline").waitFor();
      await release.close();

      run(folder, "git", "clone", `file://${snapshot(join(folder, "origin"))}`, "clone");
      await serving(join(folder, "clone"), port, async (url) => {
        await page.goto("about:blank");
        await playAndReview(page, url);
        await expect(page.locator("meta[name=release]")).toHaveAttribute("content", "development-build");
        const relay = `ws://127.0.0.1:${port}/relay`;
        await expect.poll(() => page.evaluate(reachesRelay, relay), { timeout: 600_000 }).toBe(true);
        appendFileSync(join(folder, "clone/styles/frame.css"), "body { word-spacing: 3px; }");
        await expect(page.locator("body")).toHaveCSS("word-spacing", "3px", { timeout: 120_000 });
      });
    }));

  test("the unpacked crate serves the game", ({ page }) =>
    inScratch(async (folder) => {
      run(ROOT, "cargo", "package", "--allow-dirty", "--no-verify");
      const packages = join(ROOT, "target/outside/package");
      const crate = readdirSync(packages).findLast((name) => name.endsWith(".crate"));
      run(folder, "tar", "--extract", "--touch", "--strip-components=1", "--file", join(packages, crate));
      await serving(folder, await freePort(), (url) => playAndReview(page, url));
    }));
});

test("cargo install --git gives a working battleship-cli", () =>
  inScratch((folder) => {
    const origin = snapshot(join(folder, "origin"));
    run(folder, "cargo", "install", "--git", `file://${origin}`, "--locked", "--root", folder);
    expect(readdirSync(join(folder, "bin")).sort()).toEqual(["battleship", "battleship-cli"]);
    const answers = execFileSync(join(folder, "bin/battleship-cli"), ["engine"], { input: "new\nodds\n", encoding: "utf8" });
    expect(answers).toMatch(/^ok\nexact 30093975536 2407483864 /);
  }));
