import { test } from "./friends";
import { becomeGuest, button, expect, expectAccessible, phone, post, rig } from "./hall";

const link = (page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const rows = (page) => page.getByRole("region", { name: "Standings so far" }).getByRole("rowheader");
const PASSWORD = "a long evening of cards";

async function playTheDaily(page, level: string) {
  const { date } = await (await page.request.get("/api/v1/daily/durak")).json();
  const { id } = await (await post(page, `/api/v1/daily/durak/${date}/attempt`, {})).json();
  await rig({ match: id, play_until: { deal: 99 }, level });
  // An attempt joins the standings only once a worker has worked out its stars.
  const stars = async () => (await (await page.request.get("/api/v1/daily/durak")).json()).stars;
  await expect.poll(stars).not.toBeNull();
  return date;
}

test.use(phone);

test("two players meet in a circle, stand in its week, and part", async ({ page, friend }) => {
  await becomeGuest(page);
  await post(page, "/_allauth/browser/v1/auth/signup", {
    username: "Circle Wolfeschlegelsteinhause",
    password: PASSWORD,
  });
  await page.goto("/daily");
  await link(page, "Circles").click();
  await page.getByLabel("Its name").fill("<b>Cousins</b>");
  await button(page, "Start the circle").dblclick();
  const invitation = await page.getByLabel("Invite link").inputValue();

  const other = await friend();
  await other.goto(`${invitation}.`);
  await expect(other.getByRole("heading", { name: "<b>Cousins</b>" })).toBeVisible();
  await expectAccessible(other);
  await other.getByRole("main").getByRole("link", { name: "Sign up" }).click();
  await other.getByLabel("Username").fill("Circle Bo");
  await other.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await other.getByRole("main").getByRole("button", { name: "Sign up" }).click();
  await button(other, "Join the circle").click();
  await expect(other.getByRole("listitem").filter({ hasText: "Circle" })).toHaveCount(2);

  await playTheDaily(page, "medium");
  const date = await playTheDaily(other, "easy");
  await rig({ crowd: { game: "durak", date, scores: [0] } });
  await page.reload();
  await expectAccessible(page);
  await button(page, "This week").click();
  await expect(rows(page)).toHaveText([/Circle/, /Circle/]);
  const heights = await rows(page).evaluateAll((cells) => cells.map((cell) => cell.clientHeight));
  expect(Math.max(...heights)).toBeLessThan(50);
  await expectAccessible(page);
  await page.getByLabel("Among").selectOption({ label: "Everyone" });
  await expect(rows(page).filter({ hasNotText: "Circle" }).first()).toBeVisible();

  await page.goBack();
  const circle = other.url();
  await other.reload();
  await expect(button(other, "Today's Daily")).toBeVisible();
  await other.waitForLoadState("networkidle");
  await button(other, "Today's Daily").click();
  const board = other.getByRole("region", { name: "Leaderboard" });
  await expect(board.getByText("2 players")).toBeInViewport();
  await expect(other.getByText(/^#\d of 2 in /)).toBeVisible();

  await button(page, "Remove Circle Bo").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await board.getByRole("switch").click();
  await expect(board.getByRole("alert")).toContainText("You are no longer in that circle");
  await other.goto(circle);
  await expect(other.getByText("You are not in this circle")).toBeVisible();
  await other.goto(invitation);
  await expect(other.getByText("This link is mistyped, or no longer good")).toBeVisible();
});
