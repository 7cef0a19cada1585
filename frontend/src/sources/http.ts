import { api } from "../api/client";
import { fetchFrames, fetchLog, fetchMatch, justDealt, matchPath } from "../api/matches";
import { asProblem, unwrap } from "../api/problem";
import { backoff, Stream } from "../api/stream";
import type { Frame, Match, Move, Schemas } from "../api/types";
import { Store } from "../lib/store";
import type { MatchSink, MatchSource } from "../table/source";

const MOVE_TIMEOUT_MS = 8000;
// The stream has this long to bring a move's own frame, which is then fetched instead.
const LATE_FRAME_MS = 600;
// A page that is further behind than this skips to the present.
const LONGEST_CATCH_UP = 60;
// A match this young is shown from its deal, although the computer players have begun.
const OPENING_ENTRIES = 6;

/** A match on the server. It turns an event stream that may drop, stall or skip into an unbroken line of frames. */
export class HttpSource implements MatchSource {
  readonly stream: Stream;
  /** The seats that have a stream open. It is null while our own stream is down. */
  readonly connected = new Store<number[] | null>(null);
  private sink?: MatchSink;
  private seq = 0;
  /** Whether the connection has been down since the last frame. */
  private interrupted = false;

  constructor(readonly id: string) {
    const stream = new Stream({
      url: `/api/v1/matches/${id}/events`,
      catchUp: (signal) => this.catchUp(signal),
      onError: (error) => this.sink?.connection(error),
      closed: () => {
        this.interrupted = this.seq > 0;
        this.connected.set(null);
      },
    });
    stream.on<Frame>("frame", (frame) =>
      frame.entry.seq > this.seq + 1 ? stream.catchUp() : this.deliver(frame),
    );
    stream.on<Match>("match", (match) =>
      match.seq === this.seq ? this.sink?.refresh(match) : stream.catchUp(),
    );
    stream.on<{ seq: number }>("heartbeat", ({ seq }) => seq > this.seq && stream.catchUp());
    stream.on<Schemas["Presence"]>("presence", ({ seats }) => this.connected.set(seats));
    this.stream = stream;
  }

  follow(sink: MatchSink) {
    this.sink = sink;
    const stop = this.stream.start();
    return () => {
      this.sink = undefined;
      stop();
    };
  }

  /** Sends the move until it is answered. That is safe, because the server makes one move for each step. */
  async move(step: number, move: Move) {
    for (let failures = 0; ; failures++) {
      try {
        const request = {
          ...matchPath(this),
          body: { step, move },
          signal: AbortSignal.timeout(MOVE_TIMEOUT_MS),
        };
        const after = await unwrap(api.POST("/api/v1/matches/{id}/moves", request));
        if (failures && this.sink) this.stream.open();
        const { signal } = this.stream;
        setTimeout(() => !signal.aborted && this.seq < after.seq && this.stream.catchUp(), LATE_FRAME_MS);
        return after.step;
      } catch (error) {
        const problem = asProblem(error);
        // A conflict means that the match has moved on without our seeing it.
        if (problem.status === 409 && this.sink) this.stream.open();
        if (!problem.transient || !this.sink) throw problem;
        this.sink.connection(problem);
        await new Promise((resume) => setTimeout(resume, Math.max(problem.retryMs, backoff(failures))));
      }
    }
  }

  preview = (cards: string[], signal?: AbortSignal) =>
    unwrap(api.POST("/api/v1/matches/{id}/preview", { ...matchPath(this), body: { cards }, signal }));

  hint = () => unwrap(api.GET("/api/v1/matches/{id}/hint", matchPath(this)));

  private async catchUp(signal: AbortSignal) {
    // A new match is shown from its deal, so its frames alone will do, which saves a round trip.
    if (justDealt.delete(this.id)) {
      for (const frame of await fetchFrames(this.id, { after: 0 }, signal)) this.deliver(frame);
      return true;
    }
    const [missed, known] = [this.interrupted, this.seq];
    const match = await fetchMatch(this.id, signal);
    const behind = match.seq - this.seq;
    // A database that was restored from a backup holds less than we had seen.
    const rewound = match.seq < known;
    if (rewound || behind > (this.seq ? LONGEST_CATCH_UP : OPENING_ENTRIES)) {
      const log = await fetchLog(this.id, match.deal, signal);
      if (!signal.aborted && (rewound || match.seq > this.seq)) {
        this.seq = match.seq;
        this.sink?.jump({ match, log: log.filter(({ seq }) => seq <= match.seq) });
      }
    } else if (behind > 0) {
      for (const frame of await fetchFrames(this.id, { after: this.seq }, signal))
        this.deliver(frame, missed);
    }
    signal.throwIfAborted();
    this.interrupted = false;
    if (match.seq === this.seq) this.sink?.refresh(match);
    return match.status === "playing";
  }

  private deliver(frame: Frame, missed = false) {
    if (!this.sink || frame.entry.seq !== this.seq + 1) return;
    this.seq++;
    this.sink.frame(frame, missed);
  }
}
