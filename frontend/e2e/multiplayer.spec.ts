import { deal, fromMenu, gather, presence, seatOf, test } from "./friends";
import {
  button,
  card,
  expect,
  expectAccessible,
  fromServer,
  hand,
  phone,
  post,
  rig,
  settled,
  watch,
} from "./hall";

const action = (page, name) => page.locator(".action-bar").getByRole("button", { name, exact: true });
const cardsOf = (page) => hand(page).evaluateAll((cards) => cards.map(({ dataset }) => dataset.card).sort());

/** Makes a move that brings the round toward its end, by the page's own controls. */
async function makeMove(page) {
  // Another entry, such as a seat's return, may come at any time, so the page need only have caught up.
  const { seq, legal_moves: moves } = await fromServer(page);
  await page.waitForFunction((seq) => document.querySelector("main")?.dataset.seq >= seq, seq);
  const listed = (wanted) => moves.find(({ type }) => type === wanted);
  const answered = page.waitForResponse("**/moves");
  if (listed("pass")) await action(page, "Pass").click();
  else if (listed("draw")) await action(page, "Draw").click();
  else if (listed("lay_down")) {
    await button(page, "Select for me").click();
    await action(page, "Lay down").click();
  } else {
    const move = listed("add") ?? moves.at(-1);
    await card(page, move.card).first().click();
    await action(page, move.type === "add" ? "Add" : "Discard").click();
    // The page asks which meld a card should go on, and doubts a joker's discard.
    const question = page.getByRole("dialog", { name: "?" });
    if (await question.isVisible()) await question.getByRole("button").last().click();
  }
  expect((await answered).status()).toBe(200);
}

async function playUntil(pages, reached, onlooker = pages[0]) {
  for (;;) {
    const match = await fromServer(onlooker);
    const byComputer = match.to_act.some((seat) => match.seats[seat].bot || match.seats[seat].away);
    if (match.results.length ? reached(match) : !byComputer && reached(match)) return;
    if (!byComputer) await makeMove(pages[match.to_act.find((seat) => pages[seat])]);
    else await expect(onlooker.locator("main")).not.toHaveAttribute("data-seq", String(match.seq));
  }
}

test("three browsers and a bot play a round through a contested buy, a reload and an offline spell", async ({
  page: ann,
  friend,
}) => {
  test.slow();
  const [ben, cat] = [await friend(), await friend(phone)];
  const pages = [ann, ben, cat];
  await deal(await gather("liverpool", pages), 179, pages);
  const { discard } = (await fromServer(ann)).view;

  // The far seat answers first, and the near one only after a reload.
  await action(cat, "Buy").click();
  await expect(ben).toHaveTitle(/^Your turn/);
  await expect(cat).not.toHaveTitle(/^Your turn/);
  const question = await ben.locator(".prompt b").textContent();
  await ben.reload();
  await expect(ben.locator(".prompt b")).toHaveText(question);
  await action(ben, "Buy").click();
  await expect(hand(ben)).toHaveCount(12);
  await expect(card(ben, discard).first()).toBeVisible();
  for (const other of [ann, cat]) await expect(other.getByRole("log")).toContainText("Ben bought the");
  await expect(hand(cat)).toHaveCount(10);
  expect(JSON.stringify(await fromServer(ann, "/log"))).not.toContain('"buy"');

  // Play goes on while one is offline, until it needs their answer.
  await cat.context().setOffline(true);
  await expect(cat.getByText("Offline. Your place is kept.")).toBeVisible();
  await expect(presence(ann, "Cat")).toHaveAccessibleName("Not connected");
  await playUntil(pages, ({ to_act }) => to_act.includes(2));
  await expect(action(cat, "Pass")).toHaveCount(0);
  await cat.context().setOffline(false);
  await expect(action(cat, "Pass")).toBeVisible();
  await expect(presence(ann, "Cat")).toHaveAccessibleName("Connected");

  await playUntil(pages, ({ results }) => results.length);
  await Promise.all(
    pages.map(async (page) => {
      await expect(page.getByRole("dialog", { name: "went out" })).toBeVisible();
      await page.keyboard.press("Escape");
    }),
  );
  for (const page of pages) {
    const { view, results } = await fromServer(page);
    expect(results).toHaveLength(1);
    await expect.poll(() => cardsOf(page)).toEqual(view.hand.sort());
  }
});

