import { fetchFrames, fetchLog, fetchMatch } from "./matches";
import { asProblem, type Problem } from "./problem";
import type { Entry, Frame, Match } from "./types";

// The server sends a heartbeat every ten seconds.
export const SILENCE_MS = 25_000;
// How long the stream has to bring an entry that is known to exist.
const LATE_MS = 600;
// Further behind than this, the present is fetched and the frames between are skipped.
const LONGEST_CATCH_UP = 60;
// A match this young is shown from its deal, although the computer players have begun.
const OPENING_ENTRIES = 6;

export const backoff = (failures: number) => Math.min(500 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);

export interface Sink {
  /** The present, with its deal's log. Frames follow on from it. */
  jump(match: Match, log: Entry[]): void;
  /** Each entry's frame, once and in order. `missed` if it happened while the connection was down. */
  frame(frame: Frame, missed: boolean): void;
  /** The match has changed with no new entry. */
  refresh(match: Match): void;
  /** Null while connected. It keeps trying for as long as the problem is a passing one. */
  trouble(problem: Problem | null): void;
}

/** Turns an event stream that may drop, stall or skip into an unbroken line of frames. */
export class Feed {
  private seq = 0;
  private source?: EventSource;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  /** Aborted when the connection is replaced or closed, which voids all that was on its way. */
  private attempt = new AbortController();
  private listeners = new Set<{ name: string; listener: (event: MessageEvent) => void }>();

  constructor(
    private id: string,
    private sink: Sink,
  ) {}

  /** Connects, or connects afresh. */
  async open() {
    this.close();
    this.attempt = new AbortController();
    this.reopenIn(SILENCE_MS);
    if (await this.catchUp(this.seq > 0)) this.listen();
  }

  close() {
    this.attempt.abort();
    this.source?.close();
    clearTimeout(this.timer);
  }

  /** Fetches up to this entry, unless the stream brings it soon. */
  expect(seq: number) {
    const { signal } = this.attempt;
    setTimeout(() => !signal.aborted && this.seq < seq && this.catchUp(), LATE_MS);
  }

  /** Hears one of the stream's passing events, across reconnections. Returns the way to stop. */
  on<T>(name: string, hear: (data: T) => void) {
    const entry = { name, listener: (event: MessageEvent) => hear(JSON.parse(event.data)) };
    this.listeners.add(entry);
    this.source?.addEventListener(name, entry.listener);
    return () => {
      this.listeners.delete(entry);
      this.source?.removeEventListener(name, entry.listener);
    };
  }

  private listen() {
    const source = new EventSource(`/api/v1/matches/${this.id}/events`);
    this.source = source;
    const hear = <T>(name: string, then: (data: T) => void) =>
      source.addEventListener(name, (event) => {
        this.failures = 0;
        this.reopenIn(SILENCE_MS);
        this.sink.trouble(null);
        then(JSON.parse(event.data));
      });
    hear<Frame>("frame", (frame) => (frame.entry.seq > this.seq + 1 ? this.catchUp() : this.deliver(frame)));
    hear<Match>("match", (match) => (match.seq > this.seq ? this.catchUp() : this.refresh(match)));
    hear<{ seq: number }>("heartbeat", ({ seq }) => seq > this.seq && this.catchUp());
    for (const { name, listener } of this.listeners) source.addEventListener(name, listener);
    // The browser's own retry gives up for good on an error status, as from a proxy during a restart.
    source.addEventListener("error", () => {
      source.close();
      this.reopenIn(backoff(this.failures++));
    });
  }

  /** Answers whether there is more to listen for. */
  private async catchUp(missed = false) {
    const { signal } = this.attempt;
    try {
      const match = await fetchMatch(this.id, signal);
      const behind = match.seq - this.seq;
      if (behind > (this.seq ? LONGEST_CATCH_UP : OPENING_ENTRIES)) {
        const log = await fetchLog(this.id, match.deal, signal);
        if (!signal.aborted && match.seq > this.seq) {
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
      if (signal.aborted) return false;
      this.refresh(match);
      this.sink.trouble(null);
      if (match.status !== "playing") this.close();
      return !signal.aborted;
    } catch (error) {
      if (signal.aborted) return false;
      const problem = asProblem(error);
      this.close();
      this.sink.trouble(problem);
      if (problem.passing) this.reopenIn(backoff(this.failures++));
      return false;
    }
  }

  private deliver(frame: Frame, missed = false) {
    if (frame.entry.seq !== this.seq + 1) return;
    this.seq++;
    this.sink.frame(frame, missed);
  }

  private refresh(match: Match) {
    if (match.seq === this.seq) this.sink.refresh(match);
  }

  private reopenIn(ms: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.open(), ms);
  }
}
