import { deal, gather, test } from "./friends";
import {
  button,
  card,
  expect,
  expectAccessible,
  fromServer,
  hand,
  listen,
  phone,
  seed,
  settled,
  sitDown,
  tabTo,
} from "./hall";

// How each move is made: a card of the hand, or a button by its name.
const PRESSES = {
  durak: (move, { legal_moves }) => {
    const torn = move.type === "transfer" || legal_moves.filter(({ card }) => card === move.card).length > 1;
    if (!move.card) return [move.type === "take" ? /^Take/ : /^Pass/];
    return torn ? [move.card, move.type === "transfer" ? /^Transfer/ : /^Beat the/] : [move.card];
  },
  president: (move) =>
    move.type === "pass"
      ? [/^Pass/]
      : move.type === "give"
        ? [...move.cards, /^Give/]
        : [move.cards[0], /^Play \d/],
  cheat: (move) => (move.cards ? [...move.cards, /^Claim/] : [move.type === "call" ? /^Cheat!/ : /^Believe/]),
  macao: (move, { legal_moves, view }) => {
    if (!move.cards) return [{ call: /^Macao!/, draw: /^Draw/, wait: /^Wait/ }[move.type]];
    if (move.suit) return view.hand.length > 1 ? [move.cards[0], /^hearts/] : move.cards;
    const torn = legal_moves.filter(({ cards }) => cards?.[0] === move.cards[0]).length > 1;
    return torn ? [move.cards[0], /^Play \d/] : [move.cards[0]];
  },
};

const TABLES = {
  durak: { options: { deals: 1, transfer: true }, touch: 1, keyboard: 5, said: /attacked with the/ },
  president: { options: { deals: 2 }, touch: 5, keyboard: 2, said: / gave .*: / },
  cheat: { options: { deals: 1 }, touch: 2, keyboard: 2, said: /called it, and turned over/ },
  macao: { options: { deals: 1 }, touch: 5, keyboard: 1, said: /starts the pile/ },
};

async function byKeyboard(page, target, isCard) {
  await tabTo(page, target);
  await page.keyboard.press(isCard ? "Space" : "Enter");
}

async function playOut(page, game, press) {
  let moves = 0;
  for (let match = await settled(page); match.status === "playing"; match = await settled(page)) {
    if (await button(page, "Continue").isVisible()) await press(button(page, "Continue"));
    const { move } = await fromServer(page, "/hint");
    for (const what of PRESSES[game](move, match)) {
      const isCard = typeof what === "string";
      await press((isCard ? card(page, what) : button(page, what)).first(), isCard);
    }
    await expect
      .poll(async () => (await fromServer(page)).step, `after ${JSON.stringify(move)}`)
      .not.toBe(match.step);
    if (++moves === 3) await expectAccessible(page);
  }
  expect(moves).toBeGreaterThan(3);
  await press(button(page, "Final standings").last());
  await expect(button(page, "Play again")).toBeVisible();
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    localStorage["cardhall.settings"] = '{"speed": "instant", "automatic": {"durak/pass": false}}';
  }),
);

for (const [game, { options, touch, keyboard, said }] of Object.entries(TABLES)) {
  const scene = { game, options, seed: seed(3), ...(options.deals > 1 && { play_until: { deal: 2 } }) };

  test(`a deal of ${game} by keyboard alone, narrated`, { tag: "@slow" }, async ({ page }) => {
    const heard = await listen(page);
    await sitDown(page, scene, keyboard);
    await playOut(page, game, (target, isCard) => byKeyboard(page, target, isCard));
    expect((await heard()).join("\n")).toMatch(said);
  });

  test.describe("on a phone", () => {
    test.use(phone);
    test(`a deal of ${game} by touch`, async ({ page }) => {
      await sitDown(page, scene, touch);
      await playOut(page, game, (target) => target.tap());
    });
  });
}

test("a refusal says why, keeps the selection and changes nothing", async ({ page }) => {
  const before = await sitDown(page, {
    game: "macao",
    seed: seed(3),
    play_until: { offered: '"cards":\\["\\w\\w",' },
  });
  const [first] = before.legal_moves.find(({ cards }) => cards?.length > 1).cards;
  await card(page, first).first().click();
  await button(page, "Macao!").click();
  await expect(page.getByText("Not yet. Call Macao").first()).toBeVisible();
  await expect(card(page, first).first()).toHaveAttribute("aria-pressed", "true");
  expect((await fromServer(page)).seq).toBe(before.seq);
});

test("forgetting to call Macao says why five cards came", async ({ page }) => {
  const scene = {
    game: "macao",
    options: { several: false },
    seed: seed(3),
    play_until: { offered: '"call"' },
  };
  const before = await sitDown(page, scene);
  const move = before.legal_moves.find(({ cards }) => cards);
  for (const what of PRESSES.macao(move, before))
    await (typeof what === "string" ? card(page, what) : button(page, what)).first().click();
  await expect(hand(page)).toHaveCount(6);
  await settled(page);
  await button(page, "Hint").click();
  await expect(page.locator(".prompt")).toContainText(/^Your turn.*Last turn you forgot to call Macao/);
  await expect(page.locator(".prompt .hint-line")).toBeVisible();
});

test("of a challenged claim, the third player is sent only the cards that were turned over", async ({
  friend,
}) => {
  const pages = [await friend(), await friend(), await friend()];
  const [ann, ben, cat] = pages;
  const sent = [];
  const devtools = await cat.context().newCDPSession(cat);
  await devtools.send("Network.enable");
  devtools.on("Network.dataReceived", ({ data }) => data && sent.push(atob(data)));
  devtools.on("Network.eventSourceMessageReceived", ({ data }) => sent.push(data));
  devtools.on("Network.responseReceived", ({ requestId, response }) => {
    if (response.url.includes("/api/"))
      devtools.send("Network.streamResourceContent", { requestId }).then(
        ({ bufferedData }) => sent.push(atob(bufferedData)),
        () => {},
      );
  });
  cat.on("requestfinished", async (request) => {
    if (request.url().includes("/api/")) sent.push(await (await request.response()).text().catch(() => ""));
  });
  await deal(await gather("cheat", pages, { size: 3 }), 5, pages);
  const hands = await Promise.all(pages.map(async (page) => (await fromServer(page)).view.hand));

  async function claim(page, cards) {
    for (const code of cards) await card(page, code).click();
    await button(page, /^Claim/).click();
  }
  // The first claim stays face down under the second, which is a lie.
  await claim(ann, hands[0].slice(0, 3));
  for (const page of [ben, cat]) await button(page, "Believe").click();
  const turned = [hands[1][0], hands[1].find((code) => code[0] !== hands[1][0][0])];
  await expect(ben.getByText("Your turn", { exact: true })).toBeVisible();
  await claim(ben, turned);
  await expect(cat.getByText("Do you believe it?", { exact: true })).toBeVisible();
  await cat.keyboard.press("b");
  await button(ann, "Cheat!").click();
  await expect(cat.getByText("A lie! Ben took 5 cards.")).toBeVisible();
  await expect(hand(ben)).toHaveCount(hands[1].length + 3);
  await cat.reload();
  await expect(cat.getByText("A lie! Ben took 5 cards.")).toBeVisible();

  const all = sent.join("\n");
  expect(all).toContain("event: frame");
  const cards = new Set(all.match(/(?<=")[2-9TJQKA][CDHS](?=")/g));
  expect([...cards].sort()).toEqual([...hands[2], ...turned].sort());
  expect(all).not.toContain('"move":{"type":"call"}');
});
