import { setTimeout as pause } from "node:timers/promises";
import {
  becomeGuest,
  button,
  expect,
  expectAccessible,
  hand,
  matchId,
  phone,
  post,
  resultCard,
  rig,
  settled,
  test,
  watch,
} from "./hall";

const link = (page, name: string | RegExp) => page.getByRole("link", { name });
const sevens = (page) => page.getByRole("listitem").filter({ hasText: "Sevens" });
const todays = (page) => page.getByRole("region", { name: "Today's Daily" });
const board = (page) => page.getByRole("region", { name: "Leaderboard" });
const people = (page) => board(page).getByRole("rowheader").filter({ hasNotText: "Computer" });
const myRow = (page) => board(page).locator("[aria-current]");

const DAY_MS = 86_400_000;

// The server's clock is real, and midnight would bring another Daily in the middle of a test.
test.beforeAll(async () => {
  const untilMidnight = DAY_MS - (Date.now() % DAY_MS);
  if (untilMidnight < 100_000) await pause(untilMidnight);
});

async function daysAgo(page, days: number) {
  const { date } = await (await page.request.get("/api/v1/daily/sevens")).json();
  return new Date(Date.parse(date) - days * DAY_MS).toISOString().slice(0, 10);
}

async function enter(page, action: string) {
  await page.getByLabel("Username").fill("Daily 玩家");
  await page.getByLabel("Password", { exact: true }).fill("a long evening of cards");
  await page.getByRole("main").getByRole("button", { name: action }).click();
}

/** The rig plays the rest of the match, which the page then catches up with. */
async function finish(page) {
  const match = matchId(page);
  await rig({ match, play_until: { deal: 99 } });
  await expect(resultCard(page)).toContainText(/Sevens Daily.*★\d+/);
  await expect(page).toHaveURL(`/matches/${match}`);
  await expect(page.getByRole("dialog").or(button(page, "Play again"))).toHaveCount(0);
}

