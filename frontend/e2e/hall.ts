import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { environment, program, root } from "./server";

export { expect };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Sets the speed of play, and collects the page's faults. Call it for any page that a test opens itself. */
export async function watch(page: Page, speed = "instant", guarded = false) {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  await page.addInitScript((speed) => {
    if (location.protocol === "http:") localStorage["cardhall.settings"] ??= JSON.stringify({ speed });
  }, speed);
  // Drawing transitions takes a sixth of the tests' CPU, so only those at a slower speed keep them.
  if (speed === "instant") await page.emulateMedia({ reducedMotion: "reduce" });
  // A test presses faster than a person could read, so only the tests of that guard keep it.
  if (!guarded)
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () =>
        document.body.style.setProperty("--double-tap-seconds", "0"),
      ),
    );
  return faults;
}

export const test = base.extend<{ speed: string; guarded: boolean }>({
  speed: ["instant", { option: true }],
  guarded: [false, { option: true }],
  page: async ({ page, speed, guarded }, use) => {
    const faults = await watch(page, speed, guarded);
    await use(page);
    expect(faults).toEqual([]);
  },
});

// A phone; one on its side, which is also a laptop at 200% zoom; a tablet; and a large monitor.
const SCREENS = ["360x640", "640x360", "768x1024", "1920x1080"];
const AXE = readFileSync(path.join(root, "frontend/node_modules/axe-core/axe.min.js"), "utf8");

/** In the page: waits for the layout, and names whatever scrolls sideways. */
async function tooWide() {
  for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  for (const motion of document.getAnimations()) if (motion instanceof CSSTransition) motion.finish();
  return [...document.querySelectorAll("html, .table-screen, dialog, .dialog-body")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => box.className || box.tagName);
}

/**
 * Checks that axe finds nothing at WCAG 2.2 AA, and that nothing scrolls sideways on this screen or four others.
 * Resizing is slow, so pass `resize: false` for a layout that the gallery or another check has seen on every screen.
 */
export async function expectAccessible(page: Page, { resize = true } = {}) {
  const { width, height } = page.viewportSize();
  const own = `${width}x${height}`;
  for (const screen of [...SCREENS.filter((each) => resize && each !== own), own]) {
    const [width, height] = screen.split("x").map(Number);
    if (resize) await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(tooWide), `What scrolls sideways at ${screen}`).toEqual([]);
  }
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate(async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    // This rule is part of WCAG 2.1 A, but axe leaves it out unless it is asked for.
    const rules = { "label-content-name-mismatch": { enabled: true } };
    const { violations } = await axe.run({ runOnly, rules, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
  expect(violations).toEqual([]);
}

/** Runs the page's timers ahead until the target shows, to skip retries and polls. It needs `page.clock.install()`. */
export const fastForwardTo = (target: Locator) =>
  expect(async () => {
    await target.page().clock.fastForward(4000);
    await expect(target).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0], timeout: 20_000 });

export const seed = (number: number) => number.toString(16).padStart(64, "0");

export const matchId = (page: Page) => new URL(page.url()).pathname.split("/")[2];

/** The match on this page, or a route under it, as the server has it now. */
export async function fromServer(page: Page, route = "") {
  return (await page.request.get(`/api/v1/matches/${matchId(page)}${route}`)).json();
}

/** Posts behind the page's back, as the same player in another tab would. */
export async function post(page: Page, url: string, data: object) {
  const token = (await page.context().cookies()).find(({ name }) => name === "csrftoken").value;
  const response = await page.request.post(url, { data, headers: { "X-CSRFToken": token } });
  await expect(response).toBeOK();
  return response;
}

export const sendMove = (page: Page, step: number, move: object) =>
  post(page, `/api/v1/matches/${matchId(page)}/moves`, { step, move });

/** Waits until the player is awaited or the match is over, and the page has shown it. Returns the match. */
export async function settled(page: Page) {
  let match: object;
  // Other seats may still be answering in a buy window, so the server is asked again each time.
  await expect(async () => {
    match = await fromServer(page, "/turn");
    await expect(page.locator("main")).toHaveAttribute("data-seq", String(match.seq), { timeout: 1000 });
  }).toPass({ timeout: 60_000 });
  return match;
}

// A query by role works out the style of every card each time that it is tried, so the hand has a CSS one.
export const hand = (page: Page) => page.locator('[aria-label="Your hand"] button');
export const card = (page: Page, code: string) =>
  page.locator(`[aria-label="Your hand"] button[data-card="${code}"]`);
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

export const resultCard = (page: Page) => page.getByRole("region", { name: "Result" });

/** A card that fits, or else Knock. */
export const sevensMove = (page: Page) =>
  page.locator(".hand-card[data-lit], .action-bar .primary:enabled").first();

/** Presses Tab until the target has the focus, which proves that a keyboard reaches it. */
export async function tabTo(page: Page, target) {
  await expect(target).toBeVisible();
  const element = await target.elementHandle();
  for (let presses = 0; presses < 80; presses++) {
    const way = await element.evaluate((wanted) => {
      if (wanted === document.activeElement) return null;
      const behind =
        document.activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
      return behind ? "Shift+Tab" : "Tab";
    });
    if (!way) return;
    await page.keyboard.press(way);
  }
  throw new Error(`Tab never reached ${target}`);
}

/** Runs one of the project's programs on the test server's data, and returns what it printed. */
export const run = (name: string, args: string[], input = "") =>
  execFileSync(program(name), args, {
    input,
    cwd: path.join(root, "backend"),
    env: { ...environment, CARDHALL_DATA: process.env.E2E_DATA },
    encoding: "utf8",
  }).trim();

/** Sets a scene as backend/tests/rig.py describes, and returns its match's id. No deal is left to chance. */
export async function rig(scene: object) {
  const body = JSON.stringify({ seed: seed(1), ...scene });
  const response = await fetch(process.env.E2E_RIG, { method: "POST", body });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

/** Makes the page's browser a guest, and returns the player's id. */
export async function becomeGuest(page: Page, name?: string) {
  await page.request.get("/api/v1/session");
  return (await (await post(page, "/api/v1/session", { name })).json()).player.id;
}

/** Seats the page's player against Mediums, in a scene of the rig's, and opens the table. */
export async function sitDown(page: Page, scene: object, bots = 3) {
  const seats = [await becomeGuest(page), ...Array(bots).fill("medium")];
  await page.goto(`/matches/${await rig({ seats, ...scene })}`);
  return settled(page);
}

/** Goes to a path as a link within the app would, which is much cheaper than loading the app again. */
export const visit = (page: Page, path: string) =>
  page.evaluate((path) => history.pushState(null, "", path), path);
