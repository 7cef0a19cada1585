import { expect, test, vi } from "vitest";
import { framesOf } from "../../fixtures/table";
import { api } from "../api/client";
import { ReplaySource } from "./replay";

function replay() {
  const all = framesOf("sevens").map((frame) => ({ ...frame, hands: [frame.match.view.hand] }));
  const ofDeal = (wanted) => all.filter(({ entry }) => entry.deal === wanted);
  // The second deal is slow to load.
  vi.spyOn(api, "GET").mockImplementation(async (_, { params: { query } }) => {
    await new Promise((resume) => setTimeout(resume, query.deal === 2 ? 1000 : 0));
    return { data: { results: ofDeal(query.deal) }, response: { ok: true } };
  });
  const source = new ReplaySource({}, all.at(-1).match, { frames: ofDeal(1), index: 0 });
  const jump = vi.fn();
  source.follow({ jump });
  return { source, all, ofDeal, shown: () => jump.mock.lastCall[0] };
}

test("seeking sends that frame's match and hands, with the log so far", () => {
  const { source, all, shown } = replay();
  source.seek(5);
  expect([shown().match.view, shown().hands]).toEqual([all[5].match.view, all[5].hands]);
  expect(shown().log.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a slow deal does not replace one that was chosen after it", async () => {
  const { source, ofDeal, shown } = replay();
  source.openDeal(2, "start");
  source.openDeal(1, "end");
  await vi.advanceTimersByTimeAsync(2000);
  expect(shown().match.seq).toBe(ofDeal(1).at(-1).entry.seq);
  await source.openDeal(2, "start");
  expect(shown().log).toEqual([ofDeal(2)[0].entry]);
});
