import { plural, t } from "@lingui/core/macro";
import type { Result } from "../../api/types";
import type { Wording } from "../../api/wording";
import { cardNames, rankName } from "../../cards/names";
import { RANKS, rankLabel, rankOf } from "../../cards/pack";
import { listOf, verbatim } from "../../lib/text";
import type { Question } from "../../table/game";
import { seatName } from "../../table/seats";
import { cardCount, cardsLeft, commonRefusals, ofRank, wentOut } from "../../table/words";
import type { CheatEntry, CheatMatch } from "./types";

type View = CheatMatch["view"];

export const held = ({ hand }: View, rank: string) =>
  hand?.filter((card) => rankOf(card) === rank).length ?? 0;

export const pileName = ({ pile_size }: View) =>
  plural(pile_size, { 0: "The pile is empty.", one: "The pile has # card.", other: "The pile has # cards." });

function claimIn({ seat, move }: CheatEntry) {
  if (move?.type === "claim") return { seat, rank: move.rank, count: move.cards.length, cards: move.cards };
  return move?.type === "claimed" ? { seat, rank: move.rank, count: move.count, cards: null } : null;
}

/** The latest claim, and the entries since it. */
export function lastClaim(log: CheatEntry[]) {
  const place = log.findLastIndex(claimIn);
  return { claim: log[place] && claimIn(log[place]), since: log.slice(place + 1) };
}

export function bubble(log: CheatEntry[], seat: number) {
  const { claim, since } = lastClaim(log);
  if (since.some((entry) => entry.kind === "challenge" && entry.seat === seat)) return t`Cheat!`;
  return claim?.seat === seat && verbatim(`${claim.count} × ${rankLabel(claim.rank)}`);
}

/** Says in one line what has become of the latest claim. */
export function verdictOf(match: CheatMatch, log: CheatEntry[]) {
  const { claim, since } = lastClaim(log);
  const last = since.findLast(({ kind }) => ["challenge", "pile_taken", "claim_stood"].includes(kind));
  if (!claim || claim.seat === null) return "";
  const [name, what] = [seatName(match, last?.seat ?? claim.seat), ofRank(claim)];
  if (!last) return claimInDoubt(match) || t`${name} claimed ${what}.`;
  if (last.kind === "challenge") return t`${name} called it…`;
  if (last.kind === "claim_stood")
    return since.some(({ kind }) => kind === "challenge") ? t`It was true.` : t`Nobody doubted ${what}.`;
  const cards = cardCount(pileTaken(log, last));
  return last.seat === claim.seat ? t`A lie! ${name} took ${cards}.` : t`It was true. ${name} took ${cards}.`;
}

/** Counts the cards that were taken with the pile, which are all those claimed since it was last taken. */
function pileTaken(log: CheatEntry[], taking: CheatEntry) {
  const before = log.slice(0, log.indexOf(taking));
  const pile = before.slice(before.findLastIndex(({ kind }) => kind === "pile_taken") + 1);
  return pile.reduce((sum, entry) => sum + (claimIn(entry)?.count ?? 0), 0);
}

export function question(match: CheatMatch): Question {
  const { claim, ranks, hand_sizes } = match.view;
  if (!claim) {
    const allowed = ranks.map(rankLabel).join(", ");
    return [
      t`Your turn`,
      ranks.length === RANKS.length
        ? t`Claim up to four cards, as any rank.`
        : t`Claim up to four cards, as ${allowed}.`,
    ];
  }
  return [t`Do you believe it?`, hand_sizes[claim.seat] ? pileName(match.view) : t`It would end the deal!`];
}

/** Says what was claimed, and how many of that rank the player holds. */
function claimInDoubt(match: CheatMatch) {
  const { claim } = match.view;
  if (!claim || !match.legal_moves.length) return "";
  const [name, what, count] = [seatName(match, claim.seat), ofRank(claim), held(match.view, claim.rank)];
  return t`${name} says ${what}, and you hold ${count}.`;
}

export const spokenQuestion = (match: CheatMatch) =>
  [claimInDoubt(match), ...question(match)].join(" ").trim();

export function narrate(entry: CheatEntry, match: CheatMatch) {
  const [{ kind, deal, seat, move }, { deals }] = [entry, match];
  if (kind === "deal") return t`Deal ${deal} of ${deals}.`;
  if (seat === null) return null;
  const [name, claim] = [seatName(match, seat), claimIn(entry)];
  const cards = cardNames(claim?.cards ?? entry.cards);
  if (claim) {
    const what = ofRank(claim);
    const bluff = claim.cards?.some((card) => rankOf(card) !== claim.rank);
    return bluff ? t`${name} claimed ${what}, bluffing with: ${cards}.` : t`${name} claimed ${what}.`;
  }
  if (kind === "challenge") return t`${name} called it, and turned over: ${cards}.`;
  if (kind === "pile_taken") return t`${name} took the pile.`;
  if (kind === "claim_stood") return t`The claim stood.`;
  if (seat !== match.seat || !move) return null;
  return move.type === "call" ? t`You doubted it.` : t`You believed it.`;
}

export function describe({ view }: CheatMatch) {
  const rank = view.last_rank && rankName(view.last_rank);
  return [pileName(view), rank && t`Last claimed: ${rank}.`].join(" ");
}

export const ending = (result: Result, match: CheatMatch) =>
  result.ending === "turn_limit" ? t`150 turns, and nobody out` : wentOut(result, match);

export function explainScore(result: Result, seat: number, { deal, view }: CheatMatch) {
  // After a reload the next deal may be on the table.
  const bluffs = deal === result.deal ? view.got_through?.[seat] : undefined;
  if (bluffs === undefined) return cardsLeft(result, seat);
  return `${cardsLeft(result, seat)} · ${plural(bluffs, { 0: "no bluff got through", one: "# bluff got through", other: "# bluffs got through" })}`;
}

export const tooMany = () => t`A claim is at most four cards.`;

export const refusals: Wording = {
  ...commonRefusals,
  too_many_cards: tooMany,
  rank_not_allowed(params) {
    const ranks = listOf((params.ranks as string[]).map(rankLabel));
    return t`The ranks that may be claimed now: ${ranks}.`;
  },
  must_claim: () => t`It is your turn to put cards down.`,
  must_call_or_pass: () => t`Say whether you believe it first.`,
};
