import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(path.delimiter);
const find = (...names: string[]) =>
  names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
const installed = find("chromium-headless-shell", "chromium", "chromium-browser");
const hasEngines = process.env.LEAVE_NOTHING_OUT || (find("WebKitWebDriver") && find("geckodriver"));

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
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM || installed },
  },
});
