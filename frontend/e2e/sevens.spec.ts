import {
  button,
  card,
  expect,
  expectAccessible,
  fromServer,
  hand,
  matchId,
  phone,
  resultCard,
  rig,
  settled,
  sitDown,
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

test("a newcomer plays a match from the home page to its result, and plays again", async ({ page }) => {
  test.slow();
  await page.goto("/");
  await expectAccessible(page);
  await button(page, "Play Sevens").click();
  await expect(page.getByRole("heading", { name: "Deal 1 of 8" })).toBeVisible();
  await expect(page.locator(".seats .plate-fan")).toHaveCount(3);
  await expect(button(page, "Automatic moves")).toContainText("Automatic moves");

  const playTheDeal = async () => {
    // Pressing from inside the page, as soon as each move is offered, is far quicker than a round trip a move.
    await page.evaluate(() => {
      const offered = ".hand-card[data-lit], .action-bar .primary:enabled";
      const press = () =>
        document.querySelector("dialog, .result")
          ? observer.disconnect()
          : document.querySelector(offered)?.click();
      const observer = new MutationObserver(press);
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      press();
    });
  };
  await playTheDeal();
  await expect(page.getByRole("dialog", { name: "went out" })).toContainText("Deal 1 of 8");
  // The rig plays the middle of the match, and the page catches up with one summary.
  await page.context().setOffline(true);
  await rig({ match: matchId(page), play_until: { deal: 8 } });
  await page.context().setOffline(false);
  await expect(page.getByRole("dialog", { name: "went out" })).toContainText("Deal 7 of 8");
  await button(page, "Continue").click();
  await playTheDeal();
  await expect(resultCard(page).getByRole("heading", { name: /won|shared the win/ })).toBeFocused();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const record = await fromServer(page, "/record");
  const standings = page.getByRole("list", { name: "Final standings" }).getByRole("listitem");
  await expect(standings.filter({ hasText: "You" })).toHaveText(
    `${record.places[0]}You ${record.totals[0]} chips`,
  );
  await expectAccessible(page);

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

test("the end of a deal is played by keyboard alone", async ({ page }) => {
  const { view } = await sitDown(page, { game: "sevens", seed, play_until: { offered: "play", holding: 5 } });
  await page.keyboard.press("s");
  await expect(page.getByRole("log").getByText(`Pot ${view.pot}. On the table,`)).toHaveCount(2);
  await expectAccessible(page, { resize: false });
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
  expect(turns).toBeGreaterThan(1);
  await expect(page.getByRole("dialog").getByRole("log")).toBeAttached();

  await page.reload();
  await expect(button(page, "Continue")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Deal 2 of 8" })).toBeVisible();
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("every card has a thumb's room, and the end of a deal is played by touch", async ({ page }) => {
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

    await rig({ match: match.id, play_until: { offered: "play", holding: 4 } });
    await playDeal(page, (target) => target.tap());
    await expect(page.getByRole("dialog", { name: "went out" })).toBeVisible();
    await expectAccessible(page);
  });
});
