import config from "../playwright.config";
import { presence, seatOf, test } from "./friends";
import { button, expect, expectAccessible, hand, matchId, phone, rig } from "./hall";

// Under any name but localhost, plain HTTP is as it is on a home network: with no clipboard API.
const HOME = "kitchen.test";
test.use({
  launchOptions: {
    ...config.use.launchOptions,
    args: [...config.use.launchOptions.args, `--host-resolver-rules=MAP ${HOME} 127.0.0.1`],
  },
  baseURL: process.env.E2E_URL?.replace("127.0.0.1", HOME),
});

const heading = (page, name) => page.getByRole("heading", { name });

async function openTable(page) {
  await page.goto("/tables");
  await button(page, "Invite friends").click();
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Make the table").click();
  return page.getByLabel("Invite link").inputValue();
}

async function takeSeat(page, name, action = "Take a seat") {
  await page.getByLabel("Your name").fill(name);
  await button(page, action).click();
}

test("friends gather by link and by code, play, and come back for a rematch", async ({ page, friend }) => {
  const link = await openTable(page);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeFocused();

  const ben = await friend(phone);
  await ben.goto("/tables");
  await button(ben, "Join by code").click();
  await ben.getByLabel("Code or link").fill("kmnp 34wx");
  await button(ben, "Find the table").click();
  await expect(ben.getByRole("alert")).toContainText("No table has that code");
  await ben.getByLabel("Code or link").clear();
  await ben.keyboard.press("ControlOrMeta+V");
  await expect(ben.getByLabel("Code or link")).toHaveValue(link);
  await button(ben, "Find the table").click();
  await expect(heading(ben, "Ann invites you to play Sevens")).toBeVisible();
  await expectAccessible(ben);
  await takeSeat(ben, "<b>Ben</b>");
  await expect(presence(page, "<b>Ben</b>")).toHaveAccessibleName("Connected");

  await button(page, "Easy").click();
  await button(page, "Hard").click();
  await page.getByText("No clock · Private").click();
  await page.getByLabel("Time for a turn").selectOption("1 hour");
  await expect(ben.getByText("1 hour a turn")).toBeVisible();
  await expect(ben.getByText("Waiting for Ann to start.")).toBeVisible();
  await expectAccessible(page);

  const late = await friend();
  await late.goto(link);
  await expect(heading(late, "This table is full")).toBeVisible();
  await button(page, "Start the match").click();
  await expect(hand(ben)).not.toHaveCount(0);
  await late.reload();
  await expect(heading(late, "They have started")).toBeVisible();

  const first = matchId(ben);
  await ben.goto("about:blank");
  await rig({ match: first, play_until: { deal: 99 } });
  await page.close();
  await ben.goto(`/matches/${first}`);
  await expect(ben.getByRole("link", { name: "Rematch" })).toBeVisible();
  await ben.getByRole("link", { name: "Rematch" }).click();
  await expect(ben.getByRole("row", { name: "Easy" }).getByRole("cell").last()).toHaveText("1");
  await expect(presence(ben, "Ann")).toHaveAccessibleName("Not connected");
  await button(ben, "Start the rematch").click();
  await expect(hand(ben)).not.toHaveCount(0);
  const second = matchId(ben);
  expect(second).not.toBe(first);
  await ben.goto(link);
  await expect(ben).toHaveURL(`/matches/${second}`);
});

test("the host removes someone, hosting passes on, and an empty table expires", async ({ page, friend }) => {
  const link = await openTable(page);
  const ben = await friend();
  await ben.goto(link);
  await takeSeat(ben, "Ben");
  await expect(presence(ben, "Ann")).toBeVisible();
  await button(page, "Options for Ben").click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.locator(".toast")).toContainText("The table has a new link.");
  const renewed = await page.getByLabel("Invite link").inputValue();
  await expect(page).toHaveURL(renewed);
  const again = await friend();
  await again.goto(link);
  await expect(heading(again, "This link has been replaced")).toBeVisible();
  await expect(ben.getByText("The host removed you from this table.")).toBeVisible();
  await expect(button(ben, "Take a seat")).toHaveCount(0);
  await button(page, "Let Ben back in").click();
  await button(ben, "Take a seat").click();
  await expect(seatOf(page, "Ben")).toBeVisible();

  for (const leaver of [page, ben]) {
    await expect(seatOf(leaver, "You · Host")).toBeVisible();
    await button(leaver, "Leave the table").click();
    await button(leaver, /^Leave$/).click();
    await expect(leaver).toHaveURL("/");
  }
  await ben.goto(renewed);
  await expect(heading(ben, "This table has expired")).toBeVisible();
  await ben.goto("/t/KMNP34WX");
  await expect(heading(ben, "No such table")).toBeVisible();
});

test("an acting host only keeps play going, and the host comes back to their table", async ({
  page,
  friend,
}) => {
  const link = await openTable(page);
  const [ben, code] = [await friend(phone), link.split("/").at(-1)];
  await page.goto("about:blank");
  await ben.goto(link);
  await takeSeat(ben, "Ben");
  await expect(seatOf(ben, "Ben")).toBeVisible();
  await rig({ absent_from: code });
  await ben.reload();
  await expect(ben.getByText("The host is away.")).toBeVisible();
  await ben.getByText("No clock · Private").click();
  await expect(ben.getByRole("switch", { name: "Open to anyone" }).or(button(ben, /^Change$/))).toHaveCount(
    0,
  );
  await button(ben, "Options for Ann").click();
  await expect(ben.getByRole("dialog").getByRole("button")).toHaveText(["", "Mute", "Free the seat"]);
  await button(ben, "Free the seat").click();
  await expect(seatOf(ben, "Ann")).toHaveCount(0);

  await page.goto("/tables");
  await page.getByRole("link", { name: "Your seat was freed" }).click();
  await button(page, "Take a seat again").click();
  await expect(seatOf(page, "You · Host")).toBeVisible();
  await expect(ben.getByText("The host is away.")).toHaveCount(0);
});
