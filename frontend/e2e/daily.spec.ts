import { setTimeout as pause } from "node:timers/promises";
import {
  becomeGuest,
  button,
  expect,
  expectAccessible,
  hand,
  matchId,
  phone,
  rig,
  settled,
  test,
  watch,
} from "./hall";

const link = (page, name: string | RegExp) => page.getByRole("link", { name });
const sevens = (page) => page.getByRole("listitem").filter({ hasText: "Sevens" });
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
  // An open table might hear of the end, and would then hold the last deal's summary.
  await page.goto("about:blank");
  await rig({ match, play_until: { deal: 99 } });
  await page.goto(`/matches/${match}`);
  await expect(button(page, "See your result")).toBeFocused();
  await expect(button(page, "Play again")).toBeHidden();
  await page.keyboard.press("Enter");
}

test("a guest plays the Daily, signs up to be ranked, and finds the match from a second browser", async ({
  page,
  browser,
}) => {
  await page.goto("/");
  await link(page, "Today's Daily").click();
  await expect(link(page, "Sign in first")).toBeVisible();
  await sevens(page).getByRole("button", { name: "Play" }).click();
  await page.waitForURL(/\/matches\//);
  const match = await settled(page);
  expect([match.kind, match.hints_allowed]).toEqual(["daily", false]);
  await link(page, "Leave the table").click();
  await link(page, "Today's Daily").click();
  await sevens(page).getByRole("button", { name: "Resume" }).click();
  await page.waitForURL(`/matches/${match.id}`);
  await finish(page);

  await expect(page.getByRole("heading", { name: /(better than|short of|Level with) par/ })).toBeVisible();
  await expect(board(page).getByRole("row", { name: /Computer/ })).toHaveCount(3);
  await expect(page.getByLabel("A line to share")).toHaveValue(/ · [🟩🟨⬛]{8} · /u);
  await expect(link(page, "Review")).toBeVisible();
  await expect(myRow(page)).toContainText("Unranked");
  await expect(page.getByText("Needs sight of every hand")).toBeVisible();
  await expect(link(page, "Replay the perfect line")).toBeHidden();
  await expectAccessible(page);
  await link(page, "Sign up to be ranked").click();
  await enter(page, "Sign up");
  await expect(link(page, "The week's standings")).toBeVisible();
  const { totals } = await (await page.request.get(`/api/v1/matches/${match.id}`)).json();
  await expect(myRow(page)).toHaveText(new RegExp(`^\\d+Daily 玩家 You\\s*${totals[0]} chip`));

  const second = await (await browser.newContext(phone)).newPage();
  const faults = await watch(second);
  await second.goto("/daily");
  await link(second, "Sign in first").click();
  await enter(second, "Sign in");
  await expect(link(second, `✓ ${totals[0]} chip`)).toBeVisible();
  await link(second, "History").click();
  await expect(second.getByText("Your replay opens at the close")).toBeVisible();
  await link(second, "Result").click();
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
  await expectAccessible(page);
  await link(page, "Replay the perfect line").click();
  await expect(page.getByRole("slider")).toBeVisible();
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
