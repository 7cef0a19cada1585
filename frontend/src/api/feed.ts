import { fetchFrames, fetchLog, fetchMatch } from "./matches";
import { type Source, Stream } from "./stream";
import type { Entry, Frame, Match } from "./types";

// How long the stream has to bring an entry that is known to exist.
const LATE_MS = 600;
// Further behind than this, the present is fetched and the frames between are skipped.
const LONGEST_CATCH_UP = 60;
// A match this young is shown from its deal, although the computer players have begun.
const OPENING_ENTRIES = 6;

export interface Sink extends Pick<Source, "trouble" | "closed"> {
  /** The present, with its deal's log. Frames follow on from it. */
  jump(match: Match, log: Entry[]): void;
  /** Each entry's frame, once and in order. `missed` if it happened while the connection was down. */
  frame(frame: Frame, missed: boolean): void;
  /** The match has changed with no new entry. */
  refresh(match: Match): void;
}

/** Turns an event stream that may drop, stall or skip into an unbroken line of frames. */
export class Feed {
  readonly stream: Stream;
  private seq = 0;
  /** Whether the connection has been down since the last frame. */
  private interrupted = false;

  constructor(
    private id: string,
    private sink: Sink,
  ) {
    const stream = new Stream({
      url: `/api/v1/matches/${id}/events`,
      catchUp: (signal) => this.catchUp(signal),
      trouble: sink.trouble,
      closed: () => {
        this.interrupted = this.seq > 0;
        sink.closed?.();
      },
    });
    stream.on<Frame>("frame", (frame) =>
      frame.entry.seq > this.seq + 1 ? stream.catchUp() : this.deliver(frame),
    );
    stream.on<Match>("match", (match) => (match.seq === this.seq ? this.refresh(match) : stream.catchUp()));
    stream.on<{ seq: number }>("heartbeat", ({ seq }) => seq > this.seq && stream.catchUp());
    this.stream = stream;
  }

  /** Fetches up to this entry, unless the stream brings it soon. */
  expect(seq: number) {
    const { signal } = this.stream;
    setTimeout(() => !signal.aborted && this.seq < seq && this.stream.catchUp(), LATE_MS);
  }

  private async catchUp(signal: AbortSignal) {
    const [missed, known] = [this.interrupted, this.seq];
    const match = await fetchMatch(this.id, signal);
    const behind = match.seq - this.seq;
    // A database that was restored from a backup holds less than we had seen.
    const rewound = match.seq < known;
    if (rewound || behind > (this.seq ? LONGEST_CATCH_UP : OPENING_ENTRIES)) {
      const log = await fetchLog(this.id, match.deal, signal);
      if (!signal.aborted && (rewound || match.seq > this.seq)) {
        this.seq = match.seq;
        this.sink.jump(
          match,
          log.filter(({ seq }) => seq <= match.seq),
        );
      }
    } else if (behind > 0) {
      for (const frame of await fetchFrames(this.id, { after: this.seq }, signal))
        this.deliver(frame, missed);
    }
    signal.throwIfAborted();
    this.interrupted = false;
    this.refresh(match);
    return match.status === "playing";
  }

  private deliver(frame: Frame, missed = false) {
    if (frame.entry.seq !== this.seq + 1) return;
    this.seq++;
    this.sink.frame(frame, missed);
  }

  private refresh(match: Match) {
    if (match.seq === this.seq) this.sink.refresh(match);
  }
}
