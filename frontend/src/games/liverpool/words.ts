import { plural, t } from "@lingui/core/macro";
import type { Result } from "../../api/types";
import { cardName, cardNames, shortName } from "../../cards/names";
import { JOKER, rankOf } from "../../cards/pack";
import type { Question } from "../../table/game";
import { canMake } from "../../table/kit/legal";
import { seatName, seatNames } from "../../table/seats";
import { cardCount, wentOut } from "../../table/words";
import { contractName } from "./contracts";
import { standsFor } from "./melds";
import type { LiverpoolEntry, LiverpoolMatch, Meld } from "./types";

export function meldName(meld: Meld) {
  const places = standsFor(meld);
  const jokerAs = (card: string) => t`joker as ${card}`;
  const cards = meld.cards
    .map((card, place) =>
      card === JOKER && places?.[place] ? jokerAs(cardName(places[place])) : cardName(card),
    )
    .join(", ");
  return meld.kind === "run" ? t`run: ${cards}` : t`set: ${cards}`;
}

export function narrate(
  { kind, deal: round, seat, move, cards }: LiverpoolEntry,
  match: LiverpoolMatch,
  brief = false,
) {
  const name = seat === null ? "" : seatName(match, seat);
  const card = cardNames(move && "card" in move ? [move.card] : cards);
  const [contract, { deals }] = [contractName(round, match), match];
  if (kind === "deal") return t`Round ${round} of ${deals}. Contract: ${contract}. The ${card} is turned up.`;
  if (kind === "reshuffle")
    return t`The discards were shuffled into the stock. The round ends if it runs out again.`;
  if (kind === "buy_outcome") return seat === null ? null : t`${name} bought the ${card}.`;
  switch (move?.type) {
    case "buy":
      return seat === match.seat ? t`You asked to buy.` : null;
    case "pass":
      return seat === match.seat ? t`You passed.` : null;
    case "draw":
      return move.from === "stock" ? t`${name} drew from the stock.` : t`${name} took the ${card}.`;
    case "lay_down": {
      const melds = move.melds.map(meldName).join("; ");
      return brief ? t`${name} laid down.` : t`${name} laid down ${melds}.`;
    }
    case "add":
      return t`${name} added the ${card} to a meld.`;
    case "swap":
      return t`${name} swapped the ${card} for a joker.`;
    case "discard":
      return t`${name} discarded the ${card}.`;
    default:
      return null;
  }
}

/** Says what a seat took or laid down. It stays until the turn has gone once round the table. */
export function bubble({ view, to_act }: LiverpoolMatch, log: LiverpoolEntry[], seat: number) {
  if (view.hand_sizes[seat] === 1 && to_act.length) return t`Last card!`;
  const since = log.filter(({ move }) => move?.type === "discard").at(-view.down.length)?.seq ?? 0;
  for (const { seq, kind, seat: whose, move, cards } of [...log].reverse()) {
    if (seq < since) break;
    if (whose !== seat) continue;
    const card = cards.map(shortName).join();
    if (kind === "buy_outcome") return t`Bought ${card}`;
    if (move?.type === "lay_down") return t`Laid down`;
    if (move?.type === "swap") return t`Took a joker`;
    if (move?.type === "draw" && card) return t`Took ${card}`;
  }
  return null;
}

export function lastCardWarning(match: LiverpoolMatch) {
  const { hand_sizes, reshuffled, stock_size } = match.view;
  const seats = hand_sizes.flatMap((size, seat) => (size === 1 && seat !== match.seat ? [seat] : []));
  const names = seatNames(match, seats);
  if (!match.to_act.length) return "";
  if (names) return t`One card left: ${names}.`;
  return reshuffled && stock_size <= 10 ? t`The stock is nearly out, which ends the round.` : "";
}

export function question(match: LiverpoolMatch): Question {
  const { discard, whole_hand: whole, just_down: justDown } = match.view;
  const card = discard ? shortName(discard) : "";
  if (canMake(match, "buy")) return [t`Buy the ${card}?`, t`It comes with a penalty card.`];
  if (canMake(match, "draw"))
    return [t`Your turn`, card ? t`Draw from the stock, or take the discard.` : t`Draw from the stock.`];
  if (canMake(match, "lay_down")) return [whole ? t`You can go out` : t`You can lay down`, t`Or discard.`];
  if (canMake(match, "swap")) return [t`Your turn`, t`Swap a lit card for a joker, or discard.`];
  if (canMake(match, "add")) return [t`Your turn`, t`Add the lit cards to melds, then discard.`];
  if (justDown) return [t`Your turn`, t`Now discard. You can add from your next turn.`];
  return [
    t`Your turn`,
    whole
      ? t`Discard a card. This round you lay down your whole hand.`
      : t`Select a card, then press Discard.`,
  ];
}

function spokenChoice(match: LiverpoolMatch) {
  const card = match.view.discard ? cardName(match.view.discard) : "";
  if (canMake(match, "buy")) return t`Buy the ${card}, with a penalty card from the stock, or pass?`;
  if (canMake(match, "draw"))
    return card
      ? t`Your turn. Draw from the stock, or take the ${card}.`
      : t`Your turn. Draw from the stock.`;
  if (canMake(match, "lay_down"))
    return match.view.whole_hand
      ? t`You can lay down your whole hand, and go out.`
      : t`You can lay down, and then discard.`;
  if (canMake(match, "swap")) return t`You can swap a card for a joker, and then discard.`;
  return canMake(match, "add") ? t`You can add to a meld, and then discard.` : t`Select a card to discard.`;
}

export const spokenQuestion = (match: LiverpoolMatch) =>
  `${spokenChoice(match)} ${lastCardWarning(match)}`.trim();

export function describe(match: LiverpoolMatch) {
  const { melds, discard, stock_size: stock } = match.view;
  const contract = contractName(match.deal, match);
  const top = discard ? cardName(discard) : t`empty`;
  const down = melds.map((meld) => {
    const [name, cards] = [seatName(match, meld.owner), meldName(meld)];
    return t`Laid down by ${name}, ${cards}.`;
  });
  return [t`Contract: ${contract}. Stock: ${stock}. Discards: ${top}.`, ...down].join(" ");
}

export function ending(result: Result, match: LiverpoolMatch) {
  const { ending } = result;
  if (ending === "stock_ran_out") return t`The stock ran out`;
  if (ending === "discard_limit") return t`200 discards, and nobody out`;
  return wentOut(result, match);
}

const PENALTIES: Record<string, number> = { T: 10, J: 10, Q: 10, K: 10, A: 15 };
const LONGEST_SUM = 14;

export function explainScore({ hands }: Result, seat: number, { view }: LiverpoolMatch) {
  const hand = hands[seat] ?? [];
  const held = hand.length;
  if (!held) return t`No cards left`;
  if (held === 1 || held > LONGEST_SUM) return cardCount(held);
  return hand
    .map((card) => (card === JOKER ? view.joker_points : (PENALTIES[rankOf(card)] ?? rankOf(card))))
    .join(" + ");
}

export function buysLeft({ view }: LiverpoolMatch, seat: number | null) {
  const left = view.buys_left?.[seat ?? -1];
  if (left === undefined || view.down[seat ?? -1]) return undefined;
  return plural(left, { one: "# buy left", other: "# buys left" });
}
