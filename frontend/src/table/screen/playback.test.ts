import { beforeEach, expect, test, vi } from "vitest";
import { settings } from "../../settings/settings";
import { Playback } from "./playback";

const BEAT = 620;
let id: string;
const solo = [{ bot: null }, { bot: "medium" }];

function frame(seq, { seat = 1, ended = 0, deal = 1, seats = solo } = {}) {
  const results = Array.from({ length: ended }, (_, place) => ({ deal: place + 1 }));
  return {
    entry: { seq, kind: "move", seat, deal },
    match: { id, seq, seat: 0, deal, results, seats, status: "playing" },
  };
}

let playback: Playback;
const shown = () => playback.get().match.seq;
const arrive = (frames, missed = false) => {
  for (const next of frames) playback.frame(next, missed);
};

beforeEach(() => {
  id = crypto.randomUUID();
  settings.update({ speed: "brisk" });
  playback = new Playback({ move: async (step) => step + 1 });
  playback.jump({ match: frame(11).match, log: [] });
});

test("frames that arrive together are shown a beat apart", () => {
  arrive([frame(12), frame(13), frame(14)]);
  expect(shown()).toBe(12);
  vi.advanceTimersByTime(BEAT);
  expect(shown()).toBe(13);
  vi.advanceTimersByTime(BEAT);
  expect(playback.get().log.map(({ seq }) => seq)).toEqual([12, 13, 14]);
});

test("missed frames are shown at once", () => {
  arrive([frame(12), frame(13), frame(14)], true);
  expect(shown()).toBe(14);
});

test("a move is pending until its own frame, which does not wait its turn", () => {
  arrive([frame(12), frame(13)]);
  playback.play([{ type: "knock" }]);
  expect([shown(), playback.get().pending.length]).toEqual([13, 1]);
  arrive([frame(14, { seat: 0 }), frame(15)]);
  expect([shown(), playback.get().pending.length]).toEqual([14, 0]);
});

test("a summary waits for a solo player, and is shown once", () => {
  arrive([frame(12, { ended: 1 }), frame(13, { ended: 1, deal: 2 })]);
  vi.advanceTimersByTime(600_000);
  expect([shown(), playback.get().summary]).toEqual([12, { deal: 1 }]);
  playback.flush();
  playback.dismiss();
  playback.jump({ match: frame(90, { ended: 1, deal: 2 }).match, log: [] });
  expect(playback.get().summary).toBeNull();
});

test("a summary closes by itself when other people are waiting", () => {
  const seats = [{ bot: null }, { bot: null }];
  arrive([frame(12, { ended: 1, seats }), frame(13, { ended: 1, deal: 2, seats })]);
  vi.advanceTimersByTime(20_000);
  expect([shown(), playback.get().summary]).toEqual([13, null]);
});

test("the last deal has a pause in place of a summary", () => {
  const last = frame(12, { ended: 1 });
  arrive([{ ...last, match: { ...last.match, status: "finished" } }], true);
  expect(playback.get()).toMatchObject({ scoring: true, summary: null });
  vi.advanceTimersByTime(BEAT);
  expect(playback.get()).toMatchObject({ scoring: false, summary: null });
});

test("a jump past the end of a deal still shows its summary", () => {
  playback.jump({ match: frame(200, { ended: 2, deal: 3 }).match, log: [] });
  expect(playback.get().summary).toEqual({ deal: 2 });
});

test("a summary is owed from the deal's end until it is closed, and a new playback can open on it", () => {
  arrive([frame(12), frame(13, { ended: 1 })]);
  expect(shown()).toBe(12);

  function reload() {
    playback = new Playback({});
    playback.jump({ match: frame(14, { ended: 1, deal: 2 }).match, log: [] });
    return playback.get().summary;
  }
  expect(reload()).toEqual({ deal: 1 });
  playback.dismiss();
  expect(reload()).toBeNull();
});

test("a change with no entry does not run ahead of playback", () => {
  arrive([frame(12), frame(13)]);
  playback.refresh({ ...frame(13).match, deadline: "soon" });
  expect(shown()).toBe(12);
  vi.advanceTimersByTime(BEAT);
  expect(playback.get().match.deadline).toBe("soon");
});

test("skipping shows the rest of the deal at once, and leaves the next deal its pace", () => {
  const next = { deal: 2, ended: 1 };
  arrive([frame(12), frame(13), frame(14, { ended: 1 }), frame(15, next), frame(16, next)]);
  playback.skipDeal();
  expect([shown(), playback.get().summary]).toEqual([14, { deal: 1 }]);
  playback.dismiss();
  expect(shown()).toBe(15);
});

test("moves are sent in turn, each for the step that the last one opened, and a refusal takes all back", async () => {
  const move = vi.fn().mockResolvedValueOnce(8).mockRejectedValueOnce(new Error("refused"));
  playback = new Playback({ move });
  playback.jump({ match: { ...frame(11).match, step: 7 }, log: [] });
  const playing = playback.play(["first", "second", "third"]);
  await playback.play(["too soon"]);
  expect(playback.get().pending).toEqual(["first", "second", "third"]);
  await expect(playing).rejects.toThrow("refused");
  expect(move.mock.calls).toEqual([
    [7, "first"],
    [8, "second"],
  ]);
  expect(playback.get().pending).toEqual([]);
});
