import { fromMenu, gather, test } from "./friends";
import { button, expect, expectAccessible, fromServer, hand, phone, post, rig, seed } from "./hall";

const BY_THE_DAY = { size: 3, turn_seconds: 86_400, name: "Sunday cards" };

test("by the day, an order buys with the page closed, and coming back tells what happened", async ({
  page: ann,
  friend,
}) => {
  const ben = await friend(phone);
  const code = await gather("liverpool", [ann, ben], BY_THE_DAY);
  const id = await rig({ table: code, seed: seed(1), play_until: { offered: '"type":"discard"' } });
  const path = `/api/v1/matches/${id}`;
  const match = async (page) => (await page.request.get(path)).json();
  const other = await (await post(ann, "/api/v1/tables", { game: "sevens", turn_seconds: 259_200 })).json();
  for (let bots = 0; bots < 3; bots++)
    await post(ann, `/api/v1/tables/${other.code}/bots`, { level: "easy" });
  const next = await rig({ table: other.code, seed: seed(1), play_until: { offered: "play" } });

  await ann.goto("/");
  const waiting = ann.getByRole("list", { name: "Waiting for you" }).getByRole("link");
  await expect(waiting).toHaveText([/Sunday cards.*2\d hours left/, /Sevens.*\d days left/]);
  await waiting.first().click();
  await hand(ann).first().click();
  await ann.keyboard.press("x");
  const orders = ann.getByRole("dialog", { name: "Automatic moves" });
  await expect(orders.getByText("Suggested from your hand")).toBeVisible();
  await orders.getByText("Choose the cards").click();
  const { view } = await match(ben);
  const held = (await match(ann)).view.hand;
  const wanted = view.hand.find((card) => /^[2-9]/.test(card) && !held.includes(card));
  const suit = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" }[wanted[1]];
  await orders.getByRole("checkbox", { name: `${wanted[0]} of ${suit}` }).check();
  await expectAccessible(ann, { resize: false });
  await button(ann, "Save").click();
  await expect(orders).toBeHidden();
  await ann.getByRole("link", { name: "Next table" }).click();
  await expect(ann).toHaveURL(`/matches/${next}`);

  for (const move of [
    { type: "draw", from: "stock" },
    { type: "discard", card: wanted },
  ])
    await post(ben, `${path}/moves`, {
      step: (await (await ben.request.get(`${path}/turn`)).json()).step,
      move,
    });
  await expect.poll(async () => (await match(ann)).view.hand).toContain(wanted);

  await ann.goto(`/matches/${id}`);
  const recap = ann.getByRole("dialog", { name: "Since you last looked" });
  await expect(recap.getByRole("list")).toContainText(
    /Ben.? drew from the stock\..*discarded.*You bought the/s,
  );
  await expectAccessible(ann, { resize: false });
  await button(ann, "Watch it").click();
  await expect(ann.getByText("Watching what you missed.")).toBeVisible();
  await button(ann, "Skip").click();
  await expect(ann.locator("main")).toHaveAttribute("data-seq", String((await fromServer(ann)).seq));
});

test("a match earns points, and the host ends the season", async ({ page }) => {
  const code = await gather("sevens", [page], { ...BY_THE_DAY, options: { deals: 1 } });
  await rig({ table: code, seed: seed(1), play_until: { deal: 99 } });
  await page.goto(`/t/${code}`);
  await expect(page.getByRole("row", { name: "Ann" }).getByRole("cell").last()).toHaveText("1");
  await button(page, "Keep my seat").click();
  await button(page, "Make the link").click();
  await expect(page.getByLabel("Private link")).toHaveValue(/#seat=/);
  await page.keyboard.press("Escape");
  await expect(button(page, "Keep my seat")).toBeHidden();
  await expectAccessible(page);
  await button(page, "End the season").click();
  await page.getByLabel("Name of the next season").fill("Winter");
  await page.getByRole("dialog").getByRole("button", { name: "End the season" }).dblclick();
  await expect(page.getByText(/Season 1.*Champion:/)).toBeVisible();
  await button(page, "Start the rematch").click();
  await fromMenu(page, "Seasons");
  await expect(page.getByRole("heading", { name: "Winter" })).toBeVisible();
});
