import { expect, test } from "./hall";

test("the app can be installed, and its links have a preview", async ({ page, request }) => {
  await page.goto("/");
  await expect(page).toHaveTitle("Pull up a chair · Cardhall");
  const named = (selector, name) => page.locator(selector).getAttribute(name);
  const manifest = await request.get(await named("[rel=manifest]", "href"));
  expect(manifest.headers()["content-type"]).toContain("application/manifest+json");
  const { icons } = await manifest.json();
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const others = [
    await named("[rel=apple-touch-icon]", "href"),
    new URL(await named("[property='og:image']", "content")).pathname,
  ];
  for (const picture of [...icons.map(({ src }) => src), ...others])
    expect((await request.get(picture)).headers()["content-type"]).toBe("image/png");
});

test("the API's page shows its operations", { tag: "@slow" }, async ({ page }) => {
  await page.goto("/");
  const developers = page.getByRole("link", { name: "API for developers" });
  await expect(page.locator(".tile").first()).toBeVisible();
  await expect(developers).toHaveCount(0);
  await page.getByRole("link", { name: "Credits" }).click();
  await developers.click();
  // A query by role would take seconds on a page this large.
  const operation = page.locator('.opblock-post button:has([data-path$="/moves"])').first();
  await operation.click();
  await expect(page.getByText("Request body")).toBeVisible();
});

test("a tab left open across an upgrade reloads itself, but never in a loop", async ({ page }) => {
  let loads = 0;
  page.on("domcontentloaded", () => loads++);
  const gone = (route) => route.fulfill({ status: 404 });
  await page.clock.install();
  await page.goto("/");
  await page.route("**/assets/DailyPage-*.js", (route) => (loads === 1 ? gone(route) : route.continue()));
  await page.route("/", (route) => route.fulfill({ status: 502 }));
  await page.getByRole("link", { name: "Daily", exact: true }).click();
  await expect(page.getByText("when the server can be reached")).toBeVisible();
  await page.unroute("/");
  await page.clock.fastForward(2000);
  await expect(page).toHaveTitle(/Daily/);
  expect(loads).toBe(2);

  await page.route("**/assets/ProgressPage-*.js", gone);
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByText("Reloading usually puts it right.")).toBeVisible();
  expect(loads).toBe(2);
});
