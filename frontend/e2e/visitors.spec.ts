import { deal, fromMenu, gather, seatOf, test } from "./friends";
import {
  button,
  expect,
  expectAccessible,
  fastForwardTo,
  fromServer,
  hand,
  matchId,
  phone,
  rig,
  seed,
  settled,
  sevensMove,
} from "./hall";

async function goBy(page, name: string, action: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, action).click();
}

test("two strangers meet through the list and play, while a third watches and then sits", async ({
  friend,
}) => {
  const [ann, ben, cat] = [await friend(), await friend(phone), await friend(phone)];
  for (const page of [ann, ben]) await page.clock.install().then(() => page.goto("/tables"));
  await button(ann, "Play with people").click();
  await expect(ann.getByText(/in the hall now|Nobody is playing just now/)).toBeVisible();
  await goBy(ann, "Ann", "Find me a seat");
  const listed = (page) => page.getByRole("list", { name: "Open tables" }).getByRole("link");
  await fastForwardTo(listed(ben));
  await expect(listed(ben)).toContainText("1 of 4 seats · House rules · 8 deals · 1 minute a turn");
  await expectAccessible(ben);
  await listed(ben).click();
  await goBy(ben, "Ben", "Take a seat");
  await expect(ann.getByRole("list", { name: "Seats" })).toContainText("Ben");
  await expect(ben.getByLabel("Message", { exact: true })).toHaveCount(0);
  await ann.clock.fastForward(15_000);
  await button(ann, "Start now, with computer players").click();
  for (const page of [ann, ben]) await expect(hand(page)).toHaveCount(13);
  const tab = await ben.context().newPage();
  await tab.goto("/tables");
  await expect(tab.getByText("None just now.")).toBeVisible();
  await expect(tab.getByRole("main").getByRole("link", { name: "Sevens" })).toHaveCount(1);
  await tab.close();

  await cat.goto("/tables");
  await listed(cat).click();
  await goBy(cat, "Cat", "Watch");
  await expect(cat.getByText("You are watching.")).toBeVisible();
  await expect(ann.getByRole("heading", { level: 1 })).toContainText("1 watching");
  for (let moves = 0; moves < 4; moves++) {
    await expect.poll(async () => (await fromServer(ann)).to_act[0]).toBeLessThan(2);
    const page = [ann, ben][(await fromServer(ann)).to_act[0]];
    const { seq } = await settled(page);
    await sevensMove(page).click();
    await expect
      .poll(async () => Number(await cat.locator("main").getAttribute("data-seq")))
      .toBeGreaterThan(seq);
  }
  await expect(hand(cat)).toHaveCount(0);
  await expectAccessible(cat);

  await button(cat, "Take a seat").click();
  await expect(cat.getByText("You will take a seat at the next deal.")).toBeVisible();
  await rig({ match: matchId(ann), play_until: { deal: 2 } });
  await button(cat, "Continue").click();
  await expect(hand(cat).first()).toBeVisible();
  expect((await fromServer(ben)).seats.map(({ name }) => name)).toEqual(["Ann", "Ben", "Cat", "Cleo"]);
});

test("a family talks in the waiting room and in play, covering no card, and anyone can be muted or sent away", async ({
  friend,
}) => {
  const [ann, ben, gran] = [await friend(), await friend(phone), await friend(phone)];
  const code = await gather("sevens", [ann, ben]);
  async function write(page, text) {
    await page.getByLabel("Message", { exact: true }).fill(text);
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Message", { exact: true })).toHaveValue("");
  }
  const messages = (page) => page.getByRole("region", { name: "Messages" }).getByRole("listitem");
  await gran.goto(`/t/${code}`);
  await goBy(gran, "Gran", "Watch");
  await write(gran, "<b>Good luck</b>");
  await deal(code, 1, [ann, ben]);
  await expect(gran).toHaveURL(ann.url());
  await expect(messages(ann)).toHaveText(["Gran Watching <b>Good luck</b>"]);

  await expect(button(ben, "Messages")).toBeVisible();
  await ann.getByLabel("Message", { exact: true }).pressSequentially("ks");
  await write(ann, "Thanks");
  await button(ben, "Messages, new").tap();
  await expect(messages(ben)).toHaveCount(2);
  const strip = await ben.getByRole("region", { name: "Messages" }).boundingBox();
  expect(strip.y + strip.height).toBeLessThanOrEqual((await ben.locator(".table").boundingBox()).y + 1);
  await expect(hand(ben).last()).toBeInViewport({ ratio: 1 });
  await expectAccessible(ben);

  await messages(ben).getByRole("button", { name: "Gran" }).tap();
  await button(ben, /^Mute$/).tap();
  await expect(messages(ben)).toHaveText(["Ann Thanks"]);
  await button(ben, "Say something").tap();
  await button(ben, "Back in five minutes").tap();
  await expect(ann.getByText("Ben: Back in five minutes").first()).toBeVisible();

  await seatOf(ben, "Ann").getByRole("button", { name: "Ann" }).first().tap();
  await button(ben, /^Mute$/).tap();
  await expect(messages(ben)).toHaveCount(0);
  for (const [page, words] of [
    [ann, "Oops!"],
    [ben, "Thanks!"],
  ]) {
    await button(page, "Say something").click();
    await button(page, words).click();
    await expect(page.getByRole("log")).toContainText(`You: ${words}`);
  }
  await expect(ben.getByRole("log")).not.toContainText("Oops!");

  await fromMenu(ann, "People");
  await ann.getByRole("list", { name: "Watchers" }).getByRole("button", { name: "Gran" }).click();
  await button(ann, /^Remove$/).click();
  await expect(gran.getByRole("heading", { name: "You were removed" })).toBeVisible();
  await button(ann, "Let Gran back in").click();
  await gran.getByRole("link", { name: "Back to the table" }).click();
  await button(gran, "Watch").click();
  await expect(gran.getByText("You are watching.")).toBeVisible();
});

