import { expect, test } from "vitest";
import { button, card, framesOf, press, sitDown, text, wait } from "../../fixtures/table";
import { settings } from "../settings/settings";
import { matchToShow } from "../table/game";
import { ui as president } from "./president/ui";
import { skipNotice } from "./president/words";

const is = (wanted: string) => (move) => move.type === wanted;
const prompt = () => text(".prompt");

test("Durak: the second neighbour is marked, and a player who is none is told why they are not asked", async () => {
  await sitDown("durak-neighbours", is("attack"), (match) => {
    Object.assign(match.view, { attacker: 1, defender: 2, throwers: [1, 3], turn: 1 });
    Object.assign(match, { to_act: [1], legal_moves: [] });
  });
  expect(prompt()).toContain("Only the defender's neighbours throw in.");
  expect(text("main").match(/Throws/g)).toHaveLength(1);
});

test("President: the question offers a match, and says what it does", async () => {
  await sitDown("president-skips", is("play"));
  expect(prompt()).toMatch(/^Match or beat .*Matching skips the next player/);
});

test("President: a skip that wins the trick is seen before the trick is cleared", () => {
  const frames = framesOf("president-skips");
  const place = frames.findIndex(({ entry }) => entry.kind === "skipped");
  const cleared = ({ entry, match }) => ({
    entry,
    match: { ...match, view: { ...match.view, trick: [], top: [], skipped: null } },
  });
  const shown = frames
    .slice(place - 1, place + 1)
    .reduce((before, frame) => matchToShow(president, before, cleared(frame)), frames[place - 2].match);
  expect([shown.view.top, shown.view.skipped]).toEqual([frames[place].match.view.top, 0]);
  expect(skipNotice(shown)).toContain("matched the rank, so you are skipped.");
});

test("Macao: without stacking, the question offers only what is allowed", async () => {
  await sitDown("macao-drawn", (_, { view }) => view.penalty > 0);
  expect(prompt()).toContain("Play a 4, or draw 2.");
});

test("Macao: a forced keep is automatic against computers", async () => {
  settings.update({ forcedMoves: true });
  const source = await sitDown("macao-drawn", is("keep"));
  await wait(5000);
  expect(source.sent[0]).toEqual({ type: "keep" });
});

test("Macao: a drawn card that does not fit is kept by a press", async () => {
  const source = await sitDown("macao-drawn", is("keep"));
  await wait(5000);
  expect(source.sent).toEqual([]);
  expect(prompt()).toMatch(/^You drew the .*It does not fit, so keep it/);
  await press(button("Keep"));
  expect(source.sent[0]).toEqual({ type: "keep" });
});

test("Macao: the automatic call waits until the drawn card is played", async () => {
  settings.update({ automatic: { "macao/call": true } });
  const source = await sitDown("macao-drawn", ({ type }, { view }) => type === "call" && view.has_drawn);
  const { drawn } = source.match.view;
  await wait(5000);
  expect(source.sent).toEqual([]);
  await press(card(drawn));
  await wait(1);
  expect(source.sent).toEqual([{ type: "call" }, { type: "play", cards: [drawn] }]);
});
