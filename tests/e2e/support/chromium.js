// Finds a browser. Run as a script, it succeeds if there is one.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? onPath("google-chrome", "chromium", "chromium-browser") ?? chromium.executablePath(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    // A name that is not localhost, for the tests of plain http. It never leaves this machine.
    "--host-resolver-rules=MAP battleship.test 127.0.0.1",
  ],
};

/** The headless shell opens a page with half the work, but has no back-forward cache. */
export const leanLaunchOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? launchOptions.executablePath,
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.exitCode = existsSync(launchOptions.executablePath) ? 0 : 1;
}
