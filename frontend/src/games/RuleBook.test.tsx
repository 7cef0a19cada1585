import books from "virtual:rule-books";
import { act, render, screen } from "@testing-library/react";
import { Suspense } from "react";
import { expect, test } from "vitest";
import { inApp, text } from "../../fixtures/table";
import { RuleBook } from "../table/screen/RuleBook";
import { games } from "./registry";

test.each(games)("$name's book names each option as the chooser does, and shows no code", async (game) => {
  await books[`${game.name}/en`]();
  await act(async () =>
    render(
      inApp(
        <Suspense>
          <RuleBook game={game} />
        </Suspense>,
      ),
    ),
  );
  const terms = screen.getAllByRole("term").map(({ textContent }) => textContent);
  expect(terms.toSorted()).toEqual(
    game
      .options()
      .map(({ label }) => label)
      .toSorted(),
  );
  expect(text(".rule-book")).toMatch(/total wins|biggest stack/);
  expect(text(".rule-book dl")).not.toMatch(/\b(true|false|null)\b/);
  expect(text(".rule-book")).not.toMatch(/[_`*|]|&\w+;|&#/);
});
