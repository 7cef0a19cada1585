import { Store } from "../lib/store";
import type { Entry, Frame, Match, Move, Result } from "./types";

// With other people waiting, a deal's summary closes by itself. The server's clock allows for this long.
const SHARED_SUMMARY_MS = 14_000;

export interface Showing {
  /** The match as far as it has been played back. Null until it has loaded. */
  match: Match | null;
  /** The entries shown so far, from the start of the deal that was in play on arrival. */
  log: Entry[];
  /** The player's moves that the log has yet to confirm. */
  pending: Move[];
  /** The deal whose summary is up. Playback waits for `dismiss`. */
  summary: Result | null;
  /** The match as the server last told it, which playback may not have reached. */
  latest: Match | null;
  /** Whether a deal has ended whose summary is still to come, or is up. */
  scoring: boolean;
}

/** The match to show for a frame, given the one shown before it. */
export type Stage = (before: Match | null, frame: Frame) => Match;

/** The server plays bots at once. This shows their frames one at a time, at a pace that a person can follow. */
export class Playback extends Store<Showing> {
  private queue: { frame: Frame; missed: boolean }[] = [];
  private rest?: ReturnType<typeof setTimeout>;
  private closing?: ReturnType<typeof setTimeout>;

  /** `pause` gives the milliseconds for which a frame stays. With `scoring`, it opens on the last summary. */
  constructor(
    private pause: (frame: Frame) => number,
    scoring = false,
    private stage: Stage = (_, frame) => frame.match,
  ) {
    super({ match: null, log: [], pending: [], summary: null, latest: null, scoring });
  }

  /** Whether a deal has ended on the server whose summary the player has yet to close. */
  get owesSummary() {
    const { match, latest, scoring } = this.get();
    return scoring || (!!match && match.results.length !== latest?.results.length);
  }

  jump(match: Match, log: Entry[]) {
    const before = this.get();
    const scoring = before.scoring || match.results.length > (before.match ?? match).results.length;
    this.queue = [];
    this.change({ match, latest: match, log, pending: [], summary: null, scoring });
    this.wake();
  }

  frame(frame: Frame, missed: boolean) {
    this.queue.push({ frame, missed });
    this.change({ latest: frame.match });
    if (missed || this.get().pending.length) this.wake();
    else this.advance();
  }

  refresh(match: Match) {
    const last = this.queue.at(-1);
    if (last) last.frame = { ...last.frame, match };
    this.change(last ? { latest: match } : { latest: match, match });
  }

  /** Shows these moves as made until their own frames arrive. An empty list takes them back. */
  setPending(pending: Move[]) {
    this.change({ pending });
    if (pending.length) this.wake();
  }

  /** Shows at once all that is waiting. */
  hurry() {
    for (const waiting of this.queue) waiting.missed = true;
    this.wake();
  }

  /** Shows at once what is left of this deal, and then the next at its usual pace. */
  skipDeal = () => {
    for (const waiting of this.queue) waiting.missed ||= waiting.frame.entry.deal === this.get().match?.deal;
    this.wake();
  };

  dismiss = () => {
    clearTimeout(this.closing);
    this.change({ summary: null, scoring: false });
    this.advance();
  };

  private wake() {
    clearTimeout(this.rest);
    this.rest = undefined;
    this.advance();
  }

  private advance() {
    while (!this.rest) {
      const { match, latest, log, pending, scoring, summary } = this.get();
      // Someone who has missed several deals is shown the last one's summary only.
      if (scoring && match?.results.length === latest?.results.length)
        return summary ? undefined : this.sumUp();
      const next = this.queue.shift();
      if (!next) return;
      const [{ entry }, after] = [next.frame, this.stage(match, next.frame)];
      const mine = entry.kind === "move" && entry.seat === after.seat;
      const stillPending = after.deal === match?.deal ? pending.slice(mine ? 1 : 0) : [];
      clearTimeout(this.closing);
      this.change({
        match: after,
        log: [...log, entry],
        pending: stillPending,
        summary: null,
        scoring: after.results.length > (match ?? after).results.length,
      });
      const pause = next.missed || stillPending.length ? 0 : this.pause(next.frame);
      if (pause) this.rest = setTimeout(() => this.wake(), this.get().scoring ? 2 * pause : pause);
    }
  }

  private sumUp() {
    const { match } = this.get();
    this.change({ summary: match?.results.at(-1) ?? null });
    const shared = match?.seats.some(({ bot }, seat) => !bot && seat !== match.seat);
    if (shared && match?.status === "playing") this.closing = setTimeout(this.dismiss, SHARED_SUMMARY_MS);
  }

  private change(part: Partial<Showing>) {
    this.set({ ...this.get(), ...part });
  }
}
