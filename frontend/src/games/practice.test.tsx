import { cleanup, render } from "@testing-library/react";
import { expect, test } from "vitest";
import { inApp, sitDown, wait } from "../../fixtures/table";
import { StudyTable } from "../table/screen/StudyTable";
import { fixedSource } from "../table/source";
import { useGame } from "./registry";

function Practice({ match }) {
  const source = fixedSource({ match, log: [] }, { move: async (step) => step });
  return <StudyTable game={useGame(match.game)} source={source} />;
}

test("practice at an earlier position marks no card as new", async () => {
  const { frames } = await sitDown("sevens", (_move, { view }) => view.hand.length < 8);
  cleanup();
  const { match } = frames.find(({ match }) => match.legal_moves.length);
  render(inApp(<Practice match={match} />));
  await wait();
  expect(document.querySelectorAll(".hand-card")).toHaveLength(match.view.hand.length);
  expect(document.querySelectorAll("[data-fresh]")).toHaveLength(0);
});
