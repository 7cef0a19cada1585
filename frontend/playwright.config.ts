import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

const isInstalled = (program: string) =>
  (process.env.PATH ?? "").split(path.delimiter).some((folder) => existsSync(path.join(folder, program)));
const hasEngines = process.env.LEAVE_NOTHING_OUT || ["WebKitWebDriver", "geckodriver"].every(isInstalled);

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/server.ts",
  testIgnore: hasEngines ? [] : "engines.spec.ts",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    // Set by the global setup, before each worker reads this file.
    baseURL: process.env.E2E_URL,
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    // Caching the whole app for every test would be slow, so only the tests of the service worker allow it.
    serviceWorkers: "block",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      // Without CHROMIUM, Playwright starts the browser that `npx playwright install chromium` fetched.
      executablePath: process.env.CHROMIUM || undefined,
      // A page lives for seconds, so optimising its script costs more CPU than it saves.
      args: [
        "--disable-gpu",
        "--num-raster-threads=1",
        "--js-flags=--no-turbofan --no-maglev --single-threaded-gc",
      ],
    },
  },
});
