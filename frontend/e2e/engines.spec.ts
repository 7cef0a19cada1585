import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { engineScript, playSeeded } from "./engine";
import { run as runProgram } from "./hall";
import { freePort } from "./server";

// Playwright's own builds of these are patched, so the real ones are driven over W3C WebDriver.
const ENGINES = {
  WebKit: {
    driver: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
  Firefox: {
    driver: (port) => ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

const MOVES = {
  Sevens: [".hand-card[data-lit], .action-bar .primary:enabled"],
  "Liverpool Rummy": [
    "[aria-keyshortcuts=P], [aria-keyshortcuts=D], [aria-keyshortcuts=X]:enabled",
    ".hand-card",
  ],
  Durak: [".hand-card[data-lit], .action-bar-moves .button:enabled"],
  President: [".action-bar-moves .primary:enabled", ".hand-card:not([data-dim])"],
  Cheat: [".action-bar-moves .primary:enabled", ".hand-card"],
  Macao: ["dialog .macao-suits .button", ".action-bar-moves .primary:enabled", ".hand-card[data-lit]"],
};

const PRESS_TILE = `[...document.querySelectorAll(".tile > button")]
  .find((tile) => tile.textContent.includes(arguments[0]))?.click()`;

async function open({ driver, capabilities }) {
  const port = String(await freePort());
  const [program, ...args] = driver(port);
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  let base = `http://127.0.0.1:${port}`;
  async function call(path, body, method = "POST") {
    const response = await fetch(base + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const close = async () => {
    await call("", undefined, "DELETE").catch(() => {});
    process.kill(-child.pid);
  };
  const begin = async () => {
    await expect(() => call("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    const alwaysMatch = { pageLoadStrategy: "none", timeouts: { script: 120_000 }, ...capabilities };
    base += `/session/${(await call("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  };
  const run = (script, ...args) => call("/execute/sync", { script, args });
  /** Presses the first of these that is there, as a mouse would. */
  async function press(...selectors) {
    const found = await run(
      "return arguments[0].map((each) => document.querySelector(each)).find(Boolean)",
      selectors,
    );
    await call(`/element/${Object.values(found)[0]}/click`, {});
  }
  return { call, run, press, begin, close };
}

for (const [name, engine] of Object.entries(ENGINES))
  test(`each game plays in ${name}, on the server and as CPython would on the device`, {
    tag: "@slow",
  }, async ({ baseURL }) => {
    test.slow();
    const browser = await open(engine);
    const { call, run, press } = browser;
    const myMoves = () =>
      run(`return fetch("/api/v1" + location.pathname + "/log").then((answer) => answer.json())
        .then(({ results }) => results.filter(({ kind, seat }) => kind === "move" && seat === 0).length)`);
    const atHome = () =>
      expect(async () => expect(await run("return !!document.querySelector('.tile')")).toBe(true)).toPass({
        intervals: [300],
      });
    try {
      await browser.begin();
      await call("/url", { url: baseURL });
      await atHome();
      await run(`localStorage["cardhall.settings"] = '{"speed": "instant", "tips": false}';
        dispatchEvent(new StorageEvent("storage", { key: "cardhall.settings" }))`);
      for (const [game, controls] of Object.entries(MOVES)) {
        await run(`history.pushState(null, "", "/")`);
        await atHome();
        await expect(async () => {
          await run(PRESS_TILE, game);
          expect(await run("return document.querySelectorAll('.hand-card').length")).toBeGreaterThan(3);
        }).toPass({ intervals: [300] });
        await expect(async () => {
          await press("dialog .primary", ...controls);
          expect(await myMoves()).toBeGreaterThan(3);
        }).toPass({ intervals: [300] });
        expect(await run("return document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
      }

      const { seed, matches } = JSON.parse(runProgram("python", ["-m", "tests.games.solo"]));
      for (const [game, expected] of Object.entries(matches)) {
        const setup = { game, seed, options: { deals: 1 }, bots: ["hard", "medium", "easy"] };
        const played = await run(
          `return (${playSeeded})(arguments).then(JSON.stringify)`,
          engineScript(),
          setup,
        );
        const { ending, review } = JSON.parse(played);
        expect({ ending, review }).toEqual(expected);
      }
    } finally {
      await browser.close();
    }
  });
