import { gzipSync } from "node:zlib";
import { test as measure } from "@playwright/test";
import { button, fromServer, phone, sitDown } from "../e2e/hall";

const GAMES = ["Sevens", "Liverpool Rummy"];
const VISITS = 7;
const TAPS = 20;
const HOLD_MS = 80;
const NETWORKS = { "4G": { megabits: 9, latency: 170 }, "slow 4G": { megabits: 1.6, latency: 150 } };
const PLAYABLE = ".hand-card[data-lit], .action-bar .primary:enabled";

measure.use(phone);

function report(name: string, times: number[]) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  console.log(
    `${name}: median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms, of ${times.length}`,
  );
}

for (const game of GAMES) {
  measure(`script for ${game}`, async ({ page }) => {
    const bodies = [];
    page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
    const weigh = async (name) => {
      const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
      console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB of gzipped script`);
    };
    await page.goto("/", { waitUntil: "networkidle" });
    await weigh("The home page");
    await button(page, `Play ${game}`).tap();
    await page.locator(PLAYABLE).first().waitFor();
    await weigh(`The home page and ${game}`);
  });

  for (const [name, { megabits, latency }] of Object.entries(NETWORKS))
    measure(`a first visit to ${game} on ${name}`, async ({ browser }) => {
      const visits = [];
      while (visits.length < VISITS) {
        const page = await (await browser.newContext(phone)).newPage();
        const devtools = await page.context().newCDPSession(page);
        const throughput = (megabits * 1e6) / 8;
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", {
          offline: false,
          latency,
          downloadThroughput: throughput,
          uploadThroughput: throughput / 2,
        });
        await page.addInitScript(playAtOnce, [`Play ${game}`, PLAYABLE]);
        await page.goto("/");
        visits.push(await page.evaluate("visit"));
        await page.context().close();
      }
      for (const moment of ["home", "dealt", "playable"])
        report(
          `${game}, ${name}, ${moment}`,
          visits.map((visit) => visit[moment]),
        );
    });
}

/** In the page: presses Play as soon as it is painted, and times each moment from the start of navigation. */
function playAtOnce([label, playable]) {
  const painted = async (find) => {
    while (!find()) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume));
    return performance.now();
  };
  const play = () =>
    [...document.querySelectorAll("button")].find(({ textContent }) => textContent.includes(label));
  window.visit = painted(play).then(async (home) => {
    play().click();
    const dealt = await painted(() => document.querySelector(".hand-card"));
    return { home, dealt, playable: await painted(() => document.querySelector(playable)) };
  });
}

const TAPPED = {
  sevens: ".hand-card[data-lit], .action-bar .primary:enabled, dialog .primary",
  // A question is answered with the first button, and a turn ends by discarding the first card.
  liverpool:
    "[aria-keyshortcuts=P], [aria-keyshortcuts=D], .table:has(.prompt[data-lit]):has([aria-keyshortcuts=X]:disabled) .hand-card, [aria-keyshortcuts=X]:enabled",
};

for (const [game, tapped] of Object.entries(TAPPED))
  measure(`taps in ${game}`, async ({ page }) => {
    await sitDown(page, { game, seed: "0d".padStart(64, "0") });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(timeTaps);
    for (let taps = 0; taps < TAPS; taps++) {
      const { x, y } = await page
        .locator("dialog .primary")
        .or(page.locator(tapped))
        .last()
        .boundingBox({ timeout: 60_000 });
      const touch = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x: x + 12, y: y + 20 }]);
      await page.waitForTimeout(HOLD_MS);
      await touch("touchEnd", []);
      await page.waitForTimeout(700);
    }
    const { pointerdown, click, pressed } = await page.evaluate("taps");
    const all = (times) => [...times, ...Array(TAPS - times.length).fill(16)];
    report(`In ${game}, from touching to the next paint (${pressed} showed the press)`, all(pointerdown));
    report(`In ${game}, from lifting to its effect (${(await fromServer(page)).seq} entries)`, all(click));
  });

/** In the page: the browser's own timing from each event to the next paint. It omits any under 16 ms. */
function timeTaps() {
  window.taps = { pointerdown: [], click: [], pressed: 0 };
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) window.taps[name]?.push(duration);
  }).observe({ type: "event", durationThreshold: 16 });
  addEventListener("pointerdown", () =>
    requestAnimationFrame(() => {
      if (document.querySelector("[data-pressed]")) window.taps.pressed++;
    }),
  );
}
