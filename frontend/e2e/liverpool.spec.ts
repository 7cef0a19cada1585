import {
  becomeGuest,
  button,
  card,
  expect,
  expectAccessible,
  fromServer,
  hand,
  matchId,
  phone,
  post,
  rig,
  seed,
  settled,
  sitDown,
  tabTo,
  test,
} from "./hall";

const scene = (number: number, more = {}) => ({ game: "liverpool", seed: seed(number), ...more });
const unselected = (page, code) => card(page, code).and(page.locator('[aria-pressed="false"]')).first();
const selected = (page) => hand(page).and(page.locator('[aria-pressed="true"]'));
const order = (page) => hand(page).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
const action = (page, name) => page.locator(".action-bar").getByRole("button", { name, exact: true });

/** Makes every kind of move in a first round. `press` works a control, and `act` a button under the hand. */
async function playTwoTurns(page, press, act) {
  const select = async (...codes) => {
    for (const code of codes) await press(unselected(page, code));
  };
  const add = async (meld, ...codes) => {
    await select(...codes);
    await expect(page.locator('[aria-busy="true"], [aria-disabled="true"]')).toHaveCount(0);
    await press(page.locator(`button[data-spot="meld-${meld}"]`));
    await expect(selected(page)).toHaveCount(0);
  };
  const discard = async (code) => {
    await select(code);
    await act("Discard");
  };

  await sitDown(page, scene(13));
  await act("Draw");
  await discard("AH");
  await act("Pass");
  await expect(page.locator(".prompt")).toContainText("Buy the J♣");
  await act("Buy");
  await expect(card(page, "JC")).toHaveAccessibleName("jack of clubs, new");

  await act("Draw");
  await select("8D", "JK", "JC", "8S", "8D");
  await expect(page.locator(".prompt")).toContainText("1 card short.");
  await select("JD");
  await expect(page.locator(".prompt")).toContainText("Contract met");
  await act("Lay down");
  await add(1, "3S", "3H");
  await expectAccessible(page, { resize: false });
  await discard("QC");
  await expect(page.getByRole("log")).toContainText("You discarded the queen of clubs.");
}

test("a player buys, lays down and adds by keyboard alone", async ({ page }) => {
  const press = async (target) => {
    await tabTo(page, target);
    await page.keyboard.press("Enter");
  };
  await playTwoTurns(page, press, async (name) => {
    await expect(action(page, name)).toBeEnabled();
    await page.keyboard.press((await action(page, name).getAttribute("aria-keyshortcuts")).toLowerCase());
  });
});

test("the player chooses where a joker goes, and a refused lay-down keeps the selection", async ({
  page,
}) => {
  await sitDown(page, scene(191, { play_until: { deal: 2 } }));
  await button(page, "Automatic moves").click();
  await page.getByRole("switch", { name: "Pass for the rest of this round" }).click();
  await page.keyboard.press("Escape");
  await action(page, "Draw").click();
  await expect(hand(page)).toHaveCount(11);
  const dealt = await order(page);
  for (const code of ["7S", "QD", "5S", "QH", "6S", "QS", "JK"]) await unselected(page, code).click();
  const preview = page.locator("[data-preview]").getByRole("img", { name: "run:" });
  await expect(preview).toHaveAccessibleName(/joker as/);
  const firstWay = await preview.getAttribute("aria-label");

  const spoil = (route) => {
    const { step, move } = route.request().postDataJSON();
    route.continue({ postData: { step, move: { ...move, melds: move.melds.slice(1) } } });
  };
  await page.route("**/moves", spoil, { times: 1 });
  await action(page, "Lay down").click();
  await expect(page.locator(".toast")).toHaveText("Those melds are not this round's contract.");
  await expect(selected(page)).toHaveCount(7);
  await page.reload();
  await expect.poll(() => order(page)).toEqual(dealt);

  await button(page, "Select for me").click();
  await expect(selected(page)).toHaveCount(8);
  await card(page, "JK").first().click();
  await expect(preview).toHaveAccessibleName(firstWay);
  await button(page, "Other way").click();
  await expect(preview).not.toHaveAccessibleName(firstWay);
  const chosen = await preview.getAttribute("aria-label");
  await action(page, "Lay down").click();
  await expect(page.locator(".meld[data-spot]").getByRole("img", { name: chosen })).toBeVisible();

  await card(page, "JK").click();
  await action(page, "Discard").click();
  await expect(page.getByRole("dialog", { name: "Discard the joker?" })).toContainText(
    "You could add this card",
  );
  await expectAccessible(page, { resize: false });
  await button(page, "Cancel").click();
  await expect(button(page, /^Add to/)).toHaveCount(2);
  await button(page, /^Add to run/).click();
  const ends = page.getByRole("dialog", { name: "Add it where?" }).getByRole("button", { name: "run:" });
  await expect(ends).toHaveCount(2);
  await expectAccessible(page);
  const sent = page.waitForResponse("**/moves");
  await ends.last().click();
  expect((await sent).request().postDataJSON().move).toMatchObject({ type: "add", card: "JK", end: "high" });
  expect((await sent).status()).toBe(200);
});