test("three people finish a round and start a rematch after the host and the seat in turn have closed their pages", {
  tag: "@slow",
}, async ({ friend }) => {
  test.slow();
  const pages = [await friend(), await friend(), await friend(phone), await friend()];
  const [host, ben, cat, dee] = pages;
  const code = await gather("liverpool", pages, { size: 4, options: { deals: 2 } });
  const id = await deal(code, 179, pages);
  await host.close();
  await ben.close();
  await expect(presence(cat, "Ann")).toHaveAccessibleName("Not connected");
  for (const name of ["Ben", "Ann"]) {
    await playUntil([null, null, cat, dee], ({ to_act }) => to_act.every((seat) => seat < 2), cat);
    await rig({ match: id, waited: 120, host_unseen: 120 });
    await cat.reload();
    await expect(cat.getByText(`Still waiting for ${name}.`)).toBeVisible();
    await button(cat, "Stand in").click();
    await button(cat, "Until they are back").click();
    await expect(seatOf(dee, name)).toContainText("Away");
  }
  await fromMenu(dee, "Clock");
  await dee.keyboard.press("Escape");

  const back = await ben.context().newPage();
  await watch(back);
  await back.goto(`/t/${code}`);
  await button(back, "I'm back").click();
  await expect(seatOf(cat, "Ben")).not.toContainText("Away");
  // Everyone plays for a while, and the rig finishes the round.
  const { seq: returned } = await fromServer(cat);
  await playUntil([null, back, cat, dee], ({ seq }) => seq > returned + 20, cat);
  await rig({ match: id, play_until: { deal: 2 } });
  for (const page of [back, cat, dee])
    await expect(page.getByRole("dialog", { name: "went out" })).toBeVisible();

  for (const page of [back, cat, dee]) await page.goto("about:blank");
  await rig({ match: id, play_until: { deal: 99 } });
  for (const page of [back, cat, dee]) {
    await page.goto(`/matches/${id}`);
    await expect(page.getByRole("link", { name: "Rematch" })).toBeVisible();
  }
  await dee.getByLabel("Message", { exact: true }).fill("One more?");
  await button(dee, "Send").click();
  await expect(cat.getByRole("region", { name: "Messages" })).toContainText("One more?");
  await button(cat, "Say something").click();
  await button(cat, "Good game!").click();
  await expect(back.locator(".toast")).toHaveText("Cat: Good game!");
  await rig({ match: id, host_unseen: 120 });
  await cat.getByRole("link", { name: "Rematch" }).click();
  await button(cat, "Options for Ann").click();
  await button(cat, "Free the seat").click();
  await expect(cat.getByText("Free seat")).toBeVisible();
  await rig({ match: id, waited: 120 });
  await cat.reload();
  await button(cat, "Start the rematch").click();
  await expect(dee.getByText("The rematch has started, and you have a seat in it.")).toBeVisible();
  await dee.getByRole("link", { name: "Join the rematch" }).click();
  await back.getByRole("link", { name: "Join the rematch" }).click();
  for (const page of [back, dee]) await expect(page).toHaveURL(cat.url());
  expect(cat.url()).not.toContain(id);
});

test("a slow player is stood in for, comes back, and is put on a clock", async ({ page: ann, friend }) => {
  const ben = await friend(phone);
  const id = await deal(await gather("liverpool", [ann, ben]), 179, [ann, ben]);
  await expect(presence(ann, "Ben")).toHaveAccessibleName("Connected");
  await expect(button(ann, "Stand in")).toHaveCount(0);

  await button(ben, "Messages").click();
  await button(ben, "Say something").click();
  await button(ben, "Thinking…").click();
  await expect(seatOf(ann, "Ben")).toContainText("Thinking…");
  await button(ann, "Say something").click();
  await ann.getByRole("switch", { name: "Mute everyone" }).click();
  await button(ben, "Say something").click();
  await button(ben, "Oops!").click();
  await expect(ben.getByRole("log")).toContainText("You: Oops!");
  await button(ann, "Hello!").click();
  await expect(ann.getByRole("log")).toContainText("You: Hello!");
  await expect(ann.getByRole("log")).not.toContainText("Oops!");

  await ben.goto("/");
  await expect(ben.getByRole("link", { name: /Ann.*Your turn/ })).toBeVisible();
  await rig({ match: id, waited: 120 });
  await ann.reload();
  await expect(ann.getByText("Still waiting for Ben.")).toBeVisible();
  await button(ann, "Stand in").click();
  await expectAccessible(ann);
  await button(ann, "Until they are back").click();
  await expect(seatOf(ann, "Ben")).toContainText("Away");

  await ben.getByRole("link", { name: "Liverpool Rummy Round" }).click();
  await expect(ben.getByText("The computer is playing for you.")).toBeVisible();
  await expectAccessible(ben);
  await button(ben, "I'm back").click();
  await expect(ann.locator(".toast")).toHaveText("Ben came back.");

  await fromMenu(ann, "Clock");
  await ann.getByLabel("Time for a turn").selectOption("5 seconds");
  await expect(ann.getByText("It starts with the next deal.")).toBeVisible();
  await button(ann, "Set the clock").click();
  await expect(ben.locator(".toast")).toHaveText("From the next deal, the time for a turn is 5 seconds.");
  await expect(ben.getByRole("timer")).toHaveCount(0);
  await rig({ match: id, play_until: { deal: 2 } });
  for (const page of [ann, ben]) await button(page, "Continue").click();
  for (const shown of ["Paused", /^0:0\d$/]) {
    await fromMenu(ann, "Clock");
    await ann.getByRole("switch", { name: "Paused" }).click();
    await rig({ match: id, waited: 0 });
    await button(ann, "Set the clock").click();
    await expect(ben.getByRole("timer").first()).toHaveText(shown);
  }
  await expect(ben.getByRole("log")).toContainText("(Time ran out.)");
});