test("a guest plays the Daily, signs up to be ranked, and finds the match from a second browser", async ({
  page,
  browser,
}) => {
  await page.goto("/");
  await expect(page.getByText("No account needed")).toBeVisible();
  await link(page, "Today's Daily").click();
  await expect(sevens(page)).toContainText(/About\s\d+\sminutes/);
  await link(page, "Sevens").click();
  await expect(link(page, "Sign in first")).toBeVisible();
  await expect(page.getByText("a determined person can preview them")).toBeVisible();
  await link(page, /^Today$/).click();
  await sevens(page).getByRole("button", { name: "Play" }).click();
  await page.waitForURL(/\/matches\//);
  const match = await settled(page);
  expect([match.kind, match.hints_allowed]).toEqual(["daily", false]);
  await link(page, "Leave the table").click();
  await todays(page).getByRole("button", { name: "Resume" }).click();
  await page.waitForURL(`/matches/${match.id}`);
  await finish(page);

  await expect(resultCard(page)).toContainText(/(better than|short of|Level with) par/);
  await expect(board(page).getByRole("row", { name: /Computer/ })).toHaveCount(3);
  await page.evaluate(() => Object.assign(navigator, { share: async ({ text }) => (window.shared = text) }));
  await button(page, "Share").click();
  expect(await page.evaluate("shared")).toMatch(
    / · ★ \d+ · \d+ chips · Accuracy \d+ · [🟩🟨⬛]{8} · Unranked · /u,
  );
  await expect(link(page, /^Review$/)).toBeVisible();
  await expect(myRow(page)).toContainText("Unranked");
  await expect(page.getByText("Needs sight of every hand")).toBeVisible();
  await expect(link(page, "Replay the perfect line")).toBeHidden();
  await expectAccessible(page);
  await link(page, "Sign up to be ranked").click();
  await enter(page, "Sign up");
  await expect(link(page, "The week's standings")).toBeVisible();
  const { me, stars } = await (await page.request.get("/api/v1/daily/sevens")).json();
  await expect(myRow(page)).toHaveText(`${me.rank}Daily 玩家 You${me.score}${Math.round(me.accuracy)}`);
  await link(page, /^Play$/).click();
  await expect(todays(page)).toContainText(new RegExp(`★\\s${stars} · .*1 day in a row`));
  await expect(page.getByText("No account needed")).toHaveCount(0);
  await expectAccessible(page);

  const second = await (await browser.newContext(phone)).newPage();
  const faults = await watch(second);
  await second.goto("/daily");
  await link(second, "Sign in first").click();
  await enter(second, "Sign in");
  await expect(sevens(second)).toContainText(new RegExp(`${me.score}\\schips`));
  await link(second, "Progress").click();
  await link(second, "Matches").click();
  await link(second, "Result").click();
  await expect(second.getByText("Your replay opens at the close")).toBeVisible();
  await expect(myRow(second)).toContainText("Daily 玩家");
  expect(faults).toEqual([]);
  await second.context().close();
});

test("a closed Daily has its board, an unranked play with hints, and the perfect line", async ({ page }) => {
  const date = await daysAgo(page, 2);
  const scores = Array.from({ length: 14 }, (_, place) => 300 - place);
  await rig({ crowd: { game: "sevens", date, scores } });
  await page.goto(`/daily/sevens/${await daysAgo(page, 1)}`);
  await link(page, "Day before").click();
  await expect(people(page)).toHaveCount(10);
  await button(page, "Play unranked").click();
  await expect(button(page, "Hint")).toBeVisible();
  await finish(page);

  await expect(myRow(page)).toContainText("(15)");
  await expect(people(page)).toHaveCount(13);
  await button(page, "Show more").click();
  await expect(people(page)).toHaveCount(15);
  // The crowd has scores and no accuracy, so only Hard and Medium can be ahead by that.
  await board(page).getByRole("radio", { name: "By accuracy" }).check();
  await expect(myRow(page)).toContainText("(1)");
  await expect(board(page).getByRole("row").nth(1)).toHaveText(/Hard Computer · ★ \d+/);
  await expectAccessible(page);
  await link(page, "Replay the perfect line").click();
  await expect(page.getByRole("slider")).toBeVisible();
});

test("a browser that has shown the deals says so before another player starts", async ({ page }) => {
  await page.goto("/daily");
  await sevens(page).getByRole("button", { name: "Play" }).click();
  await expect(hand(page)).toHaveCount(13);
  await post(page, "/api/v1/me/erase", {});
  await page.evaluate(() => localStorage.removeItem("cardhall.session"));

  await page.goto("/daily/sevens");
  await expect(page.getByText("here they count in your circles only")).toBeVisible();
  await link(page, /^Today$/).click();
  await sevens(page).getByRole("button", { name: "Play" }).click();
  await expect(page.getByRole("dialog", { name: "For your circles only" })).toBeVisible();
  await button(page, "Cancel").click();
  expect((await (await page.request.get("/api/v1/daily/sevens")).json()).match_id).toBeNull();
  await sevens(page).getByRole("button", { name: "Play" }).click();
  await button(page, "Play here").click();
  await expect(hand(page)).toHaveCount(13);
  await finish(page);
  await expect(page.getByText("so it counts in your circles only")).toBeVisible();
});

test("browsers on either side of the date line get the same date and deals", async ({ browser }) => {
  const seen = [];
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await (await browser.newContext({ timezoneId })).newPage();
    await watch(page);
    await becomeGuest(page);
    await page.goto("/daily/sevens");
    const date = await page.locator("nav time").textContent();
    await button(page, "Play today's Daily").click();
    await expect(hand(page)).toHaveCount(13);
    seen.push([date, await hand(page).evaluateAll((cards) => cards.map((card) => card.dataset.card))]);
    await page.context().close();
  }
  expect(seen[0]).toEqual(seen[1]);
});
