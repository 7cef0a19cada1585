import { fetchPreview } from "../api/matches";
import { Problem } from "../api/problem";
import type { Match, MoveOf } from "../api/types";
import { explain, type Wording } from "../api/wording";
import { toast } from "../ui/Announcer";

/** The legal moves of one type. */
export const offered = <M extends Match, T extends MoveOf<M>["type"]>(match: M, type: T) =>
  match.legal_moves.filter((move) => move.type === type) as Extract<MoveOf<M>, { type: T }>[];

/** Says why these cards cannot be played now. The server knows, so it is asked. */
export function sayWhyNot(match: Match, cards: string[], wording: Wording) {
  fetchPreview(match.id, cards).then(
    ({ reason }) => toast(explain(new Problem(422, reason?.code ?? "", "", reason?.params), wording)),
    (error) => toast(explain(error)),
  );
}
