import { fromMenu } from "./friends";
import {
  button,
  card,
  expect,
  fromServer,
  hand,
  phone,
  seed,
  sendMove,
  settled,
  sitDown,
  test,
} from "./hall";

test.use(phone);

const question = (page) => page.locator(".prompt-question");
const myMoves = async (page) =>
  (await fromServer(page, "/log")).results.flatMap(({ seat, move, by }) => (seat === 0 && by && move) || []);

test("Liverpool says what is asked beside a tip, a selection and a hint", async ({ page }) => {
  await sitDown(page, { game: "liverpool", seed: seed(179), play_until: { offered: '"buy"' } });
  await expect(question(page)).toContainText(/^Buy the .*It comes with a penalty card/);
  await expect(button(page, /^Buy/)).not.toHaveClass(/primary/);
  for (const place of [0, 5]) await hand(page).nth(place).tap();
  await expect(button(page, "Clear the selection")).toBeVisible();

  for (let match = await settled(page); match.view.phase !== "draw"; match = await settled(page))
    await sendMove(page, match.step, { type: "pass" });
  await expect(question(page)).toContainText(/^Your turn · Draw from the stock.*cards short/);
  await button(page, "Clear the selection").tap();
  await button(page, /^Draw/).tap();
  await expect(button(page, /^Discard/)).toBeVisible();
  await settled(page);
  await page.reload();
  await expect(page.getByRole("note", { name: "Tip" })).toBeVisible();
  await expect(question(page)).toContainText("Select a card, then press Discard.");
  await button(page, "Hint").tap();
  await expect(page.locator(".hint-line")).toBeVisible();
  await expect(question(page)).toContainText("Select a card, then press Discard.");
});

test("selecting a hinted bluff keeps the hint, and offers its rank", async ({ page }) => {
  const { step, view } = await sitDown(page, {
    game: "cheat",
    seed: seed(3),
    play_until: { offered: '"claim"' },
  });
  const held = view.hand.find((code) => code[0] !== "9");
  const bluff = {
    step,
    move: { type: "claim", rank: "9", cards: [held] },
    reason: { code: "must_lie", params: {} },
  };
  await page.route("**/hint", (route) => route.fulfill({ json: bluff }));
  await card(page, held).tap();
  await button(page, "Hint").tap();
  await expect(page.locator(".hint-line")).toContainText("claim the rank 9");
  await expect(button(page, "Claim one 9")).toBeVisible();
  await expect(question(page)).toContainText("That is a bluff.");
});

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

  test("one who is out of a deal of Durak is told, and can skip to the scores", async ({ page }) => {
    await sitDown(page, { game: "durak", seed: seed(6), play_until: { offered: "attack", holding: 1 } });
    await hand(page).tap();
    await expect(question(page)).toContainText("You are out");
    await button(page, "Skip to the scores").tap();
    await expect(button(page, "Continue")).toBeVisible({ timeout: 3000 });
  });
});

test.describe("with the guard against double taps", () => {
  test.use({ settling: true });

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

test("a seven as the last card of Macao goes out, with no suit to name", async ({ page }) => {
  await sitDown(page, { game: "macao", seed: seed(6), play_until: { offered: '"7', holding: 1 } });
  await hand(page).tap();
  await expect(page.getByRole("dialog", { name: "You went out" })).toBeVisible();
});

test("a card that can only transfer looks different, and transfers only by the button", async ({ page }) => {
  const scene = {
    game: "durak",
    options: { transfer: true },
    seed: seed(5),
    play_until: { offered: "transfer" },
  };
  const { step } = await sitDown(page, scene);
  await expect(page.locator(".action-bar .plate")).toContainText("Defends");
  await expect(card(page, "6S")).toHaveAccessibleName(/can transfer/);
  await expect(card(page, "6S")).not.toHaveAttribute("data-lit");
  await card(page, "6S").tap();
  await expect(question(page)).toContainText("Press Transfer");
  expect((await fromServer(page)).step).toBe(step);
  await button(page, /^Transfer/).tap();
  await expect.poll(async () => (await myMoves(page)).at(-1)).toEqual({ type: "transfer", card: "6S" });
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
