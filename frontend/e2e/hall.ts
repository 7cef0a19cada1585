import { execFileSync } from "node:child_process";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { environment, program, root } from "./server";

export { expect };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Sets the speed of play, and collects the page's faults. Call it for any page that a test opens itself. */
export async function watch(page: Page, speed = "instant", settling = false) {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  await page.addInitScript((speed) => {
    if (location.protocol === "http:") localStorage["cardhall.settings"] ??= JSON.stringify({ speed });
  }, speed);
  // Drawing transitions takes a sixth of the tests' CPU, so only those at a slower speed keep them.
  if (speed === "instant") await page.emulateMedia({ reducedMotion: "reduce" });
  // A test presses faster than a person could read, so only the tests of that guard keep it.
  if (!settling)
    await page.addInitScript(() =>
      addEventListener("DOMContentLoaded", () =>
        document.body.style.setProperty("--double-tap-seconds", "0"),
      ),
    );
  return faults;
}

export const test = base.extend<{ speed: string; settling: boolean }>({
  speed: ["instant", { option: true }],
  settling: [false, { option: true }],
  page: async ({ page, speed, settling }, use) => {
    const faults = await watch(page, speed, settling);
    await use(page);
    expect(faults).toEqual([]);
  },
});

// A phone; one on its side, which is also a laptop at 200% zoom; a tablet; and a large monitor.
const SCREENS = ["360x640", "640x360", "768x1024", "1920x1080"];

/** Checks that nothing scrolls sideways on any screen, and that axe finds nothing at WCAG 2.2 AA. */
export async function expectAccessible(page: Page) {
  const own = page.viewportSize();
  for (const screen of SCREENS) {
    const [width, height] = screen.split("x").map(Number);
    await page.setViewportSize({ width, height });
    const tooWide = () =>
      page.$$eval("html, .table-screen, dialog, .dialog-body", (boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.tagName),
      );
    await expect.poll(tooWide, `What scrolls sideways at ${screen}`).toEqual([]);
  }
  await page.setViewportSize(own);
  // A hand's cards slide to their new places, and axe measures each target.
  await page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    for (const motion of document.getAnimations()) if (motion instanceof CSSTransition) motion.finish();
  });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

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

export const hand = (page: Page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
export const card = (page: Page, code: string) => hand(page).and(page.locator(`[data-card="${code}"]`));
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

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

/** Sets a scene as backend/tests/rig.py describes, and returns its match's id. */
export async function rig(scene: object) {
  const response = await fetch(process.env.E2E_RIG, { method: "POST", body: JSON.stringify(scene) });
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

/** Keeps all that the live region says, which itself holds only its last lines. Call it before going to a page. */
export async function listen(page: Page) {
  await page.addInitScript(() => {
    const lines = new Set();
    new MutationObserver(() => {
      for (const line of document.querySelectorAll('[role="log"] p')) lines.add(line);
      window.said = [...lines].map((line) => line.textContent);
    }).observe(document, { subtree: true, childList: true });
  });
  return () => page.evaluate(() => window.said ?? []);
}

const RANK_NAMES = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const SUIT_NAMES = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
export const spoken = (code: string) =>
  code === "JK" ? "joker" : `${RANK_NAMES[code[0]] ?? code[0]} of ${SUIT_NAMES[code[1]]}`;

/** Checks that the first deal's entries were all said, in order. `words` gives what follows a seat's name. */
export async function expectNarrated(page: Page, said, words: (entry) => string | undefined) {
  const { seats } = await fromServer(page);
  const { results } = await fromServer(page, "/log?deal=1&limit=200");
  const wanted = results.flatMap((entry) => {
    const told = entry.seat !== null && words(entry);
    return told ? `${entry.seat ? seats[entry.seat].name : "You"} ${told}` : [];
  });
  expect(wanted.length).toBeGreaterThan(30);
  const unsaid = (lines) => lines.reduce((left, line) => left.slice(+line.startsWith(left[0])), wanted);
  await expect.poll(async () => unsaid(await said())).toEqual([]);
}
