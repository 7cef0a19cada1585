import { withoutCards } from "../../cards/order";
import { type Flight, faceDown, fromSeat, spot, toSeat } from "../../table/kit/Flights";
import type { CheatEntry, CheatMatch, CheatMove } from "./types";

export function optimisticView({ view, seat }: CheatMatch, move: CheatMove): CheatMatch["view"] {
  if (move.type !== "claim" || seat === null) return view;
  const count = move.cards.length;
  return {
    ...withoutCards(view, seat, move.cards),
    claim: { seat, rank: move.rank, count },
    pile_size: view.pile_size + count,
  };
}

/** Keeps the old view after the last answer, so that nobody sees who takes the pile before the cards turn over. */
export const interimView = ({ view }: CheatMatch, { kind }: CheatEntry, after: CheatMatch) =>
  (kind === "move" || kind === "challenge") && !!view.claim && !after.view.claim && view;

export function flights({ view: before }: CheatMatch, match: CheatMatch, entries: CheatEntry[]): Flight[] {
  const { claim } = match.view;
  const put = claim && !before.claim ? fromSeat(claim.seat, faceDown(claim.count), spot("claim")) : [];
  const gathered = entries.flatMap(({ kind, seat, cards }) => {
    if (kind === "claim_stood")
      return faceDown(before.claim?.count ?? 0).map((what) => ({
        what,
        from: spot("claim"),
        to: spot("pile"),
      }));
    if (kind !== "pile_taken" || seat === null) return [];
    return toSeat(seat, seat === match.seat ? cards : faceDown(before.pile_size), spot("pile"), match);
  });
  return [...put, ...gathered];
}
