import { button, expect, expectAccessible, hand, test } from "./hall";
import { serve } from "./server";

test("a private hall has its own name, asks for its invitation, and takes no sign-ups", async ({ page }) => {
  const { url, stop } = await serve(() => ({
    CARDHALL_NAME: "Gran's <Kitchen>",
    CARDHALL_INVITATION: "plum tree lantern",
    CARDHALL_SIGN_UPS: "off",
    CARDHALL_PRIVACY_URL: "https://cards.example.org/privacy",
  }));
  try {
    await page.goto(`${url}/sign-up`);
    await expect(page.getByText("This hall takes no new accounts")).toBeVisible();
    await page.getByRole("link", { name: "Gran's <Kitchen>" }).click();
    await expect(page).toHaveTitle("By invitation · Gran's <Kitchen>");
    await expect(page.getByRole("link", { name: "Privacy" })).toHaveAttribute("href", /example.org\/privacy/);
    await page.getByLabel("Invitation code or link").fill("pear tree");
    await button(page, "Come in").click();
    await expect(page.getByRole("alert")).toContainText("mistyped");
    await expectAccessible(page);

    await page.goto(`${url}/history#invitation=Plum-Tree-Lantern`);
    await button(page, "Come in").click();
    await expect(page.getByText("Nothing played yet")).toBeVisible();
    await page.goto(url);
    await button(page, "Play Sevens").click();
    await expect(hand(page)).toHaveCount(13);
  } finally {
    await stop();
  }
});

test("a hall for members leads through sign-up, and back", { tag: "@slow" }, async ({ page }) => {
  const { url, stop } = await serve(() => ({ CARDHALL_REQUIRE_ACCOUNT: "on" }));
  try {
    await page.goto(`${url}/games/durak`);
    await expect(page.getByRole("heading", { name: "Members only" })).toBeVisible();
    await page.getByRole("main").getByRole("link", { name: "Sign up" }).click();
    await page.getByLabel("Username").fill("Member");
    await page.getByLabel("Password").fill("plum tree lantern");
    await button(page, "Sign up").click();
    await button(page, "Play Durak").click();
    await expect(hand(page).first()).toBeVisible();
  } finally {
    await stop();
  }
});
