import { gather, test } from "./friends";
import { becomeGuest, button, card, expect, phone, rig, seed } from "./hall";

test.use(phone);

const link = (page, name: string | RegExp) => page.getByRole("link", { name }).first();

/** A finished match that was played badly, with its review's mistakes in order. */
async function reviewed(page, game: string) {
  const seats = [await becomeGuest(page), "medium", "medium", "medium"];
  const scene = { game, seed: seed(3), options: { deals: 2 }, seats };
  const id = await rig({ ...scene, play_until: { deal: 99 }, level: "easy" });
  const review = () => page.request.get(`/api/v1/matches/${id}/review`);
  await expect.poll(async () => (await review()).status(), { timeout: 90_000 }).toBe(200);
  const notes = (await (await review()).json()).deals.flatMap((deal) => deal.notes);
  return { id, mistakes: notes.filter(({ mistake }) => mistake) };
}

test("a match that is dealt after I have gone to another page leaves me there", async ({ page }) => {
  await page.goto("/");
  let release: () => void;
  const left = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/v1/matches", (route) => left.then(() => route.continue()), { times: 1 });
  await button(page, "Play Sevens").click();
  await link(page, "History").click();
  const dealt = page.waitForResponse((response) => response.status() === 201);
  release();
  await dealt;
  await expect(link(page, "Resume")).toBeVisible();
  await expect(page).toHaveURL("/history");
});

test("Back finds a review as it was left, and a note that fails has a way out", async ({ page }) => {
  const { id } = await reviewed(page, "sevens");
  await page.goto(`/matches/${id}`);
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { name: "Every note" })).toBeVisible();
  await expect(page.locator("main")).toBeFocused();

  await page.locator("summary", { hasText: "Deal 2 of 2" }).click();
  const note = page.locator("details[open] a").last();
  await page.route("**/frames?*", (route) => route.abort());
  await note.click();
  await expect(page.getByRole("heading", { name: "No connection" })).toBeVisible();
  await expect(page.getByRole("navigation", { name: "Main" })).toBeVisible();
  await page.goBack();
  await expect(note).toBeInViewport();
});

test("practice keeps its place over a reload, and says why a card cannot be played there", {
  tag: "@slow",
}, async ({ page }) => {
  const { id, mistakes } = await reviewed(page, "macao");
  await page.goto(`/matches/${id}/practice`);
  await button(page, "Skip").click();
  const place = page.getByText(`Position 2 of ${mistakes.length}`);
  await expect(place).toBeVisible();
  await page.reload();
  await expect(place).toBeVisible();

  const unfit = await page.locator(".hand-card:not([data-lit])").first().getAttribute("data-card");
  const asked = page.waitForRequest(/\/mistakes\/\d+\/preview$/);
  await card(page, unfit).focus();
  await page.keyboard.press("Enter");
  await asked;
  await expect(page.locator(".toast")).toBeVisible();
});

test("without a connection, the list of my tables does not pass for an empty one", async ({ page }) => {
  await gather("durak", [page]);
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("/tables");
  await expect(page.getByRole("alert")).toContainText("Your tables cannot be shown");
  await expect(page.getByRole("link", { name: "Sign in" })).toHaveCount(0);
  await page.unroute("**/api/**");
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await expect(link(page, "Durak")).toBeVisible();
});

test("a screen reader hears each seat's name before its cards", async ({ page }) => {
  const seats = [await becomeGuest(page), "medium", "medium"];
  await page.goto(`/matches/${await rig({ game: "cheat", seed: seed(5), seats })}`);
  await expect(page.getByRole("list", { name: "Players" })).toMatchAriaSnapshot(`
    - listitem:
      - text: Ada
      - img /cards/
  `);
});
