import { render, screen } from "@testing-library/react";
import { act } from "react";
import { expect, test, vi } from "vitest";
import { framesOf, inApp, text } from "../../../../fixtures/table";
import { api } from "../../../api/client";
import { gameNamed } from "../../../games/registry";
import { settings } from "../../../settings/settings";
import { roundAccuracy, roundCost } from "../notes";
import { LuckAndSkill } from "./LuckAndSkill";
import { Overview } from "./Overview";

const play = (card: string) => ({ type: "play", card });
const note = (seq: number, facts: object) => ({
  seq,
  move: play("7H"),
  better: null,
  reason: { code: "not_proven", params: {} },
  mistake: false,
  cost: 0,
  ratings: [{ move: play("8D") }, { move: play("7H") }],
  hinted: false,
  ...facts,
});
const reviewOf = (deal: object, facts = {}) => ({
  seat: 0,
  moves: 9,
  own_moves: 9,
  accuracy: 81.4,
  accuracy_pending: false,
  hints: 0,
  deals: [{ deal: 1, notes: [], dealt: null, played: null, ...deal }],
  ...facts,
});

async function show(Part, name: string, props: object, changes = {}) {
  // The page's header asks who is signed in, which these tests leave unanswered.
  vi.spyOn(api, "GET").mockReturnValue(new Promise(() => {}));
  await gameNamed(name).load();
  const match = { ...framesOf(name).at(-1).match, ...changes };
  await act(async () => render(inApp(<Part match={match} {...props} />)));
}

test("a cost keeps the digits that matter, and only flawless play shows as 100", () => {
  expect([0, 0.002, 0.014, 0.256, 1.26, 12.04].map(roundCost)).toEqual([0, 0.01, 0.01, 0.26, 1.3, 12]);
  expect([0, 69.5, 99.9, 100].map(roundAccuracy)).toEqual([0, 70, 99, 100]);
});

test("a cost that play-outs have not confirmed is shown, and is not called a mistake", async () => {
  const review = reviewOf({ notes: [note(3, { hinted: true }), note(7, { cost: 4.2 })] }, { hints: 1 });
  await show(Overview, "sevens", { review });
  expect(text(".review-accuracy")).toMatch(/^Accuracy 81 1 hint.+No clear mistakes$/);
  expect(text(".review-costliest")).toMatch(/Cost about 4.2 chips.+Best: Play the 8 of diamonds/);
  expect(text(".review-choices")).toMatch(/Hinted.*No cost.+Cost 4.2/);
  expect(screen.queryByText("Mistake")).toBeNull();
});

test("a review from before prices lists its mistakes, while its accuracy is worked out", async () => {
  const old = { cost: null, ratings: [] };
  const notes = [note(3, old), note(7, { ...old, mistake: true, better: play("6S") })];
  await show(Overview, "sevens", { review: reviewOf({ notes }, { accuracy: null, accuracy_pending: true }) });
  expect(text(".review-accuracy")).toMatch(/^Accuracy ….+1 mistake$/);
  expect(text(".review-costliest")).toMatch(/Best: Play the 6 of spades\..+ Mistake $/);
  expect(text(".review-choices")).not.toMatch(/cost/i);
});

test("with the answers hidden, no price is shown while the mistakes are being checked", async () => {
  settings.update({ hideAnswers: true });
  const review = reviewOf({ notes: [note(7, { cost: 4.2 })] });
  await show(Overview, "sevens", { review, progress: { deals_done: 0, deals: 1 } });
  expect(text("main")).toContain("Your mistakes will be here in a moment.");
  expect(text("main")).not.toMatch(/8 of diamonds|Cost \d/);
  act(() => settings.update({ hideAnswers: false }));
});

test("where the lowest score wins, scoring under the others is a lead", async () => {
  const results = [{ deal: 1, scores: [2, 5, 8] }];
  await show(
    LuckAndSkill,
    "cheat",
    { review: reviewOf({ dealt: 1.5, played: -1 }) },
    { results, seats: [{}, {}, {}] },
  );
  const numbers = [...document.querySelectorAll(".number")].map((cell) => cell.textContent);
  expect(numbers).toEqual(["+1.5", "−1.0", "+4.0", "+4.5"]);
});
