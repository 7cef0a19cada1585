import { asProblem, Problem } from "../api/problem";
import type { Move } from "../api/types";
import { engine } from "../device/engine";
import { changeMatch, openMatch, refreshMatch } from "../device/matches";
import { asMatch } from "../device/picture";
import { changed, type StoredMatch } from "../device/store";
import { Store } from "../lib/store";
import type { MatchSink, MatchSource } from "../table/source";

const isBotsTurn = ({ position: { match } }: StoredMatch) => match.to_act.some((seat) => seat !== match.seat);

/** A match on this device. The table is shown only what has been stored, by this tab or by another. */
export class DeviceSource implements MatchSource {
  readonly confirmsFirst = true;
  /** The match as it was last sent to the table. */
  readonly stored = new Store<StoredMatch | null>(null);
  private sink?: MatchSink;
  private queue: Promise<unknown> = Promise.resolve();
  private botsQueued = false;

  constructor(readonly id: string) {}

  follow(sink: MatchSink) {
    this.sink = sink;
    this.stored.set(null);
    const unsubscribe = changed.subscribe(() => changed.get().id === this.id && this.resume());
    // A tab that the browser had suspended may have missed the other tabs' messages.
    document.addEventListener("visibilitychange", this.resume);
    this.resume();
    this.enqueue(() => refreshMatch(this.id)).catch(() => null);
    return () => {
      this.sink = undefined;
      unsubscribe();
      document.removeEventListener("visibilitychange", this.resume);
    };
  }

  /** Shows what is new, and lets the bots go on, one move at a time so that the player never waits for many. */
  resume = () => {
    if (this.botsQueued) return;
    this.botsQueued = true;
    this.enqueue(async () => {
      this.botsQueued = false;
      if (!this.sink) return;
      const stored = await this.show();
      this.sink?.connection(null);
      if (isBotsTurn(stored))
        await changeMatch(this.id, (now) =>
          isBotsTurn(now) ? engine.ask("play_bot", { save: now.save }) : null,
        );
    }).catch((error) => this.sink?.connection(asProblem(error)));
  };

  async move(step: number, move: Move) {
    const seen = this.stored.get();
    const change = await this.enqueue(() =>
      changeMatch(this.id, ({ save, position, take_backs }) => {
        // Steps come round again after a move is taken back.
        if (position.match.step !== step || take_backs !== seen?.take_backs)
          throw new Problem(409, "stale_step");
        return engine.ask("play", { save, move });
      }),
    );
    return change?.frames.at(-1)?.match.step ?? step;
  }

  preview = async (cards: string[]) =>
    engine.ask("preview", { save: (await openMatch(this.id)).save, cards });

  hint = async () => {
    const change = await this.enqueue(() => changeMatch(this.id, ({ save }) => engine.ask("hint", { save })));
    return (change as NonNullable<typeof change>).hint;
  };

  takeBack = () => this.enqueue(() => changeMatch(this.id, ({ save }) => engine.ask("take_back", { save })));

  /** Runs this tab's work on the match in order, and shows each change before the next is made. */
  private enqueue<T>(work: () => Promise<T>) {
    const done = this.queue.then(work);
    this.queue = done.catch(() => null).then(() => this.sink && this.show().catch(() => null));
    return done;
  }

  private async show() {
    const stored = await openMatch(this.id);
    const [before, { frames, position }] = [this.stored.get(), stored];
    if (!this.sink || before?.revision === stored.revision) return stored;
    const seq = before?.position.match.seq ?? 0;
    const sameLine = stored.take_backs === (before?.take_backs ?? 0);
    this.stored.set(stored);
    if (sameLine && frames[0]?.entry.seq === seq + 1)
      for (const frame of frames) this.sink.frame({ ...frame, match: asMatch(frame.match, stored) }, false);
    else if (!sameLine || position.match.seq !== seq)
      this.sink.jump({ match: asMatch(position.match, stored), log: position.log });
    return stored;
  }
}