test("the waiting room says when it is out of touch, sends a message once, and calls a hidden tab", async ({
  page,
  friend,
}) => {
  const ben = await friend(phone);
  const code = await gather("sevens", [page, ben]);
  await Promise.all([page, ben].map((each) => each.goto(`/t/${code}`)));
  await expect(page.getByText("cardhall serve")).toBeVisible();
  await expect(ben.getByText("This link works only on this computer.")).toBeVisible();
  await expect(ben.getByText("cardhall serve")).toHaveCount(0);
  const [bar, navigation] = await Promise.all(
    [".lobby-start", "nav"].map((part) => ben.locator(part).boundingBox()),
  );
  expect(bar.y + bar.height).toBeCloseTo(navigation.y, 0);

  await ben.context().setOffline(true);
  await expect(ben.getByText("Offline. Your place is kept.")).toBeInViewport();
  await ben.context().setOffline(false);
  await expect(ben.getByText("Waiting for Ann to start.")).toBeVisible();

  await ben.route("**/messages", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await ben.getByLabel("Message", { exact: true }).fill("Ready");
  await ben.keyboard.press("Enter");
  await expect(ben.getByLabel("Message", { exact: true })).toHaveValue("");
  expect(await (await page.request.get(`/api/v1/tables/${code}/messages`)).json()).toHaveLength(1);

  await ben.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await rig({ table: code, seed: seed(2) });
  await expect(ben).toHaveTitle(/^The match has started/);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("with my consent the server learns of this browser, and of when I look away", async ({
    page,
    context,
  }) => {
    // A test browser has no push service, so only its subscription is made up.
    await page.addInitScript(() => {
      const keys = {
        p256dh: "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU",
        auth: "A".repeat(22),
      };
      const endpoint = "https://updates.push.services.mozilla.com/wpush/v2/example";
      const bytesOf = (text) =>
        Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
      const held = () =>
        sessionStorage.key64 && {
          endpoint,
          options: { applicationServerKey: bytesOf(sessionStorage.key64) },
          toJSON: () => ({ endpoint, keys }),
          unsubscribe: () => sessionStorage.clear(),
        };
      Object.defineProperty(Notification, "permission", { value: "granted" });
      Notification.requestPermission = async () => "granted";
      PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
        sessionStorage.setItem("key64", applicationServerKey) ?? held();
      PushManager.prototype.getSubscription = async () => held() ?? null;
    });
    // The server is never given it, so that nothing is sent to the real service.
    const told = [];
    await context.route("**/me/push", (route) =>
      route.request().method() === "PUT"
        ? told.push(route.request().postDataJSON()) && route.fulfill({ status: 204 })
        : route.continue(),
    );
    const code = await gather("sevens", [page]);
    await page.goto(`/t/${code}`);
    await page.getByRole("switch", { name: "Notify me" }).click();
    await expect(page.getByRole("switch", { name: "Notify me" })).toBeChecked();
    await expect.poll(() => told[0]).toMatchObject({ language: "en", keys: { auth: "A".repeat(22) } });
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).active.scriptURL)).toMatch(
      /service-worker.js$/,
    );

    // A subscription that was made for another key of the server's is replaced.
    const key = await page.evaluate(() => sessionStorage.key64);
    await page.evaluate(() => sessionStorage.setItem("key64", "BAAA"));
    await page.reload();
    await expect(page.getByRole("switch", { name: "Notify me" })).toBeChecked();
    expect(await page.evaluate(() => sessionStorage.key64)).toBe(key);

    const looking = (wanted) =>
      page.waitForResponse(
        (answer) =>
          answer.url().endsWith("/attention") &&
          answer.ok() &&
          answer.request().postDataJSON()?.looking === wanted,
      );
    await Promise.all([looking(true), button(page, "Start the match").click()]);
    await Promise.all([looking(false), page.getByRole("link", { name: "Leave the table" }).click()]);
  });
});
