import { randomUUID } from "node:crypto";
import { test } from "./friends";
import { becomeGuest, button, expect, expectAccessible, phone, post, rig, visit } from "./hall";

const PASSWORD = "plum tree lantern";
const ALLAUTH = "/_allauth/browser/v1";
const link = (page, name) => page.getByRole("link", { name, exact: true });
const whoIs = async (page) => (await (await page.request.get("/api/v1/session")).json()).player;

async function signUp(page) {
  const username = randomUUID().slice(0, 12);
  const id = await becomeGuest(page);
  await post(page, `${ALLAUTH}/auth/signup`, { username, password: PASSWORD });
  return { id, username };
}

async function signIn(page, username, password = PASSWORD) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

const finishedMatch = (id) =>
  rig({ game: "sevens", seats: [id, "medium", "medium"], options: { deals: 3 }, play_until: { deal: 99 } });

test("a sign-in that was ended elsewhere says so, makes no guest, and leads back", async ({
  page,
  friend,
}) => {
  const { username } = await signUp(page);
  const other = await friend(phone);
  await other.goto("/sign-in?next=/daily/sevens");
  await signIn(other, username);
  await expect(link(other, "Account")).toBeVisible();
  await expect(other).toHaveURL("/daily/sevens");
  await expect(button(other, /^Play/)).toBeVisible();

  await post(page, `${ALLAUTH}/account/password/change`, {
    current_password: PASSWORD,
    new_password: "a new long phrase",
  });
  // One of the page's own requests may be refused first, and its dialog then covers the button.
  await button(other, /^Play/).dispatchEvent("click");
  const told = other.getByRole("dialog", { name: "You have been signed out" });
  await expect(told).toContainText(username);
  expect(await whoIs(other)).toBeNull();
  await other.reload();
  await expect(told).toBeVisible();
  await expectAccessible(other);
  await told.getByRole("link", { name: "Sign in" }).click();
  await signIn(other, username, "a new long phrase");
  await expect(other).toHaveURL("/daily/sevens");
  await expect(told).toHaveCount(0);
});

test("my own match, replay or review offers a sign-in and comes back, in words for players", async ({
  page,
  friend,
}) => {
  const { id, username } = await signUp(page);
  const match = await finishedMatch(id);
  const other = await friend();
  for (const path of [`/matches/${match}/review`, `/matches/${match}`, `/replay/${match}?seq=9`]) {
    await other.goto(path);
    await expect(other.getByText("sign in and you will come back here")).toBeVisible();
    await expect(other.locator("body")).not.toContainText("Bearer");
  }
  await link(other.getByRole("main"), "Sign in").click();
  await link(other, "Forgot your password?").click();
  await link(other.getByRole("main"), "Sign in").click();
  await signIn(other, username);
  await expect(other).toHaveURL(`/replay/${match}?seq=9`);
  await expect(button(other, "Step forward")).toBeVisible();
});

test("a link with a full stop opens a shared replay, and withdrawn sharing is said plainly", async ({
  page,
  friend,
}) => {
  const match = await finishedMatch(await becomeGuest(page));
  const headers = {
    "X-CSRFToken": (await page.context().cookies()).find(({ name }) => name === "csrftoken").value,
  };
  await page.request.put(`/api/v1/matches/${match}/sharing`, { headers });
  const watcher = await friend();
  await watcher.goto(`/replay/${match}).`);
  await expect(button(watcher, "Step forward")).toBeVisible();
  await page.request.delete(`/api/v1/matches/${match}/sharing`, { headers });
  await watcher.getByLabel("Jump to a deal").selectOption("3");
  await expect(watcher.locator(".toast")).toHaveText("This replay is not shared, or is no longer shared.");
  await watcher.goto("/daily/liverpool。快来");
  await expect(watcher.getByLabel("Game").locator("option:checked")).toHaveText("Liverpool Rummy");
});

test("another site on the host may do as it likes with the usual cookies", async ({ page, context }) => {
  const id = await becomeGuest(page);
  await context.clearCookies({ name: /^(sessionid|csrftoken)$/ });
  await context.addCookies([
    { name: "csrftoken", value: "theirs", url: process.env.E2E_URL, httpOnly: true },
  ]);
  await page.goto("/");
  await button(page, "Play Sevens").click();
  await expect(page).toHaveURL(/matches/);
  expect((await whoIs(page)).id).toBe(id);
});

test("a code makes the app on the Home Screen the same guest", async ({ page, friend }) => {
  const id = await becomeGuest(page, "Ann");
  await page.goto("/account");
  await button(page, "Get a code").click();
  const code = await page.getByLabel("Code", { exact: true }).inputValue();
  const app = await friend(phone);
  await app.goto("/account");
  await button(app, "Enter a code").click();
  await app.getByLabel("Code", { exact: true }).fill(code.toLowerCase());
  await button(app, "Bring my matches here").click();
  await expect(app).toHaveURL("/");
  expect([(await whoIs(app)).id, (await whoIs(page)).id]).toEqual([id, id]);
});

test("a guest whose sign-in gets no answer is signed in all the same", async ({ page, friend }) => {
  const { username } = await signUp(await friend());
  await finishedMatch(await becomeGuest(page));
  await page.goto("/sign-in");
  await expect(page.getByText("What you played here as a guest")).toBeVisible();
  // Sent from outside the browser, so that no cookie comes back.
  await page.route("**/auth/login", async (route) => {
    const request = route.request();
    await fetch(request.url(), {
      method: "POST",
      headers: await request.allHeaders(),
      body: request.postData(),
    });
    await route.abort();
  });
  await signIn(page, username);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.goto("/history");
  await expect(link(page, "Account")).toBeVisible();
  await expect(link(page, "Result")).toHaveCount(1);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a banned player is told so once on any page, can erase, and is banned still", async ({ page }) => {
  const id = await becomeGuest(page);
  await rig({ ban: id });
  await page.goto("/");
  for (const path of ["/", "/daily", "/history"]) {
    await visit(page, path);
    await expect(page.getByRole("heading", { name: "You have been banned" })).toBeVisible();
    await expect(page.getByRole("main").getByRole("button").or(page.getByRole("alert"))).toHaveCount(0);
  }
  await link(page, "Your data").click();
  await button(page, "Delete my data").click();
  await button(page, "Delete for good").click();
  await expect(page.locator(".toast")).toHaveText("Everything has been deleted.");
  await expect(page.getByRole("heading", { name: "You have been banned" })).toBeVisible();
});
