import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { button, inApp, press } from "../../../fixtures/table";
import { gameNamed } from "../../games/registry";
import { settings } from "../../settings/settings";
import { LessonOffer } from "./LessonOffer";

function isOffered({ match = {}, moves = [], chosen = {} } = {}) {
  settings.update(chosen);
  const log = moves.map((type) => ({ kind: "move", seat: 0, move: { type } }));
  const first = { kind: "solo", status: "playing", deal: 1, seq: 1, seat: 0, ...match };
  const { container } = render(inApp(<LessonOffer game={gameNamed("durak")} match={first} log={log} />));
  return container.textContent.includes("New to Durak?");
}

test.each([
  [true, {}],
  [true, { match: { kind: "daily" } }],
  [true, { moves: ["pass", "pass", "pass", "attack"] }],
  [true, { chosen: { tipsSeen: ["sevens/play"] } }],
  [false, { moves: ["attack", "defend", "take"] }],
  [false, { match: { kind: "table" } }],
  [false, { match: { rated: true } }],
  [false, { match: { deal: 2 } }],
  [false, { match: { seq: 85 } }],
  [false, { chosen: { tipsSeen: ["durak/attack"] } }],
  [false, { chosen: { tips: false } }],
])("the offer is %s for %j", (offered, scene) => expect(isOffered(scene)).toBe(offered));

test("an offer that is declined is not made again", async () => {
  isOffered();
  await press(button("No lesson, thanks"));
  expect([screen.queryByText("New to Durak?"), isOffered()]).toEqual([null, false]);
});
