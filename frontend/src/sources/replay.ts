import { queryOptions } from "@tanstack/react-query";
import { api } from "../api/client";
import { fetchFrames, fetchMatch } from "../api/matches";
import { unwrap } from "../api/problem";
import { queryClient } from "../api/queries";
import type { Frame, Match } from "../api/types";
import { Store } from "../lib/store";
import { type GameUI, matchToShow } from "../table/game";
import { withNamesAt } from "../table/seats";
import type { MatchSink, MatchSource, Position } from "../table/source";

/** One deal's frames, and the place of the one that is shown. */
export interface Moment {
  frames: Frame[];
  index: number;
}

const dealQuery = (id: string, deal: number) =>
  queryOptions({
    queryKey: ["replay", id, deal],
    queryFn: () => fetchFrames(id, { deal, reveal: true }),
    staleTime: Infinity,
  });

async function dealAt(id: string, seq: number) {
  const params = { path: { id }, query: { after: seq - 1, limit: 1 } };
  return (await unwrap(api.GET("/api/v1/matches/{id}/log", { params }))).results[0]?.deal ?? 1;
}

/** Fetches the finished match, and the frame of the entry `seq`, or else the first frame. */
export const openingQuery = (id: string, seq: number) =>
  queryOptions({
    queryKey: ["replay", id, "from", seq],
    async queryFn() {
      const match = await fetchMatch(id);
      const deal = Number.isInteger(seq) && seq > 1 && seq <= match.seq ? await dealAt(id, seq) : 1;
      const frames = await queryClient.fetchQuery(dealQuery(id, deal));
      const index = frames.findIndex(({ entry }) => entry.seq === seq);
      return { match, moment: { frames, index: Math.max(index, 0) } };
    },
    staleTime: Infinity,
    gcTime: 0,
  });

/** A finished match, with every hand showing. It stays at one frame until it is told to go to another. */
export class ReplaySource extends Store<Moment & Position> implements MatchSource {
  private lastRequest = 0;

  constructor(
    private game: GameUI,
    readonly finished: Match,
    opening: Moment,
  ) {
    super(positionAt(game, finished, opening));
  }

  follow(sink: MatchSink) {
    const show = () => {
      sink.jump(this.get());
      const next = this.get().match.deal + 1;
      if (next <= this.finished.deal) queryClient.prefetchQuery(dealQuery(this.finished.id, next));
    };
    show();
    return this.subscribe(show);
  }

  seek(index: number, frames = this.get().frames) {
    this.set(positionAt(this.game, this.finished, { frames, index }));
  }

  async openDeal(deal: number, at: "start" | "end") {
    const request = ++this.lastRequest;
    const frames = await queryClient.fetchQuery(dealQuery(this.finished.id, deal));
    // A deal that is slow to load must not replace one that was chosen after it.
    if (request === this.lastRequest) this.seek(at === "start" ? 0 : frames.length - 1, frames);
  }
}

function positionAt(game: GameUI, { seats }: Match, { frames, index }: Moment) {
  const shown = frames.slice(0, index + 1);
  const then = shown.reduce<Match | null>((before, frame) => matchToShow(game, before, frame), null) as Match;
  // An interim view has no hands of its own, so it takes those of the last frame with as many cards.
  const dealt = shown.findLast(({ match }) => match.view.hand_sizes.join() === then.view.hand_sizes.join());
  const [log, hands] = [shown.map(({ entry }) => entry), (dealt ?? shown.at(-1))?.hands];
  return { frames, index, match: withNamesAt({ ...then, seats }, then.seq), log, hands };
}
