import {
  button,
  card,
  expect,
  fromServer,
  hand,
  matchId,
  rig,
  sendMove,
  settled,
  sitDown,
  test,
} from "./hall";

const scene = { game: "sevens", seed: "01".repeat(32) };

test("a phone that sleeps through the end of a deal sees it scored once", async ({ page, context }) => {
  await sitDown(page, scene);
  await context.setOffline(true);
  await expect(page.getByText("Offline. Your place is kept.")).toBeVisible();
  await rig({ match: matchId(page), play_until: { deal: 2 } });
  await context.setOffline(false);

  const summary = page.getByRole("dialog", { name: "went out" });
  await expect(summary).toContainText("Deal 1 of 8");
  await button(page, "Continue").click();
  const match = await settled(page);
  expect(match.results).toHaveLength(1);

  const reconnected = page.waitForResponse("**/events");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await reconnected;
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("row", { name: "Total" }).getByRole("cell")).toHaveText(
    match.totals.map(String),
  );
});

test("a dropped stream event is made up unaided", async ({ page }) => {
  await page.addInitScript(() => {
    window.EventSource = class extends EventSource {
      constructor(url) {
        super(url);
        this.addEventListener("match", () => Object.assign(window, { listening: true }));
        this.addEventListener("frame", (event) => {
          if (Number(event.lastEventId) !== window.drop) return;
          window.drop = "dropped";
          event.stopImmediatePropagation();
        });
      }
    };
  });
  const match = await sitDown(page, scene);
  await expect.poll(() => page.evaluate("window.listening")).toBe(true);
  await page.evaluate((drop) => Object.assign(window, { drop }) && null, match.seq + 2);
  await sendMove(page, match.step, match.legal_moves[0]);
  const after = await settled(page);
  expect(await page.evaluate("window.drop")).toBe("dropped");
  await expect(page.locator(".sevens-rows [data-spot]")).toHaveCount(after.view.table.length);
});

test("a move whose answer is lost is sent again, and made once", async ({ page }) => {
  const match = await sitDown(page, scene);
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/moves", loseAnswer, { times: 1 });
  const again = page.waitForResponse("**/moves");
  await card(page, match.legal_moves[0].card).click();
  expect((await again).status()).toBe(200);
  await settled(page);
  const { results } = await fromServer(page, "/log");
  expect(results.filter(({ seat }) => seat === 0)).toHaveLength(1);
  await expect(page.getByText("Reconnecting…")).toBeHidden();
});

test("a tap shows before it is answered, and is taken back with a reason if refused", async ({ page }) => {
  const match = await sitDown(page, scene);
  const played = match.legal_moves[0].card;
  const held = new Promise((resolve) => page.route("**/moves", resolve));
  await card(page, played).click();
  await expect(page.locator(`[data-spot="${played}"]`)).toBeVisible();
  await expect(hand(page)).toHaveCount(12);

  await (await held).continue({ postData: { step: match.step, move: { type: "knock" } } });
  await expect(page.locator(".toast")).toHaveText("You hold a card that fits, so you may not knock.");
  await expect(card(page, played)).toHaveAttribute("data-lit");
  await expect(page.locator(`[data-spot="${played}"]`)).toHaveCount(0);
});
