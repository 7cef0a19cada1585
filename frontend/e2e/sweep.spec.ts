import { fromMenu, gather, test } from "./friends";
import { becomeGuest, button, expect, expectAccessible, phone, post, rig, visit } from "./hall";

test.use(phone);

/** Opens each dialog by its button's name, checks it, and closes it. */
async function sweep(page, names: (string | RegExp)[], open = (name) => button(page, name).last().click()) {
  for (const name of names) {
    await open(name);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(page.locator(".loading")).toHaveCount(0);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
}

test("the hall's and the account's pages and dialogs fit every screen and pass axe", {
  tag: "@slow",
}, async ({ page }) => {
  await page.goto("/");
  await sweep(page, ["Settings"]);
  await page.route("**/api/v1/matches", (route) => route.abort(), { times: 1 });
  await sweep(page, ["Play Sevens"]);
  await becomeGuest(page);
  await page.goto("/tables");
  await sweep(page, ["Invite friends", "Join by code"]);
  for (const path of [
    "/daily",
    "/daily/liverpool",
    "/standings",
    "/circles",
    "/progress",
    "/games/liverpool",
    "/credits",
    "/account",
    "/sign-in",
    "/forgot-password",
    "/reset-password",
    "/nowhere",
  ]) {
    const before = await page.locator("main").elementHandle();
    await visit(page, path);
    await before.waitForElementState("hidden");
    await expect(page.locator("main")).toBeVisible();
    await expect(page.locator(".loading")).toHaveCount(0);
    await expect(page).toHaveTitle(/. · Cardhall$/);
    await expectAccessible(page);
  }
  await post(page, "/_allauth/browser/v1/auth/signup", {
    username: "Sweeper",
    password: "plum tree lantern",
  });
  await page.goto("/account");
  await sweep(page, ["Change face", "Change password", "Change email", "New token", /^Delete/]);
});

test("the dialogs of a table with friends and of its replay fit every screen and pass axe", {
  tag: "@slow",
}, async ({ page, friend }) => {
  const code = await gather("liverpool", [page, await friend()]);
  await page.goto(`/t/${code}`);
  await sweep(page, ["Options for Ben", "Leave the table"]);
  const id = await rig({ table: code, seed: "0d".padStart(64, "0"), play_until: { deal: 7 } });
  await page.goto(`/matches/${id}`);
  await sweep(page, ["Menu", "Sort", "Automatic moves"]);
  await button(page, "Messages").click();
  await expectAccessible(page);
  await sweep(page, ["Say something"]);
  await sweep(page, ["Scores", "Moves so far", "Clock", "Change browser", "Leave for good"], (name) =>
    fromMenu(page, name),
  );

  await rig({ match: id, play_until: { deal: 99 } });
  await page.goto(`/replay/${id}`);
  await page.getByLabel("Jump to a deal").selectOption("7");
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Round 7");
  await expectAccessible(page);
  await sweep(page, ["Record", "Share"]);
});
