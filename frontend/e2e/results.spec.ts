import { gather, test } from "./friends";
import { becomeGuest, button, expect, fastForwardTo, post, rig, seed, sitDown } from "./hall";

test("one who left is not named the winner, placed in History or praised in review", async ({
  page: ann,
  friend,
}) => {
  const ben = await friend();
  const table = await gather("sevens", [ann, ben], { size: 4, options: { deals: 1 } });
  const id = await rig({ table, seed: seed(1) });
  await post(ben, `/api/v1/matches/${id}/leave`, {});
  await rig({ match: id, play_until: { deal: 99 } });
  await ann.goto(`/matches/${id}`);
  await expect(ann.getByRole("dialog", { name: "The computer in Ben's seat won the match" })).toBeVisible();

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
  await fastForwardTo(
    page.getByRole("alert").filter({ hasText: "Your matches in progress cannot be shown" }),
  );
  await page.unrouteAll();
  await rig({ match: id, play_until: { deal: 99 } });
  await page.reload();
  await page.getByRole("link", { name: "See the result" }).click();
  await expect(page.getByRole("list", { name: "Final standings" })).toBeVisible();
  await page.getByRole("link", { name: "Back to the hall" }).click();
  await expect(button(page, "Play Sevens")).toBeVisible();
  await expect(page.getByRole("link", { name: "See the result" })).toHaveCount(0);
});

test("today's Daily says when its replay opens", async ({ page }) => {
  await becomeGuest(page);
  const { date } = await (await page.request.get("/api/v1/daily/sevens")).json();
  const { id } = await (await post(page, `/api/v1/daily/sevens/${date}/attempt`, {})).json();
  await rig({ match: id, play_until: { deal: 99 } });
  for (const path of ["/history", `/replay/${id}`]) {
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
