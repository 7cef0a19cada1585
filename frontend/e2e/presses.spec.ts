import {
  becomeGuest,
  button,
  expect,
  fromServer,
  hand,
  phone,
  post,
  rig,
  seed,
  sendMove,
  settled,
  sevensMove,
  sitDown,
  test,
} from "./hall";

test.use({ ...phone, guarded: true });

/** Taps a control, and the same spot again. The page's own clock spaces the taps, so a busy machine cannot. */
async function tapTwice(control, apart) {
  await control.tap({ trial: true });
  await control.evaluate(async (first, apart) => {
    const { x, y, width, height } = first.getBoundingClientRect();
    const tap = (target) => {
      target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    };
    tap(first);
    await new Promise((resume) => setTimeout(resume, apart));
    tap(document.elementFromPoint(x + Math.min(12, width / 2), y + height / 2));
  }, apart);
}

const myMoves = async (page) =>
  (await fromServer(page, "/log")).results.filter(({ seat, kind }) => seat === 0 && kind === "move").length;

test("a tap that was meant for the table does not play again", async ({ page }) => {
  const { id } = await sitDown(page, { game: "sevens", seed: seed(13), options: { deals: 1 } });
  await page.getByRole("heading", { level: 1 }).tap();
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const again = document.querySelector(".result .primary");
      if (!again) return;
      observer.disconnect();
      setTimeout(() => again.click());
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
  await rig({ match: id, play_until: { deal: 99 } });
  await button(page, "Play again").tap({ trial: true });
  await expect(page).toHaveURL(`/matches/${id}`);
  expect((await (await page.request.get("/api/v1/matches")).json()).results).toHaveLength(1);
});

/** Plays on behind the page's back, until the player is asked to buy. */
async function reachBuy(page) {
  for (;;) {
    const { step, legal_moves: moves } = await settled(page);
    if (moves.some(({ type }) => type === "buy")) return;
    await sendMove(page, step, moves.at(-1));
  }
}

for (const [game, control] of [
  ["liverpool", (page) => button(page, "Pass")],
  ["sevens", (page) => sevensMove(page)],
])
  test(`at Instant speed two taps make one move in ${game}`, async ({ page }) => {
    await sitDown(page, { game, seed: seed(game === "sevens" ? 63 : 179) });
    for (const apart of [280, 150]) {
      if (game === "liverpool") await reachBuy(page);
      const before = await myMoves(page);
      await tapTwice(control(page), apart);
      await settled(page);
      await hand(page).last().tap({ trial: true });
      expect(await myMoves(page)).toBe(before + 1);
    }
  });

test("a key pressed twice makes one move", async ({ page }) => {
  await sitDown(page, { game: "liverpool", seed: seed(179) });
  await reachBuy(page);
  const before = await myMoves(page);
  await button(page, "Pass").tap({ trial: true });
  await page.evaluate(async () => {
    const press = () => dispatchEvent(new KeyboardEvent("keydown", { key: "p" }));
    press();
    await new Promise((resume) => setTimeout(resume, 280));
    press();
  });
  await settled(page);
  await hand(page).last().tap({ trial: true });
  expect(await myMoves(page)).toBe(before + 1);
});

test("a double tap makes one bot, and one token", async ({ page }) => {
  await becomeGuest(page, "Ann");
  const { code } = await (await post(page, "/api/v1/tables", { game: "sevens" })).json();
  await page.goto(`/t/${code}`);
  for (const apart of [0, 200]) await tapTwice(button(page, "Easy"), apart);
  await button(page, "Easy").tap({ trial: true });
  expect((await (await page.request.get(`/api/v1/tables/${code}`)).json()).seats).toHaveLength(3);

  await post(page, "/_allauth/browser/v1/auth/signup", {
    username: `Ann ${code}`,
    password: "plum tree lantern",
  });
  await page.goto("/account");
  await button(page, "New token").tap();
  await page.getByLabel("What is it for?").fill("A bot");
  await tapTwice(button(page, "Make the token"), 0);
  await expect(page.getByLabel("Your token")).toHaveValue(/^ch_/);
  expect((await (await page.request.get("/api/v1/me/tokens")).json()).results).toHaveLength(1);
});
