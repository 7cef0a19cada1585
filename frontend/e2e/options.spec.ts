import { deal, gather, seatOf, test } from "./friends";
import { button, card, expect, expectAccessible, fromServer, hand, phone, post, rig, settled } from "./hall";

const choose = (page, group: string, name: string) =>
  page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true }).check();

test.describe("on a phone", () => {
  test.use(phone);

  test("my choice of rules is remembered, and named at the table, in its rules and in history", async ({
    page,
  }) => {
    await page.goto("/games/liverpool");
    await choose(page, "Rules", "Classic");
    await choose(page, "Seats", "6");
    await page.getByLabel("Length").selectOption("3 rounds");
    await page.getByText("Change single rules").tap();
    await expectAccessible(page);
    await page.goto("/");
    await button(page, "Play Liverpool Rummy").tap();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Round 1 of 3 · Classic rules");
    expect((await fromServer(page)).seats).toHaveLength(6);
    await button(page, "Menu").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Rules" }).tap();
    await expect(page.getByRole("dialog")).toContainText("Two runs of 4");
    await expect(page.getByRole("dialog")).toContainText("three packs and six jokers");
    await page.goto("/history");
    await expect(page.getByRole("list", { name: "Matches" })).toContainText("Classic rules");
  });
});

test("the host changes the game, its rules and the size on the same link", async ({ friend }) => {
  const [ann, ben] = [await friend(), await friend()];
  const code = await gather("sevens", [ann]);
  await Promise.all([ann, ben].map((page) => page.goto(`/t/${code}`)));
  await expect(ben.getByText("This table is full")).toBeVisible();
  await button(ann, /^Change$/).click();
  await ann.getByLabel("Game", { exact: true }).selectOption("Durak");
  await ann.getByText("Change single rules").click();
  await choose(ann, "Transfers", "Yes");
  await choose(ann, "Seats", "5");
  await expectAccessible(ann);
  await button(ann, "Use these rules").click();
  await expect(ann.getByRole("list", { name: "Seats" }).getByRole("listitem")).toHaveCount(5);
  await ben.reload();
  await expect(ben.getByRole("heading", { level: 1 })).toHaveText("Ann invites you to play Durak");
  await expect(ben.getByText("With transfers · 3 deals")).toBeVisible();
  await expect(ben.getByRole("main")).toContainText(
    "Unlike the usual rules: A defender may add a card of the same rank, and pass the attack on.",
  );
});

test("five people and a bot play Classic: buys after the draw, a high ace and a joker swap", {
  tag: "@slow",
}, async ({ friend }) => {
  test.slow();
  const pages = [await friend(phone), await friend(), await friend(phone), await friend(), await friend()];
  const [, { presets }] = await (await pages[0].request.get("/api/v1/games")).json();
  const code = await gather("liverpool", pages, { size: 6, options: presets.classic });
  // Two of them have the table open, and the rest play through the API.
  const open = pages.slice(0, 2);
  const path = `/matches/${await deal(code, 1, open)}`;
  const seen = async (page) => (await page.request.get(`/api/v1${path}`)).json();
  async function answer(seat, name) {
    if (open[seat]) return button(open[seat], new RegExp(`^${name}`)).click();
    await post(pages[seat], `/api/v1${path}/moves`, {
      step: (await seen(pages[seat])).step,
      move: { type: "pass" },
    });
  }

  // Everyone is asked to buy after each draw.
  for (const [turn, page] of open.entries()) {
    await button(page, /^Draw/).click();
    await expect.poll(async () => (await fromServer(page)).view.phase).toBe("buy");
    const { to_act, view } = await fromServer(page);
    expect(view.drawn).toBe(true);
    const asked = to_act.filter((seat) => seat < 5);
    for (const seat of asked) await answer(seat, turn === 0 && seat === 1 ? "Buy" : "Pass");
    if (turn === 0) await expect(hand(pages[1])).toHaveCount(12);
    const move = (await settled(page)).legal_moves.find(({ card }) => card && card !== "JK");
    await card(page, move.card).first().click();
    await Promise.all([page.waitForResponse("**/moves"), button(page, /^Discard$/).click()]);
  }

  /** Lets Medium play on until someone has such a move, and has them make it. */
  async function make(offered: string) {
    for (const page of pages) await page.goto("about:blank");
    await rig({ match: path.split("/")[2], play_until: { offered } });
    const [seat] = (await seen(pages[0])).to_act;
    const page = pages[seat];
    await page.goto(path);
    const before = await settled(page);
    const move = before.legal_moves.find((each) => new RegExp(offered).test(JSON.stringify(each)));
    await card(page, move.card).first().click();
    await page.locator(`button[data-spot="meld-${move.meld}"]`).click();
    if (await page.getByRole("dialog").isVisible()) await page.locator(".ways button").first().click();
    await expect.poll(async () => (await fromServer(page)).seq).toBeGreaterThan(before.seq);
    return { page, seat, before, after: await settled(page), move };
  }
  const swap = await make('"swap"');
  const jokers = ({ view }) => view.hand.filter((code) => code === "JK").length;
  expect(jokers(swap.after)).toBe(jokers(swap.before) + 1);
  const other = pages[(swap.seat + 1) % 5];
  await other.goto(path);
  await expect(seatOf(other, swap.after.seats[swap.seat].name)).toContainText("Took a joker");

  const ace = await make('"card":"A.","end":"high"');
  expect(ace.after.view.melds[ace.move.meld].cards.at(-1)).toBe(ace.move.card);
  await expectAccessible(ace.page, { resize: false });
});
