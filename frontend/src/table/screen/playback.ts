import type { Problem } from "../../api/problem";
import type { Entry, Frame, Match, Move, Result } from "../../api/types";
import { SavedStore, Store } from "../../lib/store";
import { beat } from "../feedback/pace";
import { type GameUI, matchToShow } from "../game";
import type { MatchSink, MatchSource, Position } from "../source";
import { isByDay } from "../timeControl";

// With other people waiting at a live table, a deal's summary closes by itself. The server's clock allows for this long.
const SHARED_SUMMARY_MS = 14_000;
const MATCHES_REMEMBERED = 12;
// A match's first entries pass quickly, so that its player soon has a card to play.
const OPENING_ENTRIES = 3;
// What is shown again must be slow enough to watch, even at the instant speed.
const QUICKEST_REPLAY_MS = 400;

/** The matches with a summary still to be read, which a reload must not skip. */
const unread = new SavedStore("unread", { matches: [] as string[] });

export interface PlaybackState {
  /** The match as far as it has been played back. Null until it has loaded. */
  match: Match | null;
  /** The entries shown so far, from the start of the deal that was in play on arrival. */
  log: Entry[];
  /** The player's moves that the log has yet to confirm. */
  pending: Move[];
  /** The deal whose summary is up. Playback waits for `dismiss`. */
  summary: Result | null;
  /** The match as the source last sent it, which playback may not have reached. */
  latest: Match | null;
  /** Whether a deal has ended whose summary is still to come, or is up. The last deal has a pause in its place. */
  scoring: boolean;
  /** Why the source cannot reach the match, or null. */
  error: Problem | null;
  /** The step to which the player last took a move back. No automatic move is made there. */
  returnedTo?: number;
}

/** Bots move at once, so this shows a source's frames at a pace that a person can follow. It also sends their moves. */
export class Playback<S extends MatchSource = MatchSource> extends Store<PlaybackState> implements MatchSink {
  /** The game gives each frame its pause and its interim view, once its code has loaded. */
  game?: GameUI;
  private running = new AbortController();
  private nextStep = Promise.resolve(0);
  private queue: { frame: Frame; missed: boolean; again?: boolean }[] = [];
  private pauseTimer?: ReturnType<typeof setTimeout>;
  private summaryTimer?: ReturnType<typeof setTimeout>;

  constructor(readonly source: S) {
    super({ match: null, log: [], pending: [], summary: null, latest: null, scoring: false, error: null });
  }

  /** Follows the source, and returns a function that stops. */
  start() {
    this.running = new AbortController();
    const { signal } = this.running;
    document.addEventListener("visibilitychange", this.flush, { signal });
    for (const event of ["online", "offline"]) addEventListener(event, this.flush, { signal });
    signal.addEventListener("abort", this.source.follow(this));
    return () => this.running.abort();
  }

  jump({ match, log }: Position) {
    const before = this.get();
    const scoring = before.match
      ? before.scoring || match.results.length > before.match.results.length
      : match.status === "playing" && unread.get().matches.includes(match.id);
    this.queue = [];
    const returnedTo = before.match && match.take_backs > before.match.take_backs ? match.step : undefined;
    const position = { match, latest: match, log, pending: [], summary: null };
    this.change({ ...position, scoring: scoring && returnedTo === undefined, returnedTo });
    this.resume();
  }

  frame(frame: Frame, missed: boolean) {
    this.queue.push({ frame, missed });
    this.change({ latest: frame.match });
    if (missed || this.get().pending.length) this.resume();
    else this.advance();
  }

  refresh(match: Match) {
    const last = this.queue.at(-1);
    if (last) last.frame = { ...last.frame, match };
    this.change(last ? { latest: match } : { latest: match, match });
  }

  connection(error: Problem | null) {
    if (error !== this.get().error) this.change({ error });
  }

