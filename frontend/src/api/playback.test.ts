import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback";

const BEAT = 500;
const solo = [{ bot: null }, { bot: "medium" }];

function frame(seq, { seat = 1, ended = 0, deal = 1, seats = solo } = {}) {
  const results = Array.from({ length: ended }, (_, place) => ({ deal: place + 1 }));
  return {
    entry: { seq, kind: "move", seat, deal },
    match: { seq, seat: 0, deal, results, seats, status: "playing" },
  };
}

let playback: Playback;
const shown = () => playback.get().match.seq;
const arrive = (frames, missed = false) => {
  for (const next of frames) playback.frame(next, missed);
};

beforeEach(() => {
  vi.useFakeTimers();
  playback = new Playback(() => BEAT);
  playback.jump(frame(1).match, []);
});
afterEach(() => vi.useRealTimers());

test("frames that arrive together are shown a beat apart", () => {
  arrive([frame(2), frame(3), frame(4)]);
  expect(shown()).toBe(2);
  vi.advanceTimersByTime(BEAT);
  expect(shown()).toBe(3);
  vi.advanceTimersByTime(BEAT);
  expect(playback.get().log.map(({ seq }) => seq)).toEqual([2, 3, 4]);
});

test("missed frames are shown at once", () => {
  arrive([frame(2), frame(3), frame(4)], true);
  expect(shown()).toBe(4);
});

test("a move is pending until its own frame, which does not wait its turn", () => {
  arrive([frame(2), frame(3)]);
  playback.setPending([{ type: "knock" }]);
  expect([shown(), playback.get().pending.length]).toEqual([3, 1]);
  arrive([frame(4, { seat: 0 }), frame(5)]);
  expect([shown(), playback.get().pending.length]).toEqual([4, 0]);
});

test("a summary waits for a solo player, and is shown once", () => {
  arrive([frame(2, { ended: 1 }), frame(3, { ended: 1, deal: 2 })]);
  vi.advanceTimersByTime(600_000);
  expect([shown(), playback.get().summary]).toEqual([2, { deal: 1 }]);
  playback.hurry();
  playback.dismiss();
  playback.jump(frame(90, { ended: 1, deal: 2 }).match, []);
  expect(playback.get().summary).toBeNull();
});

test("a summary closes by itself when other people are waiting", () => {
  const seats = [{ bot: null }, { bot: null }];
  arrive([frame(2, { ended: 1, seats }), frame(3, { ended: 1, deal: 2, seats })]);
  vi.advanceTimersByTime(20_000);
  expect([shown(), playback.get().summary]).toEqual([3, null]);
});

test("a jump past the end of a deal still shows its summary", () => {
  playback.jump(frame(200, { ended: 2, deal: 3 }).match, []);
  expect(playback.get().summary).toEqual({ deal: 2 });
});

test("a summary is owed from the deal's end until it is closed, and a new playback can open on it", () => {
  arrive([frame(2), frame(3, { ended: 1 })]);
  expect([shown(), playback.owesSummary]).toEqual([2, true]);

  playback = new Playback(() => BEAT, true);
  playback.jump(frame(4, { ended: 1, deal: 2 }).match, []);
  expect(playback.get().summary).toEqual({ deal: 1 });
  playback.dismiss();
  expect(playback.owesSummary).toBe(false);
});

test("a change with no entry does not run ahead of playback", () => {
  arrive([frame(2), frame(3)]);
  playback.refresh({ ...frame(3).match, deadline: "soon" });
  expect(shown()).toBe(2);
  vi.advanceTimersByTime(BEAT);
  expect(playback.get().match.deadline).toBe("soon");
});

test("skipping shows the rest of the deal at once, and leaves the next deal its pace", () => {
  const next = { deal: 2, ended: 1 };
  arrive([frame(2), frame(3), frame(4, { ended: 1 }), frame(5, next), frame(6, next)]);
  playback.skipDeal();
  expect([shown(), playback.get().summary]).toEqual([4, { deal: 1 }]);
  playback.dismiss();
  expect(shown()).toBe(5);
});
