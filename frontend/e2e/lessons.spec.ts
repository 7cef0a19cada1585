import { gather, test } from "./friends";
import { button, card, expect, expectAccessible, fromServer, matchId, phone, post, sevensMove } from "./hall";

import { serve } from "./server";

const lesson = (page) => page.getByRole("region", { name: "Lesson" });

test.describe("on a phone", () => {
  test.use(phone);

  test("a beginner's first hand offers the lesson, which ends in a match against Easy", async ({ page }) => {
    await page.goto("/");
    await button(page, "Play Durak").tap();
    await button(page, "Learn by playing").tap();
    await expect(lesson(page)).toContainText("Get rid of your cards");
    await expectAccessible(page);
    await card(page, "TD").tap();
    await button(page, "Continue").tap();
    await page.reload();
    await expect(lesson(page)).toContainText("Trumps 2 of 5");

    await page.goto("/games/durak/lesson?part=5");
    await card(page, "KC").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Continue" }).tap();
    await button(page, "Play against Easy").tap();
    await expect(page).toHaveURL(/\/matches\//);
    expect((await fromServer(page)).seats.map(({ bot }) => bot)).toEqual([null, "easy", "easy", "easy"]);
    await expect(page.locator(".hand-card").first()).toBeVisible();
    await expect(button(page, "Learn by playing")).toHaveCount(0);
  });

  test("the offer goes once the player gets on without it, and the full rules are one tap away", async ({
    page,
  }) => {
    await page.goto("/");
    await page.getByRole("link", { name: "Sevens: rules and choices" }).tap();
    await expect(page.getByRole("main")).toContainText("A stack can fall below zero and play on.");
    await expectAccessible(page);
    await page.goBack();
    await button(page, "Play Sevens").tap();
    for (let moves = 0; moves < 3; moves++) {
      await expect(button(page, "Learn by playing")).toBeVisible();
      const seq = await page.locator("main").getAttribute("data-seq");
      await sevensMove(page).tap();
      await expect(page.locator("main")).not.toHaveAttribute("data-seq", seq);
    }
    await expect(button(page, "Learn by playing")).toHaveCount(0);
  });
});

test("someone who learns in the waiting room keeps their seat, and is taken to the match", async ({
  page,
  friend,
}) => {
  const host = await friend();
  const code = await gather("macao", [host, page]);
  await page.goto(`/t/${code}`);
  await page.getByRole("link", { name: "Learn Macao" }).click();
  await card(page, "9C").click();
  await expect(lesson(page).locator("[data-shown]")).toContainText("more cards of the same rank");

  await post(host, `/api/v1/tables/${code}/start`, {});
  await expect(page.locator(".toast")).toHaveText("The match has started");
  expect(await fromServer(page)).toMatchObject({ id: matchId(page), kind: "table", seat: 1 });
  await expect(lesson(page)).toHaveCount(0);
});

test.describe("with the app's service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a lesson and the full rules open with the server stopped", { tag: "@slow" }, async ({ page }) => {
    const hall = await serve();
    try {
      await page.goto(`${hall.url}/games/liverpool/lesson`);
      await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    } finally {
      await hall.stop();
    }
    await page.goto(`${hall.url}/games/liverpool/lesson?part=3`);
    await button(page, "Take 5").click();
    await button(page, "Select for me").click();
    await button(page, "Lay down").click();
    await expect(lesson(page).getByRole("button", { name: "Continue" })).toBeVisible();
    await page.goto(`${hall.url}/games/liverpool`);
    await expect(page.getByRole("main")).toContainText("The 200th discard is made");
  });
});
