import { fromMenu } from "./friends";
import { button, card, expect, fromServer, phone, seed, sendMove, settled, sitDown, test } from "./hall";

test.use(phone);

const myMoves = async (page) =>
  (await fromServer(page, "/log")).results.flatMap(({ seat, move, by }) => (seat === 0 && by && move) || []);

test.describe("at the usual speed", () => {
  test.use({ speed: "brisk" });

  test("after a reload, a challenge turns the cards before the pile leaves", async ({ page }) => {
    const before = await sitDown(page, { game: "cheat", seed: seed(3), play_until: { deal: 2 } }, 2);
    for (let match = before; !match.view.claim; match = await settled(page))
      await sendMove(page, match.step, match.legal_moves[0]);
    await page.reload();
    const { view } = await settled(page);
    await page.evaluate(() => {
      window.counts = new Set();
      const note = () =>
        document.querySelector("[data-turned]") ||
        window.counts.add(
          [...document.querySelectorAll(".plate-count")].reduce(
            (sum, count) => sum + Number(count.textContent),
            0,
          ),
        );
      window.watcher = new MutationObserver(() =>
        document.querySelector("[data-turned]") ? window.watcher.disconnect() : note(),
      );
      window.watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await button(page, "Cheat!").tap();
    await expect(page.locator("[data-turned]")).toBeVisible();
    expect(await page.evaluate(() => [...window.counts])).toEqual([52 - view.pile_size]);
  });
});

test.describe("with the guard against double taps", () => {
  test.use({ guarded: true });

  for (const [when, lag] of [
    ["before", 600],
    ["after", 0],
  ])
    test(`a card that is tapped just ${when} Macao! is answered is played`, async ({ page }) => {
      await sitDown(page, { game: "macao", seed: seed(3), play_until: { offered: '"call"' } });
      await page.route("**/moves", (route) => setTimeout(() => route.continue(), lag), { times: 1 });
      await button(page, "Macao!").tap();
      await page.waitForTimeout(250);
      const { x, y } = await card(page, "JC").boundingBox();
      await page.touchscreen.tap(x + 10, y + 20);
      const last = async () => (await myMoves(page)).slice(-2).map(({ type }) => type);
      await expect.poll(last).toEqual(["call", "play"]);
    });
});

test("the Scum is told why their cards went, until they play, and Back closes the rules", async ({
  page,
}) => {
  const { id } = await sitDown(page, { game: "president", seed: seed(6), play_until: { deal: 2 } });
  await expect(page.locator(".prompt")).toContainText(
    /As Scum, you owed \w+ your best: .+ You got .+ back\./,
  );
  await fromMenu(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText(/Scum.*Citizen/);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(`/matches/${id}`);

  await fromMenu(page, "Scores");
  await button(page, "Close").tap();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});
