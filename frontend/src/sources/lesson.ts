import { Problem } from "../api/problem";
import type { Entry, Frame, Match, Move } from "../api/types";
import { isSameMove } from "../table/kit/legal";
import type { PlayedPart } from "../table/lesson";
import type { MatchSink, MatchSource } from "../table/source";

export const isLearners = ({ kind, seat }: Entry) => kind === "move" && seat === 0;

/** Plays one part of a lesson. It accepts only the script's move, and refuses any other as `not_taught`. */
export class LessonSource implements MatchSource {
  // What a browser remembers of a match goes by its id, and must not carry over to another try of the lesson.
  private id = `lesson-${Math.random()}`;
  private sink?: MatchSink;
  private sent = 0;

  constructor(private part: PlayedPart) {}

  private get match() {
    return this.part.frames[this.sent - 1]?.match ?? this.part.match;
  }

  private get wanted() {
    return this.part.frames[this.sent]?.entry.move as Move | undefined;
  }

  follow(sink: MatchSink) {
    [this.sink, this.sent] = [sink, 0];
    sink.jump({ match: this.whole(this.part.match), log: this.part.log });
    // The first position is drawn before any move that leads up to the learner's.
    const timer = setTimeout(() => this.sendReplies());
    return () => clearTimeout(timer);
  }

  async move(step: number, move: Move) {
    if (step !== this.match.step || !this.wanted) throw new Problem(409, "stale_step");
    if (!isSameMove(move, this.wanted)) throw new Problem(422, "not_taught", "", { move });
    this.send();
    this.sendReplies();
    return this.match.step;
  }

  async preview(cards: string[]) {
    const { step, view } = this.match;
    const left = [...(view.hand ?? [])];
    let selection = 0;
    for (const card of cards) {
      const place = left.indexOf(card);
      left[place] = "";
      selection += 2 ** place;
    }
    const answer = this.part.previews[step]?.find(({ selections }) => selections.includes(selection));
    return answer?.preview ?? { options: [], reason: null };
  }

  async hint() {
    if (!this.wanted) throw new Problem(409, "not_your_turn");
    return { step: this.match.step, move: this.wanted, reason: { code: "lesson", params: {} } };
  }

  private sendReplies() {
    while (this.part.frames.slice(this.sent, this.sent + 1).some(({ entry }) => !isLearners(entry)))
      this.send();
  }

  private send() {
    const { entry, match } = this.part.frames[this.sent++] as Frame;
    // Once the part is over, nobody is asked to move.
    const over = this.sent === this.part.frames.length && { to_act: [], legal_moves: [] };
    this.sink?.frame({ entry, match: this.whole({ ...match, ...over }) } as Frame, false);
  }

  /** Adds what a server would to the rules' picture of the match. */
  private whole(picture: Match) {
    const seats = picture.seats.map((seat) => ({ ...seat, credited: true, former: [] }));
    return { ...picture, id: this.id, kind: "solo", hints_allowed: true, seats } as Match;
  }
}
