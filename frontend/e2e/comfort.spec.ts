import { fromMenu } from "./friends";
import { button, card, expect, fromServer, hand, phone, settled, sitDown, test } from "./hall";

const sevens = { game: "sevens", seed: "01".repeat(32) };
const liverpool = { game: "liverpool", seed: "0d".padStart(64, "0") };
const tip = (page) => page.getByRole("note", { name: "Tip" });

async function playFirstCard(page) {
  const sent = page.waitForResponse("**/moves");
  await card(page, (await settled(page)).legal_moves[0].card).click();
  await sent;
  return settled(page);
}

test("tips come at their moment, once each, until they are turned off", async ({ page }) => {
  await sitDown(page, sevens);
  await expect(tip(page)).toContainText("Empty your hand first.");
  await expect(page.getByRole("log")).toContainText("Empty your hand first.");
  await playFirstCard(page);
  await expect(page.getByRole("main")).not.toContainText("Empty your hand first.");

  await sitDown(page, liverpool);
  await expect(tip(page)).toContainText("A set is cards of one rank");
  await button(page, /^Draw/).click();
  await expect(tip(page)).toContainText("End each turn with a discard.");
  await button(page, "No more tips").click();

  await card(page, "AH").click();
  await button(page, /^Discard$/).click();
  await page.reload();
  await expect(button(page, /^Buy/)).toBeVisible();
  await expect(tip(page)).toHaveCount(0);
  await fromMenu(page, "Settings");
  await page.getByRole("switch", { name: "Tips for newcomers" }).check();
  await page.keyboard.press("Escape");
  await expect(tip(page)).toContainText("A set is cards of one rank");
});

test("the table chimes until muted, keeps the screen awake, and knocks if asked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { pitches: [], locks: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.pitches.push(this.frequency.value);
      start.call(this, time);
    };
    navigator.wakeLock.request = async () => {
      window.locks++;
      let held = 1;
      return { release: () => Object.assign(window, { locks: window.locks - Math.max(0, held--) }) };
    };
  });
  await sitDown(page, sevens);
  await expect.poll(() => page.evaluate("locks === 1")).toBe(true);
  await playFirstCard(page);
  await expect.poll(() => page.evaluate("pitches.includes(988)")).toBe(true);

  await button(page, "Mute").click();
  await button(page, "Automatic moves").click();
  await page.getByRole("switch", { name: "Play my forced moves" }).check();
  await page.keyboard.press("Escape");
  await page.evaluate("pitches.length = 0");
  await page.evaluate(() => {
    const press = () => document.querySelector(".hand-card[data-lit]")?.click();
    new MutationObserver(press).observe(document.body, { subtree: true, attributes: true });
    press();
  });
  await button(page, "Continue").click();
  const { results } = await fromServer(page, "/log?deal=1");
  expect(results.filter(({ seat, move }) => seat === 0 && move?.type === "knock")).not.toEqual([]);
  expect(await page.evaluate("pitches")).toEqual([]);
  await page.getByRole("link", { name: "Leave the table" }).click();
  await expect.poll(() => page.evaluate("locks === 0")).toBe(true);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("every game is in sight, and large cards need no sound or wake lock from the browser", async ({
    page,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.wakeLock && delete window.AudioContext);
    await page.goto("/");
    await expect(page.getByRole("navigation")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Play Macao")).toBeInViewport({ ratio: 1 });
    await sitDown(page, liverpool);
    const width = async () => (await hand(page).locator(".card").first().boundingBox()).width;
    const usual = await width();
    await fromMenu(page, "Settings");
    await page.getByRole("switch", { name: "Large cards and text" }).check();
    await page.reload();
    expect(await width()).toBeGreaterThan(usual);

    await page.setViewportSize({ width: 640, height: 360 });
    for (const each of await page.locator(".action-bar .button").all()) {
      await expect(each).toBeInViewport({ ratio: 1 });
      expect((await each.boundingBox()).height).toBeGreaterThanOrEqual(44);
    }
  });
});
