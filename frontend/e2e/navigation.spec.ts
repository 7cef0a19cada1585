import { gather, test } from "./friends";
import { becomeGuest, button, expect, fastForwardTo, phone, rig, seed, visit } from "./hall";

test.use(phone);

const link = (page, name: string | RegExp) => page.getByRole("link", { name }).first();

test("a match that is dealt after I have gone to another page leaves me there", async ({ page }) => {
  await page.goto("/");
  let release: () => void;
  const left = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/v1/matches", (route) => left.then(() => route.continue()), { times: 1 });
  await button(page, "Play Sevens").click();
  await link(page, "Progress").click();
  await link(page, "Matches").click();
  const dealt = page.waitForResponse((response) => response.status() === 201);
  release();
  await dealt;
  await expect(link(page, "Resume")).toBeVisible();
  await expect(page).toHaveURL("/progress/matches");
});

test("without a connection, the list of my tables does not pass for an empty one", async ({ page }) => {
  await gather("durak", [page]);
  await page.route("**/api/**", (route) => route.abort());
  await page.clock.install();
  await page.goto("/tables");
  await fastForwardTo(page.getByRole("alert").filter({ hasText: "Your tables cannot be shown" }));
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

test("an unknown match, page or Daily says so, and a match highlights no section", async ({ page }) => {
  await page.goto("/matches/00000000-0000-4000-8000-000000000000");
  await expect(page.getByRole("heading", { name: "Is this one yours?" })).toBeVisible();
  await expect(page.getByRole("navigation").locator("[aria-current=page]")).toHaveCount(0);
  for (const [path, name] of [
    ["/nowhere", "Nothing on this table"],
    ["/daily/sevens/2999-01-01", "No Daily on that date"],
    ["/matches/nonsense", "Is this one yours?"],
    ["/daily/sevens/soon", "No Daily on that date"],
  ]) {
    await visit(page, path);
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
});
