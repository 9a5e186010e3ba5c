import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser.ts";

const quiet = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    // Only the test of offline use wants one. Elsewhere it would fetch the whole site, and hide mocked answers.
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: findBrowser(), args: quiet.split(" ") },
  },
  projects: [
    { name: "e2e", testDir: "tests/e2e" },
    { name: "bench", testDir: "tests/bench", workers: 1, timeout: 900_000 },
  ],
});
