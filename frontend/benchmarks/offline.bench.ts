import { setTimeout as pause } from "node:timers/promises";
import { test as measure } from "@playwright/test";
import { engineScript, playSeeded } from "../e2e/engine";
import { button, phone, seed } from "../e2e/hall";

const GAMES = ["sevens", "liverpool", "durak", "president", "cheat", "macao"];
const OPENINGS = 7;
const MOVES_A_GAME = 400;
const RUN_MS = 4;

measure.use({ ...phone, serviceWorkers: "allow" });

function report(name: string, times: number[]) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  const p99 = sorted[Math.ceil(sorted.length * 0.99) - 1];
  console.log(
    `${name}: median ${sorted[sorted.length >> 1]} ms, p99 ${p99}, worst ${sorted.at(-1)}, of ${times.length}`,
  );
}

/** DevTools slows only a page's main thread, so this pauses the page's whole process for three quarters of the time. */
async function slowedFourfold(browser, work) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const signal = (name) => renderers.map(({ id }) => process.kill(id, name));
  let done = false;
  const slowing = (async () => {
    while (!done) {
      const began = performance.now();
      await pause(RUN_MS);
      signal("SIGSTOP");
      await pause(3 * (performance.now() - began));
      signal("SIGCONT");
    }
  })();
  try {
    return await work();
  } finally {
    done = true;
    await slowing;
  }
}

/** In the page: times, from the start of navigation, the hand's first paint and the engine's first answer. */
function timeOpening(script) {
  window.opening = (async () => {
    while (!document.querySelector(".hand-card")) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume));
    const shown = performance.now();
    const exported = Object.values(await import(script));
    const engine = [...exported, ...exported.map((each) => each?.engine)].find((each) => each?.ask);
    await engine.ask("load", { game: "liverpool" });
    return { shown, ready: performance.now() };
  })();
}

/** In the page: a fixed amount of work, which shows how much the process is really slowed. */
function spin() {
  const began = performance.now();
  for (let count = 0; count < 3e8; count++) window.sum = count;
  return performance.now() - began;
}

measure("opening a saved match", async ({ page, context, browser }) => {
  let bytes = 0;
  context.on("requestfinished", async (request) => {
    if (request.url().includes("/assets/engine/"))
      bytes += Number((await request.response()).headers()["content-length"] ?? 0);
  });
  await page.goto("/");
  await button(page, "Settings").tap();
  await page.getByRole("switch", { name: "Play offline" }).check();
  await page.getByText("Ready. New solo matches").waitFor({ timeout: 120_000 });
  console.log(`The download: ${(bytes / 1e6).toFixed(2)} MB`);
  await button(page, "Close").tap();
  await button(page, "Play Liverpool").tap();
  await page.locator(".prompt[data-lit]").waitFor();
  await context.setOffline(true);

  await page.evaluate(spin);
  const slowdown = (await slowedFourfold(browser, () => page.evaluate(spin))) / (await page.evaluate(spin));
  console.log(`A fixed loop is slowed ${slowdown.toFixed(1)} times`);

  await page.addInitScript(timeOpening, engineScript());
  const openings = [];
  while (openings.length < OPENINGS)
    openings.push(await slowedFourfold(browser, () => page.reload().then(() => page.evaluate("opening"))));
  report(
    "A saved match of Liverpool on screen",
    openings.map(({ shown }) => shown),
  );
  report(
    "The engine ready",
    openings.map(({ ready }) => ready),
  );
});

measure("Hard on the device", async ({ page, browser }) => {
  await page.goto("/");
  await page.evaluate(playSeeded, [
    engineScript(),
    { game: "sevens", seed: seed(0), options: { deals: 1 }, bots: Array(3).fill("easy") },
  ]);
  for (const game of GAMES) {
    const times = [];
    for (let number = 1; times.length < MOVES_A_GAME; number++) {
      // Liverpool's late rounds take Hard longest, so it plays a whole match.
      const setup = {
        game,
        seed: seed(number),
        options: game === "liverpool" ? {} : { deals: 1 },
        bots: Array(3).fill("hard"),
      };
      times.push(
        ...(await slowedFourfold(browser, () => page.evaluate(playSeeded, [engineScript(), setup]))).thinking,
      );
    }
    report(`Hard in ${game}`, times);
  }
});
