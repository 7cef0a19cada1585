import {
  becomeGuest,
  button,
  card,
  expect,
  expectAccessible,
  fastForwardTo,
  fromServer,
  phone,
  rig,
  seed,
  settled,
  sitDown,
  test,
  visit,
} from "./hall";

const SEED = "01".repeat(32);
test.use(phone);

test("a hint points out Hard's move, says why, and goes once a move is made", async ({ page }) => {
  await sitDown(page, { game: "sevens", seed: SEED });
  await button(page, "Hint").click();
  await expect(page.locator(".hint-line")).toHaveText(/^Play the \w+ of \w+\. \w.+\.$/);
  const { move } = await fromServer(page, "/hint");
  await expect(card(page, move.card)).toHaveAttribute("data-suggested");
  await expectAccessible(page, { resize: false });

  await card(page, move.card).click();
  await expect(page.locator(".hint-line")).toHaveCount(0);
  await settled(page);
  await expect(page.locator("[data-suggested]")).toHaveCount(0);
  const log = await fromServer(page, "/log");
  expect(log.results.filter(({ kind }) => kind === "hint")).toHaveLength(1);
});

// A review takes seconds to work out, so one serves all these steps.
test("a match is reviewed, and its mistakes are studied and tried again", async ({ page }) => {
  test.slow();
  const seats = [await becomeGuest(page), "medium", "medium", "medium"];
  const id = await rig({ game: "sevens", seed: seed(3), seats, options: { deals: 2 } });

  await test.step("the review waits for the match's end, and opens priced before its mistakes are marked", async () => {
    await page.clock.install();
    await page.goto(`/matches/${id}/review`);
    await expect(page.getByText("once it has been played to its end")).toBeVisible();
    await rig({ match: id, play_until: { deal: 99 }, level: "easy" });
    // However quick the play-outs are, the page is first sent the review as it stood before them.
    await page.route("**/review", async (route) => {
      const answer = await (await route.fetch()).json();
      const review = "deals_done" in answer ? answer.review : answer;
      for (const note of review?.deals.flatMap((deal) => deal.notes) ?? [])
        Object.assign(note, { mistake: false, better: null, reason: { code: "not_proven", params: {} } });
      await route.fulfill({ status: 202, json: { deals_done: 0, deals: 2, accuracy: null, review } });
    });
    await page.goto(`/matches/${id}`);
    await page.getByRole("link", { name: "Review", exact: true }).click();
    await expect(page.getByRole("heading", { name: /^Accuracy \d+$/ })).toBeVisible();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect(page.locator("main")).toBeFocused();
    await page.locator("summary", { hasText: "Deal 1 of 2" }).click();
    const places = () =>
      page.locator("main :is(a, summary)").evaluateAll((all) => all.map((each) => each.offsetTop));
    const before = await places();
    await expect(page.getByText("Mistake", { exact: true })).toHaveCount(0);
    await page.unrouteAll({ behavior: "wait" });
    await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 90_000 });
    await expect(page.getByText("Mistake", { exact: true }).first()).toBeVisible();
    expect(await places()).toEqual(before);
    await expect(page.locator(".review-kind").first()).toHaveText(/^Mistake \w+ \w+/);
    await expect(page.getByRole("img", { name: "A chart of the totals" })).toBeVisible();
    const { totals } = await fromServer(page);
    await expect(page.getByRole("row", { name: "Your result" })).toContainText(
      String(Math.abs(totals[0] - 100)),
    );
    await expectAccessible(page);
  });
  const notes = (await fromServer(page, "/review")).deals.flatMap((deal) => deal.notes);
  const costliest = notes.sort((a, b) => b.cost - a.cost).slice(0, 2);
  const worst = notes.find((note) => note.mistake);

  await test.step("a note that fails has a way out, and Back finds the review as it was left", async () => {
    await page.locator("summary", { hasText: "Deal 2 of 2" }).click();
    const note = page.locator("details[open] a").last();
    await page.route("**/frames?*", (route) => route.abort());
    await note.click();
    await fastForwardTo(page.getByRole("heading", { name: "No connection" }));
    await expect(page.getByRole("navigation", { name: "Main" })).toBeVisible();
    await page.unrouteAll();
    await page.goBack();
    await expect(note).toBeInViewport();
  });

  await test.step("the costliest choices open at the table", async () => {
    await page.getByRole("link", { name: "Cost about" }).first().click();
    for (const note of costliest) {
      await expect(page.locator("main")).toHaveAttribute("data-seq", String(note.seq - 1));
      await expect(page.locator("[data-suggested]")).toHaveAttribute("data-card", note.ratings[0].move.card);
      await expect(page.locator(".review-ratings li")).toHaveCount(note.ratings.length);
      if (note === costliest[0]) await expectAccessible(page).then(() => button(page, "Next note").click());
    }
    await page.getByRole("link", { name: "Leave the table" }).click();
  });

  await test.step("a mistake is tried again with its answer hidden, and one that is missed comes back", async () => {
    await page.getByLabel("Hide the answers").check();
    await page.getByRole("link", { name: "Try it again" }).first().click();
    await expect(page.getByText("You can do better here")).toBeVisible();
    await expectAccessible(page);
    await card(page, worst.move.card).tap();
    await expect(page.getByText(/^Not yet: that costs about/)).toBeVisible();
    await button(page, "Try it again").click();
    await card(page, worst.better.card).tap();
    await expect(page.getByText("Solved: that is the best move.")).toBeVisible();
    await expectAccessible(page);

    await visit(page, "/progress");
    await expect(page.getByText("Learned: 0 · coming back: 1")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("Progress names the costliest kinds of mistake, and practises just those", async () => {
    const { games } = await (await page.request.get("/api/v1/me/statistics")).json();
    const { habits } = games.find(({ game }) => game === "sevens");
    const named = page.getByRole("region", { name: "What costs you most" }).getByRole("listitem");
    await expect(named).toHaveText(habits.map(() => /^\w+ \w+.+ chips? a match\w.+\.$/));
    const asked = page.waitForRequest(/\/me\/practice\?.*kind=/);
    await page.getByRole("link", { name: "Practise these" }).click();
    expect(new URL((await asked).url()).searchParams.getAll("kind")).toEqual(habits.map(({ kind }) => kind));
    const due = habits.reduce((sum, { due }) => sum + due, 0);
    await expect(page.getByText(`Position 1 of ${due}`)).toBeVisible();
  });

  await test.step("the home page offers what is due", async () => {
    await visit(page, "/");
    await page.getByRole("link", { name: /^\d+ positions? to practise/ }).click();
    await expect(page.getByText("You can do better here")).toBeVisible();
  });
});

test("Liverpool has hints, and its review's notes open at its own table", async ({ page }) => {
  const { id } = await sitDown(page, { game: "liverpool", seed: SEED, options: { deals: 2 } });
  await button(page, "Hint").click();
  await expect(page.locator(".hint-line")).toHaveText(/^\w.+\. \w.+\.$/);

  await rig({ match: id, play_until: { deal: 99 }, level: "easy" });
  await page.goto(`/matches/${id}/review`);
  await expect(page.getByRole("heading", { name: /^Accuracy \d+ 1 hint$/ })).toBeVisible();
  await page.getByRole("link", { name: "Best:" }).first().click({ timeout: 90_000 });
  await expect(page.getByRole("heading", { name: /Liverpool Rummy Round \d/ })).toBeVisible();
  await expect(page.locator(".review-foot")).toContainText(/Cost about .+You chose: .+Best: .+\./);
  await expect(page.locator(".review-ratings [aria-current]")).toContainText(/Cost \d/);
  await expectAccessible(page);
});

test("practice keeps its place over a reload, and says why a card cannot be played there", {
  tag: "@slow",
}, async ({ page }) => {
  const seats = [await becomeGuest(page), "medium", "medium", "medium"];
  const scene = { game: "macao", seed: seed(3), options: { deals: 2 }, seats };
  const id = await rig({ ...scene, play_until: { deal: 99 }, level: "easy" });
  const review = () => page.request.get(`/api/v1/matches/${id}/review`);
  await expect.poll(async () => (await review()).status(), { timeout: 90_000 }).toBe(200);
  const { deals } = await (await review()).json();
  const mistakes = deals.flatMap(({ notes }) => notes).filter(({ mistake }) => mistake);
  await page.goto(`/matches/${id}/practice`);
  await button(page, "Skip").click();
  const place = page.getByText(`Position 2 of ${mistakes.length}`);
  await expect(place).toBeVisible();
  await page.reload();
  await expect(place).toBeVisible();

  const unfit = await page.locator(".hand-card:not([data-lit])").first().getAttribute("data-card");
  const asked = page.waitForRequest(/\/mistakes\/\d+\/preview$/);
  await card(page, unfit).focus();
  await page.keyboard.press("Enter");
  await asked;
  await expect(page.locator(".toast")).toBeVisible();
});
