import { writeFileSync } from "node:fs";
import {
  button,
  card,
  expect,
  expectAccessible,
  expectNarrated,
  fromServer,
  hand,
  listen,
  phone,
  run,
  settled,
  sitDown,
  spoken,
  tabTo,
  test,
} from "./hall";

const seed = "01".repeat(32);
const control = (page, move) => (move.type === "knock" ? button(page, "Knock") : card(page, move.card));

/** Plays the deal out with `press`, always taking the first legal move. */
async function playDeal(page, press) {
  let match = await settled(page);
  const { deal } = match;
  while (match.deal === deal) {
    await expect(page.locator("main")).toHaveAttribute("data-seq", String(match.seq));
    const sent = page.waitForResponse("**/moves");
    await press(control(page, match.legal_moves[0]));
    expect((await sent).status()).toBe(200);
    match = await fromServer(page, "/turn");
  }
}

test("a newcomer plays a whole match, and its record verifies", async ({ page }) => {
  test.slow();
  await page.goto("/");
  await expectAccessible(page);
  await button(page, "Play Sevens").click();
  await expect(page.getByRole("heading", { name: "Deal 1 of 8" })).toBeVisible();

  // Pressed from inside the page as soon as each is offered, which is far quicker than a round trip a move.
  await page.evaluate(() => {
    const offered = ".hand-card[data-lit], .action-bar .primary:enabled";
    const press = () => document.querySelector("dialog") || document.querySelector(offered)?.click();
    new MutationObserver(press).observe(document.body, { subtree: true, childList: true, attributes: true });
    press();
  });
  for (let deal = 1; deal <= 8; deal++) {
    const summary = page.getByRole("dialog", { name: "went out" });
    await expect(summary).toContainText(`Deal ${deal} of 8`, { timeout: 60_000 });
    await summary.getByRole("button", { name: deal < 8 ? "Continue" : "Final standings" }).click();
  }

  const record = await fromServer(page, "/record");
  const standings = page.getByRole("list", { name: "Final standings" }).getByRole("listitem");
  await expect(standings.filter({ hasText: "You" })).toHaveText(
    `${record.places[0]}You ${record.totals[0]} chips`,
  );
  await expectAccessible(page);
  const file = test.info().outputPath("record.json");
  writeFileSync(file, JSON.stringify(record));
  expect(run("cardhall", ["verify", file])).toBe("ok");

  const finished = page.url();
  await button(page, "Play again").click();
  await expect(page.getByRole("heading", { name: "Deal 1 of 8" })).toBeVisible();
  expect(page.url()).not.toBe(finished);
});

test("a match resumes in a new tab, and a new one asks before replacing it", async ({ page, context }) => {
  const before = await sitDown(page, { game: "sevens" });
  const tab = await context.newPage();
  await tab.goto("/games/sevens");
  await button(tab, "New match").click();
  await expect(tab.getByRole("dialog", { name: "Start a new match?" })).toBeVisible();
  await expectAccessible(tab);
  await tab.keyboard.press("Escape");

  await tab.getByRole("link", { name: "Resume" }).click();
  await expect(tab).toHaveURL(page.url());
  await expect(hand(tab)).toHaveCount(before.view.hand.length);

  await tab.getByRole("link", { name: "Leave the table" }).click();
  await tab.getByRole("link", { name: "Sevens: rules and choices" }).click();
  await button(tab, "New match").click();
  await button(tab, "Start anew").click();
  await expect(hand(tab)).toHaveCount(13);
  expect(tab.url()).not.toBe(page.url());
  await expect(page.locator("main")).toContainText("This match was abandoned.");
});

test("a deal by keyboard alone, narrated", async ({ page }) => {
  const said = await listen(page);
  const { view } = await sitDown(page, { game: "sevens", seed });
  await page.keyboard.press("s");
  const table = page.getByRole("log").getByText(`Pot ${view.pot}. On the table,`).last();
  await expect(table).toContainText(/diamonds: (only the 7|\d to)/i);
  await expect(table).toContainText(`You: 13 cards, `);
  for (const code of view.hand) await expect(table).toContainText(spoken(code));
  await expectAccessible(page);
  await tabTo(page, hand(page).first());
  await page.keyboard.press("ArrowRight");
  await expect(hand(page).nth(1)).toBeFocused();

  let turns = 0;
  await playDeal(page, async (target) => {
    await expect(page.getByRole("log")).toContainText("Your turn.");
    await expect(page.locator("main :focus")).toHaveCount(1);
    await tabTo(page, target);
    await page.keyboard.press(turns++ % 2 ? "Enter" : "Space");
  });
  await expectNarrated(
    page,
    said,
    ({ move }) => move && (move.card ? `played the ${spoken(move.card)}.` : "knocked"),
  );
  await expect(page.getByRole("dialog").getByRole("log")).toBeAttached();

  await page.reload();
  await expect(button(page, "Continue")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Deal 2 of 8" })).toBeVisible();
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a deal by touch, with a thumb's room for every card", async ({ page }) => {
    const match = await sitDown(page, { game: "sevens", seed });
    for (const each of await hand(page).all()) {
      await expect(each).toBeInViewport({ ratio: 1 });
      const { width, height } = await each.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await hand(page).and(page.locator("[data-dim]")).first().tap();
    await expect(page.locator(".toast")).toContainText(/does not fit yet|opens with the 7/);
    expect((await fromServer(page)).seq).toBe(match.seq);

    await playDeal(page, (target) => target.tap());
    await expect(page.getByRole("dialog", { name: "went out" })).toBeVisible();
    await expectAccessible(page);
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
  await expect(page.getByRole("main")).toContainText("可以故意敲桌吗？");
  await expectAccessible(page);
});
