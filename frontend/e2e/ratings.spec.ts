import { fromMenu, test } from "./friends";
import {
  becomeGuest,
  button,
  expect,
  expectAccessible,
  fromServer,
  matchId,
  phone,
  post,
  resultCard,
  rig,
  visit,
} from "./hall";

test.use(phone);

const link = (page, name: string | RegExp) => page.getByRole("main").getByRole("link", { name });

async function signUp(page, username: string) {
  const id = await becomeGuest(page);
  await post(page, "/_allauth/browser/v1/auth/signup", { username, password: "plum tree lantern" });
  return id;
}

test("a guest's rated match shows its change, and counts even when it is left", async ({ page }) => {
  await page.goto("/games/macao");
  await button(page, "Play a rated match").dblclick();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Rated");
  await expect(button(page, "Hint")).toHaveCount(0);
  await rig({ match: matchId(page), play_until: { deal: 99 } });
  await page.reload();
  await expect(link(page, "Provisional")).toBeVisible();
  const { rating, margin } = await fromServer(page, "/rating");
  await expect(resultCard(page).getByRole("definition").last()).toHaveText(`${rating}`);
  await expect(resultCard(page).getByRole("term").last()).toContainText(`${Math.abs(rating - 1500)}`);
  await expectAccessible(page);

  await link(page, `may be off by ${margin}`).click();
  await expect(page.getByRole("img", { name: `Your rating over time, ending with ${rating}` })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Play a rated match").click();
  await expect(page).toHaveURL(/matches/);
  const id = matchId(page);
  await fromMenu(page, "Leave for good");
  await expect(page.getByRole("dialog")).toContainText("Easy will finish the match");
  await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await expect(page.locator('[data-game="macao"]')).toContainText("Rating");
  await expect
    .poll(async () => (await page.request.get(`/api/v1/matches/${id}/rating`)).status(), { timeout: 60_000 })
    .toBe(200);
});

test("a rated table asks a guest to sign in, and a ladder leads to a profile", async ({ page, friend }) => {
  const name = "Ada 100%/王?";
  await rig({ settle: await signUp(page, name), mean: 2620 });
  await page.goto("/games/sevens");
  await button(page, "Invite friends").click();
  await page.getByRole("dialog").locator("summary").first().click();
  await page.getByRole("switch", { name: "Rated" }).check();
  await button(page, "Make the table").click();
  await expect(page.getByText("Waiting for 3 more players.")).toBeVisible();

  const other = await friend();
  await other.goto(page.url());
  await expect(link(other, "Sign in to take a seat")).toBeVisible();
  await expect(button(other, "Take a seat")).toHaveCount(0);
  await signUp(other, "Rated Ben");
  await other.reload();
  await button(other, "Take a seat").click();
  await expect(page.getByText("Waiting for 2 more players.")).toBeVisible();

  await visit(other, "/ladders/sevens");
  await expect(other.getByRole("row", { name })).toContainText("2620± 78");
  await expectAccessible(other);
  await link(other, name).click();
  await expect(other.getByRole("heading", { name })).toBeVisible();
  await other.reload();
  await expect(other.getByText("You have not finished a match together.")).toBeVisible();
  await expect(other.getByRole("row", { name: "Sevens" })).toContainText("2620");
  await expectAccessible(other);
});

test("an account's program plays on the ladder, and a stranger replays its match", async ({
  page,
  friend,
}) => {
  await signUp(page, "Author");
  await page.goto("/account");
  await button(page, "New program").click();
  await page.getByLabel("Name", { exact: true }).fill("<i>Robot</i>");
  await button(page, "Make the program").dblclick();
  const headers = { Authorization: `Bearer ${await page.getByLabel("Your token").inputValue()}` };
  await expectAccessible(page);
  await button(page, "Close").click();

  const stranger = await friend();
  const seek = () => stranger.request.post("/api/v1/ladders/macao/seek", { headers });
  await rig({ match: (await (await seek()).json()).id, play_until: { deal: 99 } });
  await stranger.goto(await link(page, "<i>Robot</i>").getAttribute("href"));
  await expect(link(stranger, "Program by Author")).toBeVisible();
  await expect(link(stranger, "Replay")).toBeVisible();
  await expectAccessible(stranger);
  await link(stranger, "Replay").click();
  await expect(stranger.locator(".plate").getByText("Program", { exact: true })).toBeVisible();
  await expect(button(stranger, "Record")).toBeVisible();
  await visit(stranger, "/ladders/macao?of=programs");
  await expect(stranger.getByRole("rowheader")).toContainText(["Hard", "Medium", "Easy"]);

  await button(page, "Replace token").click();
  await page.getByRole("dialog").getByRole("button", { name: "Replace token" }).click();
  await expect(page.getByLabel("Your token")).toBeVisible();
  expect((await seek()).status()).toBe(401);
  await button(page, "Close").click();
  await page.getByRole("list", { name: "Programs" }).getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("list", { name: "Programs" })).toHaveCount(0);
});
