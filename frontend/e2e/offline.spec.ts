import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { chromium, type Page } from "@playwright/test";
import {
  becomeGuest,
  button,
  expect,
  expectAccessible,
  hand,
  matchId,
  phone,
  resultCard,
  sevensMove,
  test,
  watch,
} from "./hall";
import { root, serve } from "./server";

test.use({ serviceWorkers: "allow" });

const offlineSwitch = (page: Page) => page.getByRole("switch", { name: "Play offline" });
const isReady = (page: Page) =>
  expect(page.getByText("Ready. New solo matches")).toBeVisible({ timeout: 90_000 });
const shownSeq = (page: Page) => page.locator("main").getAttribute("data-seq");
const cached = (page: Page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => new URL(url).pathname);
  });

/** Makes a move in Sevens, and waits for the next decision or the result. */
async function playOne(page: Page) {
  const before = await shownSeq(page);
  await sevensMove(page).click();
  await expect(page.locator("main")).not.toHaveAttribute("data-seq", before);
  await expect(sevensMove(page).or(resultCard(page))).toBeVisible();
}

test("with the server stopped, a match is played, survives a kill, is reviewed, and later joins History once", {
  tag: "@slow",
}, async ({ launchOptions }) => {
  test.slow();
  const [hall, profile] = [await serve(), mkdtempSync(path.join(tmpdir(), "cardhall-profile-"))];
  async function launch() {
    const context = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      ...phone,
      baseURL: hall.url,
    });
    const [page] = context.pages();
    return { context, page, faults: await watch(page) };
  }
  let { context, page, faults } = await launch();
  try {
    await page.goto("/games/sevens");
    await page.getByLabel("Length").selectOption({ index: 0 });
    await button(page, "Settings").click();
    await expect(page.getByText(/One download of \d\.\d MB/)).toBeVisible();
    await offlineSwitch(page).check();
    await isReady(page);
    await hall.halt();

    await page.goto("/daily");
    await expect(page.getByText("Solo games still work")).toBeVisible();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await button(page, "Play Sevens").click();
    await expect(sevensMove(page)).toBeVisible({ timeout: 60_000 });
    const id = matchId(page);
    await button(page, "Hint").click();
    await expect(page.locator(".hint-line")).toBeVisible();
    const takeBack = button(page, "Take back");
    while (await takeBack.getAttribute("aria-disabled")) await playOne(page);
    const held = await hand(page).count();
    await takeBack.click();
    await expect(page.getByRole("heading", { name: "1 take-back" })).toBeVisible();
    await expect(hand(page)).toHaveCount(held + 1);
    await expectAccessible(page, { resize: false });
    await playOne(page);

    const [seq, cards] = [await shownSeq(page), await hand(page).allTextContents()];
    const devtools = await context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const closed = once(context, "close");
    for (const { id } of processInfo) process.kill(id, "SIGKILL");
    await closed;
    expect(faults).toEqual([]);
    ({ context, page, faults } = await launch());
    await page.goto("/");
    await page.getByRole("link", { name: "Resume Sevens" }).click({ timeout: 60_000 });
    await expect(page.locator("main")).toHaveAttribute("data-seq", seq);
    expect(await hand(page).allTextContents()).toEqual(cards);

    while (!(await resultCard(page).isVisible())) await playOne(page);
    await expect(resultCard(page).getByRole("definition").nth(1)).toHaveText(/^\d+$/);
    const accuracy = await resultCard(page).getByRole("definition").nth(1).textContent();
    await expect(page.getByText("Saved on this device")).toBeVisible();
    await page.getByRole("link", { name: "Review", exact: true }).click();
    await expect(page.getByText(/^(No clear mistakes|\d+ mistakes?)$/).first()).toBeVisible({
      timeout: 90_000,
    });
    await page.locator(".review-deals summary").click();
    await page.locator(".review-deals a").first().click();
    await expect(hand(page).first()).toBeVisible();
    await page.goto("/progress/matches");
    const rows = page.getByRole("list", { name: "Matches" }).getByRole("listitem");
    await expect(rows).toHaveText([/Only on this device/]);

    await hall.start();
    await expect(rows).toHaveText([/1 hint.*From a device.*1 take-back/], { timeout: 60_000 });
    // The server works out its own accuracy a moment after it has the match.
    await expect(async () => {
      await page.reload();
      await expect(rows).toHaveText([new RegExp(`Accuracy ${accuracy}`)], { timeout: 5000 });
    }).toPass({ timeout: 60_000 });
    const { results } = await (await page.request.get("/api/v1/matches")).json();
    expect(results).toMatchObject([{ id, kind: "device" }]);
    await rows.getByRole("link", { name: "Result" }).click();
    await page.getByRole("link", { name: "Replay" }).click();
    await expect(page.getByRole("heading", { name: "From a device" })).toBeVisible();
    expect((await cached(page)).filter((url) => !/^\/(assets\/|shell$|icon|manifest)/.test(url))).toEqual([]);
    expect(faults).toEqual([]);
  } finally {
    await context.close();
    await hall.stop();
    rmSync(profile, { recursive: true, force: true });
  }
});

