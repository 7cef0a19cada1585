import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { button, card, isSelected, press, sitDown, text, wait } from "../../fixtures/table";
import { Problem } from "../api/problem";
import { settings } from "../settings/settings";

const question = () => text(".prompt-question");
const is = (wanted: string) => (move) => move.type === wanted;

async function askForHint(source, move, code) {
  source.hint.mockResolvedValue({ step: source.match.step, move, reason: { code, params: { card: "9C" } } });
  await press(button("Hint"));
  await wait(1);
}

test("Sevens: a summary gives the pot that was on the table", async () => {
  const source = await sitDown("sevens", ({ card }, { deal }) => deal === 1 && card === "3C");
  await press(card("3C"));
  const knocks = source.frames.filter(({ entry }) => entry.deal === 1 && entry.move?.type === "knock");
  expect(text(".deal-summary")).toContain(`Pot ${4 + knocks.length} +`);
});

test("Liverpool: the question stays beside a tip, a selection and a hint", async () => {
  const source = await sitDown("liverpool", is("buy"));
  expect(question()).toMatch(/^Buy the .*It comes with a penalty card/);
  expect(screen.getByRole("note", { name: "Tip" })).toBeTruthy();
  expect(button("Buy").className).not.toContain("primary");
  for (const code of ["4C", "9C"]) await press(card(code));
  await press(button("Buy"));
  await wait(1);
  expect(question()).toMatch(/^Your turn · Draw from the stock.*2 cards short/);
  await press(button("Clear the selection"));
  await askForHint(source, source.next, "not_needed");
  expect(text(".hint-line")).toMatch(/\. The 9 of clubs brings you no nearer the contract\.$/);
  expect(question()).toMatch(/^Your turn · Draw from the stock/);
});

test("Liverpool: with nothing to lay down, the question is what to discard", async () => {
  await sitDown("liverpool", is("discard"));
  expect(question()).toContain("Select a card, then press Discard.");
  expect(screen.getByRole("note", { name: "Tip" })).toBeTruthy();
});

test("Cheat: selecting a hinted bluff keeps the hint, and offers its rank", async () => {
  const source = await sitDown(
    "cheat",
    (move, { view }) => move.type === "claim" && view.ranks.length === 13,
  );
  const held = source.match.view.hand.find((code) => code[0] !== "9");
  await press(card(held));
  await askForHint(source, { type: "claim", rank: "9", cards: [held] }, "must_lie");
  expect(text(".hint-line")).toContain("claim the rank 9");
  expect(button("Claim one 9")).toBeTruthy();
  expect(question()).toContain("That is a bluff.");
});

test("Durak: a card that can only transfer looks different, and transfers only by the button", async () => {
  const source = await sitDown("durak", is("transfer"), (match) => {
    match.legal_moves = match.legal_moves.filter(({ type }) => type !== "defend");
  });
  const move = source.next;
  expect(text(".action-bar .plate")).toContain("Defends");
  expect(card(move.card).getAttribute("aria-label")).toContain("can transfer");
  expect(card(move.card).dataset.lit).toBeUndefined();
  await press(card(move.card));
  expect([question().includes("Press Transfer"), source.sent]).toEqual([true, []]);
  await press(button("Transfer"));
  expect(source.sent[0]).toEqual(move);
});

test("President: a player who is out is told so, and can skip to the scores", async () => {
  settings.update({ speed: "brisk" });
  await sitDown("president", ({ cards }, { deal, view }) => deal === 2 && view.hand.length === 1 && !!cards);
  await press(document.querySelector(".hand-card"));
  await press(button("Play 1"));
  expect(question()).toContain("You are out");
  expect(document.querySelector("dialog")).toBeNull();
  await press(button("Skip to the scores"));
  expect(text(".prompt")).toBe("You are the new President");
});

test("Macao: a seven as the last card is played with no suit to name", async () => {
  const source = await sitDown(
    "macao",
    ({ suit }) => !!suit,
    (match) => {
      match.view.hand = ["7D"];
    },
  );
  await press(card("7D"));
  expect(source.sent).toEqual([{ type: "play", cards: ["7D"], suit: "D" }]);
});

test("Macao: a refusal says why, and keeps the selection", async () => {
  const source = await sitDown("macao", ({ cards }) => cards?.length > 1);
  const [first] = source.next.cards;
  source.move.mockRejectedValueOnce(new Problem(422, "too_soon_to_call"));
  await press(card(first));
  await press(button("Macao!"));
  expect(text(".toast")).toContain("Not yet. Call Macao");
  expect([isSelected(card(first)), isSelected(button("Macao!"))]).toEqual([true, false]);
});

test("Macao: a player who forgot to call is told why five cards came, beside a hint", async () => {
  const source = await sitDown("macao-forgotten", (_, { view }) => view.hand.length === 2);
  await press(card(source.next.cards[0]));
  expect(document.querySelectorAll(".hand-card")).toHaveLength(6);
  await askForHint(source, source.next, "only_card");
  expect(text(".prompt")).toMatch(
    /^Your turn.*only card of yours that fits.*Last turn you forgot to call Macao/,
  );
});

test.each([
  ["solo", true],
  ["device", true],
  ["daily", false],
])("Macao: against Easy in a %s match, the call is automatic at first: %s", async (kind, automatic) => {
  const source = await sitDown("macao", is("call"), (match) => {
    Object.assign(match, { kind, seats: match.seats.map((seat) => ({ ...seat, bot: seat.bot && "easy" })) });
  });
  await wait(5000);
  expect(source.sent.length > 0).toBe(automatic);
});