  /**
   * Shows the moves as made and sends them in turn. If one is refused, takes them all back and throws.
   * While earlier moves are unconfirmed, these are ignored unless they are known to `follow` on from them.
   */
  async play(moves: Move[], follow = false) {
    const { match, pending } = this.get();
    if (!match || (pending.length && !follow)) return;
    this.change({ pending: [...pending, ...moves] });
    this.resume();
    this.nextStep = moves.reduce(
      (step, move) => step.then((open) => this.source.move?.(open, move) ?? open),
      pending.length ? this.nextStep : Promise.resolve(match.step),
    );
    await this.nextStep.catch((error) => {
      this.change({ pending: [] });
      if (!this.running.signal.aborted) throw error;
    });
  }

  /** Goes back to a position, and shows the frames from there to the latest match once more. */
  replay({ match, log }: Position, frames: Frame[]) {
    const { latest } = this.get();
    if (!latest) return;
    // The source has yet to send any later ones.
    const sent = frames.filter(({ entry }) => entry.seq <= latest.seq);
    this.queue = sent.map((frame) => ({ frame, missed: false, again: true }));
    this.change({ match, log, pending: [], summary: null, scoring: false });
    this.refresh(latest);
    clearTimeout(this.pauseTimer);
    this.pauseTimer = setTimeout(() => this.resume(), 2 * QUICKEST_REPLAY_MS);
  }

  /** Shows at once all that is waiting. */
  flush = () => {
    for (const waiting of this.queue) waiting.missed = true;
    this.resume();
  };

  /** Shows at once what is left of this deal, and then the next at its usual pace. */
  skipDeal = () => {
    for (const waiting of this.queue) waiting.missed ||= waiting.frame.entry.deal === this.get().match?.deal;
    this.resume();
  };

  dismiss = () => {
    clearTimeout(this.summaryTimer);
    this.change({ summary: null, scoring: false });
    this.advance();
  };

  private resume() {
    clearTimeout(this.pauseTimer);
    this.pauseTimer = undefined;
    this.advance();
  }

  private advance() {
    while (!this.pauseTimer) {
      const { match, latest, log, pending, scoring, summary } = this.get();
      // Someone who has missed several deals is shown the last one's summary only.
      if (scoring && match?.results.length === latest?.results.length)
        return summary ? undefined : this.showSummary();
      const next = this.queue.shift();
      if (!next) return;
      const { entry } = next.frame;
      const after = this.game ? matchToShow(this.game, match, next.frame) : next.frame.match;
      const mine = entry.kind === "move" && entry.seat === after.seat;
      const stillPending = after.deal === match?.deal ? pending.slice(mine ? 1 : 0) : [];
      clearTimeout(this.summaryTimer);
      this.change({
        match: after,
        log: [...log, entry],
        pending: stillPending,
        summary: null,
        scoring: after.results.length > (match ?? after).results.length,
      });
      const usual = this.game?.cue(entry)[0] ?? 1;
      const beats = entry.seq <= OPENING_ENTRIES ? Math.min(usual, 0.5) : usual;
      const length = Math.max(beat(), next.again ? QUICKEST_REPLAY_MS : 0);
      const pause = next.missed || stillPending.length || document.hidden ? 0 : beats * length;
      if (pause) this.pauseTimer = setTimeout(() => this.resume(), this.get().scoring ? 2 * pause : pause);
    }
  }

  private showSummary() {
    const { match } = this.get();
    clearTimeout(this.summaryTimer);
    if (match?.status === "finished") {
      this.summaryTimer = setTimeout(this.dismiss, beat());
      return;
    }
    this.change({ summary: match?.results.at(-1) ?? null });
    const shared = match?.seats.some(({ bot }, seat) => !bot && seat !== match.seat);
    if (shared && match?.status === "playing" && !isByDay(match.turn_seconds))
      this.summaryTimer = setTimeout(this.dismiss, SHARED_SUMMARY_MS);
  }

  private change(part: Partial<PlaybackState>) {
    this.set({ ...this.get(), ...part });
    const [{ match, latest, scoring }, { matches }] = [this.get(), unread.get()];
    const owed = scoring || match?.results.length !== latest?.results.length;
    if (!match || owed === matches.includes(match.id)) return;
    const others = matches.filter((other) => other !== match.id).slice(-MATCHES_REMEMBERED);
    unread.update({ matches: owed ? [...others, match.id] : others });
  }
}
