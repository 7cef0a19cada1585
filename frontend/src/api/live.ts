import { SavedStore, Store } from "../lib/store";
import { Feed } from "./feed";
import { sendMove } from "./matches";
import { Playback, type Stage } from "./playback";
import { asProblem, type Problem } from "./problem";
import { backoff } from "./stream";
import type { Frame, Move, Schemas } from "./types";

const ANSWER_MS = 8000;
const MATCHES_REMEMBERED = 12;

/** The matches with a summary still to be read, which a reload must not skip. */
const unread = new SavedStore("unread", { matches: [] as string[] });

/** One match, kept live: frames come in through the feed and playback, and moves go out. */
export class LiveMatch {
  readonly playback: Playback;
  readonly feed: Feed;
  /** Why the table is out of touch with the server, or null. */
  readonly trouble = new Store<Problem | null>(null);
  /** The seats that have a stream open, or null while we have none to hear it by. */
  readonly connected = new Store<number[] | null>(null);
  private running = new AbortController();
  private nextStep = Promise.resolve(0);

  constructor(
    readonly id: string,
    pause: (frame: Frame) => number,
    stage: Stage,
  ) {
    const playback = new Playback(
      (frame) => (document.hidden ? 0 : pause(frame)),
      unread.get().matches.includes(id),
      stage,
    );
    this.playback = playback;
    playback.subscribe(() => {
      const { matches } = unread.get();
      if (playback.owesSummary === matches.includes(id)) return;
      const others = matches.filter((other) => other !== id).slice(-MATCHES_REMEMBERED);
      unread.update({ matches: playback.owesSummary ? [...others, id] : others });
    });
    this.feed = new Feed(id, {
      jump: (match, log) => playback.jump(match, log),
      frame: (frame, missed) => playback.frame(frame, missed),
      refresh: (match) => playback.refresh(match),
      trouble: (problem) => this.trouble.set(problem),
      closed: () => this.connected.set(null),
    });
    this.feed.stream.on<Schemas["Presence"]>("presence", ({ seats }) => this.connected.set(seats));
  }

  /** Connects, and returns the way to stop. */
  start() {
    this.running = new AbortController();
    const { signal } = this.running;
    const hurry = () => this.playback.hurry();
    document.addEventListener("visibilitychange", hurry, { signal });
    for (const event of ["online", "offline"]) addEventListener(event, hurry, { signal });
    const stop = this.feed.stream.start();
    return () => {
      this.running.abort();
      stop();
    };
  }

  /**
   * Shows the moves as made and sends them in turn. If one is refused, takes them back and throws.
   * While earlier moves are unconfirmed they are ignored, unless they are known to `follow` on from those.
   */
  async play(moves: Move[], follow = false) {
    const { match, pending } = this.playback.get();
    if (!match || (pending.length && !follow)) return;
    this.playback.setPending([...pending, ...moves]);
    this.nextStep = this.deliverAll(pending.length ? this.nextStep : match.step, moves);
    try {
      await this.nextStep;
    } catch (error) {
      this.playback.setPending([]);
      if (this.running.signal.aborted) return;
      if (asProblem(error).status === 409) this.feed.stream.open();
      throw error;
    }
  }

  /** Answers the step that is open after them. */
  private async deliverAll(first: number | Promise<number>, moves: Move[]) {
    let step = await first;
    for (const move of moves) {
      const after = await this.deliver(step, move);
      this.feed.expect(after.seq);
      step = after.step;
    }
    return step;
  }

  /** Sends until answered. The server applies a move once for its step, however often it arrives. */
  private async deliver(step: number, move: Move) {
    for (let failures = 0; ; failures++) {
      try {
        const after = await sendMove(this.id, step, move, AbortSignal.timeout(ANSWER_MS));
        if (failures) this.feed.stream.open();
        return after;
      } catch (error) {
        const problem = asProblem(error);
        if (!problem.passing || this.running.signal.aborted) throw problem;
        this.trouble.set(problem);
        await new Promise((resume) => setTimeout(resume, Math.max(problem.retryMs, backoff(failures))));
      }
    }
  }
}
