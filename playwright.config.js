import { defineConfig } from "@playwright/test";
import { leanLaunchOptions } from "./tests/e2e/support/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: leanLaunchOptions,
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    // Without a GPU, animation takes most of a test's time. The tests that need it turn it on.
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "quick", testIgnore: "slow/**", grepInvert: /@full/ },
    { name: "tagged", testIgnore: "slow/**", grep: /@full/ },
    { name: "slow", testMatch: "slow/**/*.spec.js", timeout: 1_200_000 },
  ],
});
