import { act, render, screen, within } from "@testing-library/react";
import { Suspense } from "react";
import { describe, expect, test } from "vitest";
import { CONTROLS } from "../../../fixtures/controls";
import { button, card, inApp, press, text, wait } from "../../../fixtures/table";
import { cardLabel } from "../../cards/pack";
import { gameNamed, games } from "../../games/registry";
import { stripMarks } from "../../lib/text";
import { settings } from "../../settings/settings";
import { isLearners, LessonSource } from "../../sources/lesson";
import LessonTable from "./LessonTable";
import { isNewTo, loadLesson, withCards } from "./lessons";

const shown = () => text(".lesson [data-shown]");
const plain = (words) => stripMarks(withCards(words, cardLabel)).replaceAll("\uFE0E", "");

/** The part's decisions, each with the match that the learner sees and the move to make. */
const decisionsOf = ({ match, frames }) =>
  frames.flatMap(({ entry }, place) =>
    isLearners(entry) ? { match: frames[place - 1]?.match ?? match, move: entry.move } : [],
  );

async function open(game, part = 1) {
  history.replaceState(null, "", `/?part=${part}`);
  const [lesson] = await Promise.all([loadLesson(game), gameNamed(game).load()]);
  const table = <LessonTable game={game} back="/" ending={<button type="button">The end</button>} />;
  await act(async () => render(inApp(<Suspense>{table}</Suspense>)));
  await wait(1);
  return lesson;
}

describe.each(games.map(({ name }) => name))("%s", (game) => {
  test("the learner makes every move by the controls, with no request, tip or automatic move", async () => {
    settings.update({ forcedMoves: true });
    const { played, words } = await open(game);
    expect(Object.keys(words())).toEqual(played.parts.map(({ name }) => name));
    for (const part of played.parts) {
      const { steps, outcome } = words()[part.name];
      expect(decisionsOf(part)).toHaveLength(steps.length);
      for (const [step, { move }] of decisionsOf(part).entries()) {
        await wait(5000);
        expect([shown(), screen.queryByRole("note")]).toEqual([plain(steps[step].ask), null]);
        await CONTROLS[game](move);
      }
      const summary = document.querySelector("dialog");
      if (summary) await press(within(summary).getByRole("button", { name: "Continue" }));
      expect([shown(), document.querySelector(".prompt[data-lit]")]).toEqual([plain(outcome), null]);
      await press(button(part === played.parts.at(-1) ? "The end" : "Continue"));
    }
    expect(isNewTo(game, settings.get())).toBe(false);
  });

  test("every other legal move is refused with a reason, and the words name only cards that can be seen", async () => {
    const { played, words } = await loadLesson(game);
    for (const part of played.parts) {
      const [source, { steps, outcome }] = [new LessonSource(part), words()[part.name]];
      source.follow({ jump() {}, frame() {} });
      await wait();
      const unseen = (said, seen) =>
        [...said.matchAll(/\[(\w\w)\]/g)].filter(([, code]) => !JSON.stringify(seen).includes(`"${code}"`));
      for (const [step, { match, move }] of decisionsOf(part).entries()) {
        const { ask, whyNot } = steps[step];
        const wrong = match.legal_moves.filter((other) => JSON.stringify(other) !== JSON.stringify(move));
        expect(unseen([ask, ...wrong.map((other) => whyNot(other))].join(), match.view)).toEqual([]);
        for (const other of wrong)
          await expect(source.move(match.step, other)).rejects.toHaveProperty("code", "not_taught");
        await source.move(match.step, move);
      }
      expect(unseen(outcome, part.frames)).toEqual([]);
    }
  });
});

test("a wrong try is told why, costs nothing, and is forgotten after the right move", async () => {
  await open("durak");
  const ask = shown();
  await press(card("7D"));
  expect(text(".toast")).toMatch(/^The 7 of diamonds does not beat that/);
  await press(card("7S"));
  expect(text(".toast")).toMatch(/^That would beat it too/);
  expect([shown(), document.querySelectorAll(".hand-card").length]).toEqual([ask, 6]);

  await press(button(/^Hint/));
  await wait(1);
  expect(text(".hint-line")).toContain("10");
  await press(card("TD"));
  expect([shown(), text(".toast")]).toEqual([expect.stringMatching(/^Beaten/), ""]);
});

test("any selection in Liverpool gets the rules' own verdict, in any order", async () => {
  await open("liverpool", 3);
  await press(button(/^Take/));
  for (const code of ["JK", "9H", "9C", "5S", "5D"]) await press(card(code));
  await wait(1);
  expect(text(".prompt")).toContain("1 card short.");
  await press(card("5H"));
  await wait(1);
  expect(text(".prompt")).toContain("Contract met");
});

test.each(["0", "9", "x", "1.5"])("part %s is the first", async (part) => {
  await open("sevens", part);
  expect(text(".lesson h2")).toBe("The aim 1 of 5");
});