test("a seat moves to another browser, is given away, and is left for good", { tag: "@slow" }, async ({
  page: ann,
  friend,
}) => {
  const ben = await friend();
  const id = await deal(await gather("liverpool", [ann, ben]), 179, [ann, ben]);
  await expect(hand(ben)).toHaveCount(10);
  const dealt = await cardsOf(ben);
  async function makeLink(page, menuItem) {
    await fromMenu(page, menuItem);
    await button(page, "Make the link").click();
    return page.getByLabel("Private link").inputValue();
  }

  const own = await makeLink(ben, "Change browser");
  const other = await friend();
  await other.goto(own);
  await expect(button(other, "Take the seat")).toBeVisible();
  await button(other, "Take the seat").click();
  await expect(other).toHaveURL(`/matches/${id}`);
  await expect.poll(() => cardsOf(other)).toEqual(dealt);
  await expect(ben.getByText("Your seat has moved")).toBeVisible();
  await ben.reload();
  await expect(ben.getByText("Your seat has moved")).toBeVisible();
  await ben.goto(own);
  await button(ben, "Take the seat").click();
  await expect(ben.getByRole("alert")).toContainText("This link has been used");
  await other.close();

  await rig({ match: id, waited: 120 });
  await ann.reload();
  await button(ann, "Stand in").click();
  await button(ann, "Until they are back").click();
  await expect(seatOf(ann, "Ben")).toContainText("Away");
  await ben.goto(await makeLink(ann, "Give away Ben's seat"));
  await ben.getByLabel("Your name").fill("Dee");
  for (const page of [ann, ben]) await expectAccessible(page);
  await button(ben, "Take the seat").click();
  await expect(ben.getByText("You will take a seat at the next deal.")).toBeVisible();
  await expect(hand(ben)).toHaveCount(0);
  await rig({ match: id, play_until: { deal: 2 } });
  for (const page of [ann, ben]) await button(page, "Continue").click();
  await expect(hand(ben)).not.toHaveCount(0);
  await fromMenu(ann, "Moves so far");
  await expect(ann.getByRole("dialog")).toContainText("Dee took over a seat.");
  await ann.keyboard.press("Escape");

  await fromMenu(ann, "Leave for good");
  await ann.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await expect(ann).toHaveURL("/");
  await expect(seatOf(ben, "Ann")).toContainText("Left");
  await ann.goto(own.split("#")[0]);
  await expect(ann.getByText("You left this match")).toBeVisible();
  await ann.goto(`/matches/${id}`);
  await expect(ann.getByText("You have left. The computer keeps your seat.")).toBeVisible();
  await expect(hand(ann)).toHaveCount(0);

  // With the last person away the match waits, and offers them nothing until they are back.
  expect((await settled(ben)).host).toBe(1);
  const moves = ben.locator(".action-bar").getByRole("button", { name: /^(Draw|Pass)/ });
  await expect(moves).toBeVisible();
  await rig({ match: id, waited: 120 });
  await post(ben, `/api/v1/matches/${id}/stand-in`, { seat: 1, until: "back" });
  await expect(ben.getByText("Everyone is away, so the match waits.")).toBeVisible();
  await expect(moves).toHaveCount(0);
  await button(ben, "I'm back").click();
  await expect(moves).toBeVisible();
});