test("a reload keeps the buy prompt and the player's own order", async ({ page }) => {
  await sitDown(page, scene(191, { play_until: { deal: 2 } }));
  const question = await page.locator(".prompt b").textContent();
  expect(question).toContain("Buy the");
  await button(page, "Hint").click();
  const { move } = await fromServer(page, "/hint");
  await expect(action(page, move.type === "buy" ? "Buy" : "Pass")).toHaveAttribute("data-suggested");
  const [a, b, c, ...rest] = await order(page);

  await hand(page).nth(0).dragTo(hand(page).nth(2));
  expect(await order(page)).toEqual([b, c, a, ...rest]);
  await expect(selected(page)).toHaveCount(0);
  await hand(page).nth(0).press("Shift+ArrowRight");
  await expect(hand(page).nth(1)).toBeFocused();
  await button(page, "Sort").click();
  const loose = page.getByRole("group", { name: "Cards to arrange" }).getByRole("button");
  await loose.nth(2).click();
  await loose.nth(0).click();
  await button(page, "Done").click();

  await page.reload();
  await expect(page.locator(".prompt b")).toHaveText(question);
  expect(await order(page)).toEqual([a, c, b, ...rest]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a player buys, lays down, adds and goes out by touch", async ({ page }) => {
    await playTwoTurns(
      page,
      (target) => target.tap(),
      (name) => action(page, name).tap(),
    );
    await rig({ match: matchId(page), play_until: { offered: "discard", holding: 1 } });
    await settled(page);
    await hand(page).tap();
    await action(page, "Discard").tap();
    await expect(page.getByRole("dialog", { name: "You went out" })).toBeVisible();
    expect((await fromServer(page)).results[0].scores[0]).toBe(0);
    await button(page, "Continue").tap();
    await expect(page.locator(".table-title")).toContainText("Set of 3 + run of 4");
  });

  test("each of thirty cards can be tapped, with melds down", async ({ page }) => {
    const seats = [await becomeGuest(page), "medium", "medium", "medium"];
    const path = `/matches/${await rig(scene(13, { seats }))}`;
    for (;;) {
      const { step, view, legal_moves: moves } = await (await page.request.get(`/api/v1${path}/turn`)).json();
      if (view.hand.length >= 30) break;
      await post(page, `/api/v1${path}/moves`, { step, move: moves.find(({ type }) => type !== "lay_down") });
    }
    await page.goto(path);
    await settled(page);
    await expect(hand(page)).toHaveCount(30);
    await expect(page.locator('[data-spot="meld-0"]')).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".action-bar")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page, { resize: false });
    for (const each of await hand(page).all()) await each.tap();
    await expect(selected(page)).toHaveCount(30);
    expect(await page.evaluate(() => [scrollX, scrollY, document.documentElement.scrollWidth])).toEqual([
      0, 0, 360,
    ]);
  });
});
