import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, hand, post, settled, sitDown, test } from "./hall";

const PASSWORD = "plum tree lantern";

async function submit(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.locator("button[type=submit]").click();
}

async function openAccount(page: Page, username: string) {
  await page.request.get("/api/v1/session");
  await post(page, "/_allauth/browser/v1/auth/signup", { username, password: PASSWORD });
  await page.goto("/account");
}

test("signing up keeps a guest's match, and a second browser continues it", async ({ page, browser }) => {
  const match = await sitDown(page, { game: "sevens", play_until: { deal: 2 } });
  await page.goto("/history");
  await page.getByRole("link", { name: "Sign up to keep it" }).click();
  await submit(page, { Username: "Éva 小明", Password: "password1" });
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription("That password is too common.");
  await expectAccessible(page);
  await submit(page, { Password: PASSWORD });
  await expect(page.getByRole("link", { name: "Resume" })).toHaveAttribute("href", `/matches/${match.id}`);

  const other = await (await browser.newContext()).newPage();
  await other.goto("/sign-in?next=/history");
  await submit(other, { Username: "éVA 小明", Password: "a wrong guess" });
  await expect(other.getByRole("alert")).toHaveText("The username or the password is wrong.");
  await submit(other, { Password: PASSWORD });
  await other.getByRole("link", { name: "Resume" }).click();
  await expect(hand(other)).toHaveCount(match.view.hand.length);
  const [move] = match.legal_moves;
  await (move.card
    ? hand(other).and(other.locator(`[data-card="${move.card}"]`))
    : button(other, /^Knock/)
  ).click();
  await expect.poll(async () => (await settled(other)).seq).toBeGreaterThan(match.seq);
  await other.close();

  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Sign out").click();
  await page.waitForURL("/");
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByText("Nothing played yet")).toBeVisible();
});

test("a token is shown once, works, and is revoked", async ({ page, request }) => {
  await openAccount(page, "Keyholder");
  await button(page, "New token").click();
  await submit(page, { "What is it for?": "<b>My bot" });
  const headers = { Authorization: `Bearer ${await page.getByLabel("Your token").inputValue()}` };
  expect((await (await request.get("/api/v1/me", { headers })).json()).name).toBe("Keyholder");
  await button(page, "Close").click();
  await expect(page.getByRole("listitem")).toContainText("<b>My bot");
  await expectAccessible(page);
  await button(page, "Revoke").click();
  await expectAccessible(page, { resize: false });
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(0);
  expect((await request.get("/api/v1/me", { headers })).status()).toBe(401);
});

test("an account changes its address and password, takes its data, and goes", async ({ page }) => {
  await openAccount(page, "Leaver");
  await button(page, "Change email").click();
  await submit(page, { Email: "leaver@example.org", Password: PASSWORD });
  await button(page, "Change password").click();
  await submit(page, { "Current password": PASSWORD, "New password": "quiet river stones" });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download my data").click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).player.email).toBe("leaver@example.org");

  await button(page, "Delete my account").click();
  await submit(page, { Password: PASSWORD });
  await expect(page.getByRole("alert")).toHaveText("That is not your password.");
  await submit(page, { Password: "quiet river stones" });
  await expect(page.getByText("Everything has been deleted.")).toBeVisible();
  await page.goto("/forgot-password");
  await expect(page.getByText("This server sends no mail")).toBeVisible();
});
