import { plural, t } from "@lingui/core/macro";
import type { EntryOf, Result } from "../../api/types";
import type { Wording } from "../../api/wording";
import { cardName, cardNames, rankName, suitName } from "../../cards/names";
import { SUITS } from "../../cards/pack";
import type { Question } from "../../table/game";
import { cardsOf } from "../../table/kit/legal";
import { seatName } from "../../table/seats";
import { cardCount } from "../../table/words";
import type { SevensMatch } from "./types";

const ANTE = 1;

export const chips = (total: number) => plural(total, { one: "# chip", other: "# chips" });

export function narrate({ kind, deal, seat, move }: EntryOf<SevensMatch>, match: SevensMatch) {
  const { deals } = match;
  if (kind === "deal") return t`Deal ${deal} of ${deals}. Everyone antes a chip.`;
  if (seat === null) return null;
  const name = seatName(match, seat);
  if (move?.type === "knock") return t`${name} knocked and paid a chip.`;
  if (move?.type !== "play") return null;
  const card = cardName(move.card);
  return t`${name} played the ${card}.`;
}

export function question(match: SevensMatch): Question {
  const count = cardsOf(match.legal_moves).length;
  return [
    t`Your turn`,
    count
      ? plural(count, { one: "Tap the lit card.", other: "Tap a lit card." })
      : t`Nothing fits, so knock.`,
  ];
}

export function spokenQuestion(match: SevensMatch) {
  const cards = cardNames(cardsOf(match.legal_moves));
  return cards ? t`Your turn. You can play: ${cards}.` : t`Your turn. Nothing fits, so knock.`;
}

export function rowName(suitCode: string, { table, ranks }: SevensMatch["view"]) {
  const suit = suitName(suitCode);
  const [low, ...rest] = [...ranks].filter((rank) => table.includes(rank + suitCode)).map(rankName);
  const high = rest.at(-1);
  if (!low) return t`${suit}: not started`;
  return high ? t`${suit}: ${low} to ${high}` : t`${suit}: only the 7`;
}

export function describe({ view }: SevensMatch) {
  const { pot } = view;
  const rows = [...SUITS].map((suit) => rowName(suit, view)).join("; ");
  return t`Pot ${pot}. On the table, ${rows}.`;
}

export function explainScore({ deal, hands, scores }: Result, seat: number, match: SevensMatch) {
  const score = scores[seat] ?? 0;
  const held = hands[seat]?.length ?? 0;
  if (!held) {
    const cards = hands.flat().length;
    const fromOthers = score - cards;
    // After a reload the next deal may be on the table, and the winner's own knocks are no longer in view.
    if (match.deal !== deal)
      return t`${fromOthers} from the others' antes and knocks + ${cards} for cards left`;
    const own = ANTE + (match.view.knocks[seat] ?? 0);
    const pot = fromOthers + own;
    return t`Pot ${pot} + ${cards} for cards left − ${own} paid in`;
  }
  const knocks = -score - held - ANTE;
  const parts = [cardCount(held), knocks && plural(knocks, { one: "# knock", other: "# knocks" }), t`1 ante`];
  return parts.filter(Boolean).join(" + ");
}

export function doesNotFit(named: string) {
  const card = cardName(named);
  return t`The ${card} does not fit yet. Play a seven, or the next card at either end of a row.`;
}

export function mustOpen(opening: string) {
  const card = cardName(opening);
  return t`The deal opens with the ${card}.`;
}

export const refusals: Wording = {
  card_not_held: () => t`That card is not in your hand.`,
  card_does_not_fit: ({ card }) => doesNotFit(String(card)),
  must_open: ({ opening }) => mustOpen(String(opening)),
  must_play: () => t`You hold a card that fits, so you may not knock.`,
};
