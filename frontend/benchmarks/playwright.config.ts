import tests from "../playwright.config";

// The test runner only lends its server and browser. These print figures, and fail on none.
export default {
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../e2e/server.ts",
  outputDir: "../test-results",
  timeout: 600_000,
  // The tests' flags save CPU, but a player's browser has none of them.
  use: { ...tests.use, launchOptions: { ...tests.use.launchOptions, args: [] } },
};
