import {
  button,
  card,
  expect,
  expectAccessible,
  expectNarrated,
  fromServer,
  hand,
  listen,
  phone,
  sendMove,
  settled,
  sitDown,
  spoken,
  tabTo,
  test,
} from "./hall";

const scene = (seed: number, more = {}) => ({
  game: "liverpool",
  seed: seed.toString(16).padStart(64, "0"),
  ...more,
});
const unselected = (page, code) => card(page, code).and(page.locator('[aria-pressed="false"]')).first();
const selected = (page) => hand(page).and(page.locator('[aria-pressed="true"]'));
const order = (page) => hand(page).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
const action = (page, name) => page.locator(".action-bar").getByRole("button", { name, exact: true });

/** A first round that seat 0 wins. `press` works a control, and `act` one of the buttons under the hand. */
async function winRound(page, press, act) {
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
  await expectAccessible(page);
  await discard("QC");

  await act("Draw");
  await add(2, "JH");
  await discard("KS");
  await act("Draw");
  await add(1, "3D");
  await add(4, "4D");
  await add(5, "6H");
  await discard("9C");

  await expect(page.getByRole("dialog", { name: "You went out" })).toBeVisible();
  expect((await fromServer(page)).results[0].scores[0]).toBe(0);
  await press(button(page, "Continue"));
  await expect(page.locator(".table-title")).toContainText("Set of 3 + run of 4");
}

test("a round by keyboard alone, narrated", async ({ page }) => {
  const said = await listen(page);
  const press = async (target) => {
    await tabTo(page, target);
    await page.keyboard.press("Enter");
  };
  await winRound(page, press, async (name) => {
    await expect(action(page, name)).toBeEnabled();
    await page.keyboard.press((await action(page, name).getAttribute("aria-keyshortcuts")).toLowerCase());
  });
  await expectNarrated(page, said, ({ kind, seat, move, cards }) => {
    const card = spoken(move?.card ?? cards[0] ?? "JK");
    if (kind === "buy_outcome") return `bought the ${card}.`;
    return {
      buy: seat === 0 && "asked to buy.",
      pass: seat === 0 && "passed.",
      draw: move?.from === "stock" ? "drew from the stock." : `took the ${card}.`,
      lay_down: "laid down set:",
      add: `added the ${card}`,
      discard: `discarded the ${card}.`,
    }[move?.type];
  });
  expect(await said()).toContainEqual(
    expect.stringMatching(
      /^Round 1 of 7\. Contract: Two sets of 3\. Stock: \d+\. Discards: .* You: 10 cards, 0 points\..* Your hand: .*ace of hearts/,
    ),
  );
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
  await expectAccessible(page);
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

  test("a round by touch", async ({ page }) => {
    await winRound(
      page,
      (target) => target.tap(),
      (name) => action(page, name).tap(),
    );
  });

  test("each of thirty cards can be tapped, with melds down", async ({ page }) => {
    let match = await sitDown(page, scene(13));
    while (match.view.hand.length < 30) {
      await sendMove(
        page,
        match.step,
        match.legal_moves.find(({ type }) => type !== "lay_down"),
      );
      match = await fromServer(page, "/turn");
    }
    await settled(page);
    await expect(hand(page)).toHaveCount(30);
    await expect(page.locator('[data-spot="meld-0"]')).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".action-bar")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    for (const each of await hand(page).all()) await each.tap();
    await expect(selected(page)).toHaveCount(30);
    expect(await page.evaluate(() => [scrollX, scrollY, document.documentElement.scrollWidth])).toEqual([
      0, 0, 360,
    ]);
  });
});
