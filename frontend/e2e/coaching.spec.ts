import {
  becomeGuest,
  button,
  card,
  expect,
  expectAccessible,
  fromServer,
  phone,
  rig,
  settled,
  sitDown,
  test,
} from "./hall";

const seed = "01".repeat(32);
test.use(phone);

test("a hint points out Hard's move, says why, and goes once a move is made", async ({ page }) => {
  await sitDown(page, { game: "sevens", seed });
  await button(page, "Hint").click();
  await expect(page.locator(".hint-line")).toHaveText(/^Play the \w+ of \w+\. \w.+\.$/);
  const { move } = await fromServer(page, "/hint");
  await expect(card(page, move.card)).toHaveAttribute("data-suggested");
  await expectAccessible(page);

  await card(page, move.card).click();
  await expect(page.locator(".hint-line")).toHaveCount(0);
  await settled(page);
  await expect(page.locator("[data-suggested]")).toHaveCount(0);
  const log = await fromServer(page, "/log");
  expect(log.results.filter(({ kind }) => kind === "hint")).toHaveLength(1);
});

test("a review shows progress, then the costliest choices at the table", async ({ page }) => {
  test.slow();
  const seats = [await becomeGuest(page), "medium", "medium", "medium"];
  const id = await rig({ game: "sevens", seed, seats, options: { deals: 4 } });
  await page.goto(`/matches/${id}/review`);
  await expect(page.getByText("once it has been played to its end")).toBeVisible();

  await rig({ match: id, play_until: { deal: 99 } });
  await page.goto(`/matches/${id}`);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Costliest choices" })).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole("img", { name: "A chart of the totals" })).toBeVisible();
  const { totals } = await fromServer(page);
  await expect(page.getByRole("row", { name: "Your result" })).toContainText(
    String(Math.abs(totals[0] - 100)),
  );
  await expectAccessible(page);

  const notes = (await fromServer(page, "/review")).deals.flatMap((deal) => deal.notes);
  const [worst, next] = notes.filter((note) => note.mistake).sort((a, b) => b.cost - a.cost);
  await page.getByRole("link", { name: "Cost about" }).first().click();
  for (const note of [worst, next]) {
    await expect(page.locator("main")).toHaveAttribute("data-seq", String(note.seq - 1));
    await expect(page.locator("[data-suggested]")).toHaveAttribute("data-card", note.better.card);
    await expect(page.locator(".review-ratings li")).toHaveCount(note.ratings.length);
    if (note === worst) await expectAccessible(page);
    await button(page, "Next note").click();
  }
  await page.getByRole("link", { name: "Leave the table" }).click();
  await expect(page.getByRole("heading", { name: "Costliest choices" })).toBeVisible();
});

test("Liverpool has hints, and its review's notes open at its own table", async ({ page }) => {
  const { id } = await sitDown(page, { game: "liverpool", seed, options: { deals: 2 } });
  await button(page, "Hint").click();
  await expect(page.locator(".hint-line")).toHaveText(/^\w.+\. \w.+\.$/);

  await rig({ match: id, play_until: { deal: 99 }, level: "easy" });
  await page.goto(`/matches/${id}/review`);
  await page.getByRole("link", { name: "Better:" }).first().click({ timeout: 90_000 });
  await expect(page.getByRole("heading", { name: /Liverpool Rummy Round \d/ })).toBeVisible();
  await expect(page.locator(".review-foot")).toContainText(/You chose: .+Better: .+\. .+\./);
  await expectAccessible(page);
});
