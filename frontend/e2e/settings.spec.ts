import { fromMenu } from "./friends";
import { button, expect, expectAccessible, hand, phone, settled, sevensMove, sitDown, test } from "./hall";

const sevens = { game: "sevens", seed: "01".repeat(32) };
const liverpool = { game: "liverpool", seed: "0d".padStart(64, "0") };
async function playFirstCard(page) {
  const sent = page.waitForResponse("**/moves");
  await sevensMove(page).click();
  await sent;
  return settled(page);
}

test("the table chimes until muted, and keeps the screen awake", async ({ page }) => {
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
  await page.evaluate("pitches.length = 0");
  await page.clock.install();
  await playFirstCard(page);
  await page.clock.runFor(1000);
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
    await expect(page.locator(".tile").last()).toBeInViewport({ ratio: 1 });
    await sitDown(page, liverpool);
    const width = async () => (await hand(page).locator(".card").first().boundingBox()).width;
    const usual = await width();
    await fromMenu(page, "Settings");
    await page.getByRole("switch", { name: "Large cards and text" }).check();
    await page.reload();
    expect(await width()).toBeGreaterThan(usual);

    await page.setViewportSize({ width: 640, height: 360 });
    const buttons = page.locator(".action-bar .button");
    await expect(buttons).not.toHaveCount(0);
    for (const each of await buttons.all()) {
      await expect(each).toBeInViewport({ ratio: 1 });
      expect((await each.boundingBox()).height).toBeGreaterThanOrEqual(44);
    }
  });
});

test("the language and the settings are kept", async ({ page }) => {
  await page.goto("/");
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Four-colour suits" }).check();
  await page.keyboard.press("Escape");
  await button(page, "中文").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(page.locator('.card[data-suit="D"]').first()).toHaveCSS("color", "rgb(21, 89, 196)");
  await page.getByRole("link", { name: "排七：规则与选项" }).click();
  await expect(page.getByRole("main")).toContainText("筹码可以变成负数");
  await expectAccessible(page);
});
