import { expect, test } from "vitest";
import { Playback } from "../../table/screen/playback";
import { interimView } from "./motion";

test("neither the pile's taker nor the deal's end shows until the challenge has been seen", () => {
  const open = {
    deal: 1,
    seq: 5,
    seat: 0,
    seats: [],
    results: [],
    view: { claim: { seat: 1 }, pile_size: 9 },
  };
  const settled = { ...open, results: [{ deal: 1 }], view: { claim: null, pile_size: 0 } };
  const playback = new Playback({});
  playback.game = { interimView, cue: () => [0] };
  playback.jump({ match: open, log: [] });
  const shown = ["move", "challenge", "pile_taken"].map((kind, place) => {
    const seq = 6 + place;
    playback.frame({ entry: { seq, kind, seat: 2 }, match: { ...settled, seq } }, false);
    const { match, summary } = playback.get();
    return [match.seq, match.view.pile_size, !!summary];
  });
  expect(shown).toEqual([
    [6, 9, false],
    [7, 9, false],
    [8, 0, true],
  ]);
});