/** A proxy that can cut a download short, and can pose as the next release by moving every asset. */
async function inFrontOf(hall: string) {
  const page = readFileSync(path.join(root, "backend/cardhall/server/spa/index.html"));
  const revision = createHash("sha256").update(page).digest("hex");
  const state = { cut: false, upgraded: false, down: false, asked: [] };
  const proxy = createServer((request, response) => {
    const isNext = request.url.startsWith("/assets/next/");
    if (state.down) return response.writeHead(502).end();
    if (request.url.startsWith("/assets/") && isNext !== state.upgraded) return response.writeHead(404).end();
    state.asked.push(request.url);
    const headers = {
      ...request.headers,
      "accept-encoding": "identity",
      "if-none-match": "",
      "if-modified-since": "",
    };
    const url = hall + request.url.replace("/assets/next/", "/assets/");
    const onward = forward(url, { method: request.method, headers }, async (answer) => {
      let body = await buffer(answer);
      if (state.cut && url.endsWith(".wasm"))
        return response.writeHead(200).write(body.subarray(0, 100_000), () => response.destroy());
      if (
        state.upgraded &&
        /html|javascript|css/.test(answer.headers["content-type"]) &&
        !url.includes("/engine/")
      )
        body = Buffer.from(String(body).replaceAll("assets/", "assets/next/").replaceAll(revision, "next"));
      delete answer.headers["content-length"];
      response.writeHead(answer.statusCode, answer.headers).end(body);
    });
    request.pipe(onward);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const close = () => proxy.close().closeAllConnections();
  return Object.assign(state, { url: `http://127.0.0.1:${proxy.address().port}`, close });
}

test("everyone's app opens offline, a cut download goes on, and an upgrade reaches the open tab with its engine", {
  tag: "@slow",
}, async ({ page, baseURL }) => {
  test.slow();
  const proxy = await inFrontOf(baseURL);
  const times = (name: string) => proxy.asked.filter((url) => url.includes(name)).length;
  try {
    await becomeGuest(page);
    await page.goto(proxy.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    expect(times("/assets/engine/")).toBe(0);
    await page.context().setOffline(true);
    await page.goto(`${proxy.url}/games/durak`);
    await expect(page.getByText("playing needs the network")).toBeVisible();
    await button(page, "Get offline play").click();
    await offlineSwitch(page).check();
    await expect(page.getByText("will go on when there is a connection")).toBeVisible();

    proxy.cut = true;
    await page.context().setOffline(false);
    await expect(page.getByText(/0\.[1-9] of .* will go on/)).toBeVisible();
    proxy.cut = false;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await isReady(page);
    expect([times("pyodide.asm.mjs"), times(".wasm")]).toEqual([1, 2]);
    await button(page, "Close").click();
    await button(page, "Play Durak").click();
    await expect(hand(page)).toHaveCount(6);

    proxy.upgraded = true;
    await page.evaluate(async () => {
      const changed = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    await expect
      .poll(async () => (await cached(page)).filter((url) => /^\/assets\/(?!next)/.test(url)))
      .toEqual([]);
    proxy.down = true;
    await page.getByRole("link", { name: "Leave the table" }).click();
    await expect(page.locator('script[src^="/assets/next/"]')).toBeAttached();
    await page.getByRole("link", { name: "Resume Durak" }).click();
    await button(page, "Hint").and(page.locator(":not([aria-disabled])")).click();
    await expect(page.locator(".hint-line")).toBeVisible({ timeout: 60_000 });
  } finally {
    proxy.close();
  }
});
