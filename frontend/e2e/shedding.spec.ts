import { deal, gather, test } from "./friends";
import {
  button,
  card,
  expect,
  expectAccessible,
  fromServer,
  hand,
  phone,
  rig,
  seed,
  sitDown,
  tabTo,
} from "./hall";

/**
 * Each game's kinds of move, as patterns in a legal move's JSON, and the cards and buttons that make a move.
 * The seeds are ones on which every kind is soon offered.
 */
const GAMES = {
  durak: {
    seed: seed(35),
    options: { transfer: true },
    bots: { touch: 1, keyboard: 5 },
    kinds: ["transfer", "attack", "defend", "pass", "take"],
    presses(move, { legal_moves }) {
      if (!move.card) return [move.type === "take" ? /^Take/ : /^Pass/];
      if (move.type === "transfer") return [move.card, /^Transfer/];
      return legal_moves.filter(({ card }) => card === move.card).length > 1
        ? [move.card, /^Beat the/]
        : [move.card];
    },
  },
  president: {
    seed: seed(1),
    bots: { touch: 5, keyboard: 2 },
    kinds: ["give", "play", "pass"],
    presses: ({ type, cards }) =>
      ({ pass: [/^Pass/], give: [...(cards ?? []), /^Give/], play: [cards?.[0], /^Play \d/] })[type],
  },
  cheat: {
    seed: seed(1),
    bots: { touch: 2, keyboard: 2 },
    kinds: ["claim", "pass", "call"],
    presses: (move) =>
      move.cards ? [...move.cards, /^Claim/] : [move.type === "call" ? /^Cheat!/ : /^Believe/],
  },
  macao: {
    seed: seed(38),
    bots: { touch: 5, keyboard: 1 },
    kinds: ["draw", '"cards":\\["\\w\\w",', '"suit":"H"', "call", "wait"],
    presses(move, { view }) {
      if (!move.cards) return [{ call: /^Macao!/, draw: /^Draw/, wait: /^Wait/ }[move.type]];
      if (move.suit) return view.hand.length > 1 ? [move.cards[0], /^hearts/] : move.cards;
      return [...move.cards, /^Play \d/];
    },
  },
};

const INPUTS = {
  touch: (_page, target) => target.tap(),
  async keyboard(page, target, isCard) {
    await tabTo(page, target);
    await page.keyboard.press(isCard ? "Space" : "Enter");
  },
};

/** Makes one move of each kind, while the rig plays all that lies between. Vitest plays whole matches. */
async function makeEveryKindOfMove(page, game: string, input: string) {
  const { seed, options, bots, kinds, presses } = GAMES[game];
  const press = (target, isCard = false) => INPUTS[input](page, target, isCard);
  const { id } = await sitDown(page, { game, options, seed }, bots[input]);
  for (const offered of kinds) {
    await rig({ match: id, play_until: { offered } });
    const match = await fromServer(page, "/turn");
    expect(match.status, `the match when ${offered} should be offered`).toBe("playing");
    // If the rig has finished a deal, its summary comes first.
    await expect(async () => {
      if (await page.locator("dialog").count()) await press(button(page, "Continue"));
      const shown = page.locator(`main[data-seq="${(await fromServer(page)).seq}"]`);
      expect([await shown.count(), await page.locator("dialog").count()]).toEqual([1, 0]);
    }).toPass({ intervals: [50] });
    if (offered === kinds[2]) await expectAccessible(page, { resize: false });
    const move = match.legal_moves.find((each) => new RegExp(offered).test(JSON.stringify(each)));
    const sent = page.waitForResponse("**/moves");
    for (const what of presses(move, match)) {
      const isCard = typeof what === "string";
      await press((isCard ? card(page, what) : button(page, what)).first(), isCard);
    }
    expect([(await sent).status(), (await sent).request().postDataJSON().move.type]).toEqual([
      200,
      move.type,
    ]);
  }
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    localStorage["cardhall.settings"] = '{"speed": "instant", "automatic": {"durak/pass": false}}';
  }),
);

for (const game of Object.keys(GAMES)) {
  test(`every kind of move in ${game} is made by keyboard alone`, { tag: "@slow" }, ({ page }) =>
    makeEveryKindOfMove(page, game, "keyboard"),
  );

  test.describe("on a phone", () => {
    test.use(phone);
    test(`every kind of move in ${game} is made by touch`, ({ page }) =>
      makeEveryKindOfMove(page, game, "touch"));
  });
}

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
