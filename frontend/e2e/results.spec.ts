import { gather, test } from "./friends";
import {
  becomeGuest,
  button,
  expect,
  expectAccessible,
  fastForwardTo,
  fromServer,
  phone,
  post,
  resultCard,
  rig,
  seed,
  sitDown,
} from "./hall";

test("one who left is not named the winner, given a place or praised in review", async ({
  page: ann,
  friend,
}) => {
  const ben = await friend();
  const table = await gather("sevens", [ann, ben], { size: 4, options: { deals: 1 } });
  const id = await rig({ table, seed: seed(1) });
  await post(ben, `/api/v1/matches/${id}/leave`, {});
  await rig({ match: id, play_until: { deal: 99 } });
  await ann.goto(`/matches/${id}`);
  await expect(ann.getByRole("heading", { name: "The computer in Ben's seat won" })).toBeVisible();

  await ben.goto("/history");
  await expect(ben.getByText("You left")).toBeVisible();
  await expect(ben.getByRole("img", { name: /^Place/ })).toHaveCount(0);
  await ben.getByRole("link", { name: "Review" }).click();
  await expect(ben.getByText("you made none of this seat's moves")).toBeVisible({ timeout: 90_000 });
  await expect(ben.getByText("Well played")).toHaveCount(0);

  await post(ben, "/api/v1/me/erase", {});
  await ann.goto("/history");
  await expect(ann.getByText("Against Former player 2, Medium and Medium")).toBeVisible();
});

test("the home page leads to a result that I missed, and says when the server cannot be reached", async ({
  page,
}) => {
  const { id } = await sitDown(page, { game: "sevens", seed: seed(13), options: { deals: 1 } });
  await page.route("**/api/v1/**", (route) => route.abort());
  await page.clock.install();
  await page.goto("/");
  await fastForwardTo(page.getByRole("status").filter({ hasText: "playing needs the network" }));
  await page.unrouteAll();
  await page.route("**/api/v1/matches?*", (route) => route.abort());
  await page.reload();
  await fastForwardTo(
    page.getByRole("alert").filter({ hasText: "Your matches in progress cannot be shown" }),
  );
  await page.unrouteAll();
  await rig({ match: id, play_until: { deal: 99 } });
  await page.reload();
  await page.getByRole("link", { name: "See the result" }).click();
  await expect(page.getByRole("list", { name: "Final standings" })).toBeVisible();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(button(page, "Play Sevens")).toBeVisible();
  await expect(page.getByRole("link", { name: "See the result" })).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(phone);

  /** Finishes a short match of Sevens, which the player wins in spite of some mistakes. */
  async function win(page) {
    const seats = [await becomeGuest(page), "easy", "easy", "easy"];
    return rig({
      game: "sevens",
      seed: seed(11),
      seats,
      options: { deals: 1 },
      play_until: { deal: 99 },
      level: "easy",
    });
  }
  const boxes = (page) =>
    page
      .locator(".result :is(h2, dt, .button, .rows a, .standings)")
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect()).map(({ top, bottom }) => [top, bottom]),
      );

  test("a result fits the screen, and keeps still while its review is late and when it comes", async ({
    page,
  }) => {
    const id = await win(page);
    await page.clock.install();
    const waiting = { deals_done: 0, deals: 1, accuracy: null, review: null };
    await page.route("**/review", (route) => route.fulfill({ status: 202, json: waiting }));
    await page.goto(`/matches/${id}`);
    await expect(resultCard(page).getByRole("heading")).toHaveText("You won!");
    await expect(page.getByRole("img", { name: "Being worked out" })).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const before = await boxes(page);
    await fastForwardTo(page.getByRole("link", { name: "Review this match" }));
    await expect(page.getByRole("img", { name: "Being worked out" })).toHaveCount(0);
    expect(await boxes(page)).toEqual(before);

    await page.unrouteAll({ behavior: "wait" });
    const costliest = page.getByRole("link", { name: "One move cost about" });
    await fastForwardTo(costliest);
    expect(await boxes(page)).toEqual(before);
    const [{ totals }, { accuracy, deals }] = [await fromServer(page), await fromServer(page, "/review")];
    await expect(resultCard(page).getByRole("definition")).toHaveText([
      `${totals[0]}`,
      `${Math.round(accuracy)}`,
      "1st",
    ]);
    await expect(resultCard(page)).toContainText("The cards were");
    const [row, bar] = [await costliest.boundingBox(), await page.getByRole("navigation").boundingBox()];
    expect(row.y + row.height).toBeLessThan(bar.y);
    await expectAccessible(page);

    await costliest.click();
    const [worst] = deals[0].notes.filter(({ mistake }) => mistake).sort((a, b) => b.cost - a.cost);
    await expect(page).toHaveURL(`/matches/${id}/practice/${worst.seq}`);
  });

  test("a win is celebrated unless motion is reduced, and is shared by the best means that there is", async ({
    page,
  }) => {
    const id = await win(page);
    await page.route("**/review", (route) => route.fulfill({ status: 403, json: { code: "refused" } }));
    await page.goto(`/matches/${id}`);
    await expect(page.getByRole("link", { name: "Review this match" })).toBeVisible();
    const falling = () =>
      page.locator(".confetti").evaluate((all) => all.getAnimations({ subtree: true }).length);
    expect(await falling()).toBe(0);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    expect(await falling()).toBeGreaterThan(0);

    const line = /^I won at Sevens on Cardhall · \d+ chips · http:.+\/games\/sevens$/;
    const offer = (means: string) => page.evaluate(`Object.defineProperty(navigator, ${means}); 0`);
    await offer(`"clipboard", { value: undefined, configurable: true }`);
    await button(page, "Share").click();
    await expect(page.getByLabel("A line to share")).toHaveValue(line);
    await button(page, "Close").click();
    await offer(`"clipboard", { value: { writeText: async (text) => (window.copied = text) } }`);
    await button(page, "Share").click();
    await expect(page.locator(".toast")).toContainText("Copied");
    expect(await page.evaluate("copied")).toMatch(line);
    await offer(`"share", { value: async ({ text }) => (window.shared = text) }`);
    await button(page, "Share").click();
    expect(await page.evaluate("shared")).toMatch(line);
  });
});

test("today's Daily says when its replay opens", async ({ page }) => {
  await becomeGuest(page);
  const { date } = await (await page.request.get("/api/v1/daily/sevens")).json();
  const { id } = await (await post(page, `/api/v1/daily/sevens/${date}/attempt`, {})).json();
  await rig({ match: id, play_until: { deal: 99 } });
  for (const path of [`/matches/${id}`, `/replay/${id}`]) {
    await page.goto(path);
    await expect(page.getByText(/replay opens at the close, \w+ \d/)).toBeVisible();
    await expect(page.getByRole("link", { name: "Replay" })).toHaveCount(0);
  }
});

test("right-to-left names keep their places in a list", async ({ page, friend }) => {
  const [first, second] = [await friend(), await friend()];
  await becomeGuest(first, "\u200fדנה");
  await becomeGuest(second, "יעל");
  const { code } = await (await post(first, "/api/v1/tables", { game: "sevens" })).json();
  await post(second, `/api/v1/tables/${code}/join`, {});
  await post(first, `/api/v1/tables/${code}/bots`, { level: "easy" });
  await page.goto(`/t/${code}.`);
  const left = async (name) => (await page.locator(".page-title p").getByText(name).boundingBox()).x;
  expect(await left("דנה")).toBeLessThan(await left("יעל"));
});
