import { t } from "@lingui/core/macro";
import type { Params } from "../../api/problem";
import { Problem } from "../../api/problem";
import type { Match, Move, Schemas } from "../../api/types";
import { explain, type Wording } from "../../api/wording";
import { cardName, cardNames, rankName, suitName } from "../../cards/names";
import type { Advice, GameUI, ReasonWords } from "../game";
import { seatName } from "../seats";

const anyGame: Advice["reasons"] = {
  only_move: () => t`It is your only move.`,
  hard_prefers: () => t`It is what Hard would do.`,
  as_hard: () => t`Hard rates it as good as any other move.`,
  not_proven: () => t`Hard rates another move higher, but play-outs have not shown this one to be a mistake.`,
  did_better: () => t`In play-outs, it did better than your move.`,
};

function inWords(
  { card, cards, kept, dearest, rank, suit, seat, count, points, instead }: Params,
  match: Match,
): ReasonWords {
  const named = (code: unknown, nameOf = cardName) => (code ? nameOf(String(code)) : "");
  return {
    card: named(card),
    other: named(kept ?? dearest),
    cards: cardNames((cards ?? []) as string[]),
    rank: named(rank, rankName),
    suit: named(suit, suitName),
    name: seat === undefined ? "" : seatName(match, Number(seat)),
    count: Number(count),
    points: Number(points),
    instead: Number(instead),
  };
}

/** Returns an empty string for a code that the server has gained since this page loaded. */
export const reasonText = (game: GameUI, match: Match, { code, params }: Schemas["Reason"]) =>
  (game.advice?.reasons[code] ?? anyGame[code])?.(inWords(params, match)) ?? "";

export const moveText = (game: GameUI, move: Move, match?: Match) => game.advice?.move(move, match) ?? "";

/** Returns undefined for a mistake in a review from before 1.2, or of a kind that is newer than this page. */
export const mistakeWords = (game: GameUI, kind?: string | null) => game.advice?.mistakes?.[kind ?? ""]?.();

/** Says why a preview found no move. */
export const refusalText = (reason: Schemas["Preview"]["reason"], refusals: Wording) =>
  explain(new Problem(422, reason?.code ?? "", "", reason?.params), refusals);
