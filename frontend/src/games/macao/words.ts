import { plural, t } from "@lingui/core/macro";
import type { Result } from "../../api/types";
import type { Wording } from "../../api/wording";
import { cardName, cardNames, rankName, shortName, suitName } from "../../cards/names";
import type { Question } from "../../table/game";
import { legalMoves } from "../../table/kit/legal";
import { seatName } from "../../table/seats";
import { commonRefusals, wentOut } from "../../table/words";
import type { MacaoEntry, MacaoMatch } from "./types";

export function roleOf({ view }: MacaoMatch, seat: number) {
  const turns = view.waits[seat];
  return !!turns && t`Misses ${turns}`;
}

const lastOf = (log: MacaoEntry[], seat: number | null) =>
  log.findLast((entry) => entry.seat === seat && (entry.move || entry.kind === "call_forgotten"));

export function bubble({ view }: MacaoMatch, log: MacaoEntry[], seat: number) {
  const last = lastOf(log, seat);
  if (last?.kind === "call_forgotten") return t`Forgot! +5`;
  if (last?.move?.type === "call" || (view.hand_sizes[seat] === 1 && view.turn !== null)) return t`Macao!`;
  if (seat === view.turn) return null;
  const type = last?.move?.type;
  return type === "draw" || type === "keep" ? t`Drew` : type === "wait" && t`Waited`;
}

export const forgot = (match: MacaoMatch, log: MacaoEntry[]) =>
  lastOf(log, match.seat)?.kind === "call_forgotten" && t`Last turn you forgot to call Macao, and drew five.`;

const mustAnswer = (count: number) => t`Play a 2, 3, 4 or joker, or draw ${count}.`;
const mustCancel = (count: number) => t`Play a 4, or draw ${count}.`;
const mustPassOn = () => t`Pass it on with an ace, or wait.`;

export function question(match: MacaoMatch, nameOf = shortName): Question {
  const { penalty, skips, waits, drawn } = match.view;
  const stacking = match.options.stacking !== false;
  const count = new Set(legalMoves(match, "play").map(({ cards }) => cards[0])).size;
  if (drawn) {
    const card = nameOf(drawn);
    return [
      t`You drew the ${card}`,
      count ? t`Tap it to play it, or keep it.` : t`It does not fit, so keep it.`,
    ];
  }
  if (waits[match.seat ?? -1] || (skips && !stacking))
    return [t`You miss this turn`, penalty ? t`You also draw ${penalty}.` : t`Press Wait.`];
  if (penalty) return [t`Your turn`, stacking ? mustAnswer(penalty) : mustCancel(penalty)];
  if (skips) return [t`Your turn`, mustPassOn()];
  return [
    t`Your turn`,
    count
      ? plural(count, { one: "Tap the lit card, or draw.", other: "Tap a lit card, or draw." })
      : t`Nothing fits, so draw.`,
  ];
}

export function spokenQuestion(match: MacaoMatch) {
  const cards = cardNames([...new Set(legalMoves(match, "play").flatMap((move) => move.cards.slice(0, 1)))]);
  return [question(match, cardName).join(". "), describe(match), cards && t`You can play: ${cards}.`].join(
    " ",
  );
}

export function narrate({ kind, deal, seat, move, cards: shown }: MacaoEntry, match: MacaoMatch) {
  const name = seat === null ? "" : seatName(match, seat);
  const [cards, { deals }] = [cardNames(move?.type === "play" ? move.cards : shown), match];
  if (kind === "deal") return t`Deal ${deal} of ${deals}. The ${cards} starts the pile.`;
  if (kind === "reshuffle") return t`The pile was shuffled to make a new stock.`;
  if (kind === "call_forgotten") return t`${name} forgot to call Macao, and drew five.`;
  if (move?.type === "call") return t`${name} called Macao!`;
  if (move?.type === "draw") return t`${name} drew.`;
  if (move?.type === "keep") return t`${name} kept the card.`;
  if (move?.type === "wait") return t`${name} missed a turn.`;
  if (move?.type !== "play") return null;
  const suit = move.suit && suitName(move.suit);
  return suit ? t`${name} played the ${cards}, and named ${suit}.` : t`${name} played: ${cards}.`;
}

export function describe({ view: { top, suit: code, penalty, skips } }: MacaoMatch) {
  const [card, suit] = [cardName(top), code && suitName(code)];
  return [
    t`On the pile: ${card}.`,
    suit && t`Suit to follow: ${suit}.`,
    penalty > 0 && t`Penalty: ${penalty}.`,
    skips > 0 && t`Turns to miss: ${skips}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const ending = (result: Result, match: MacaoMatch) =>
  result.ending === "turn_limit" ? t`300 turns, and nobody out` : wentOut(result, match);

export const refusals: Wording = {
  ...commonRefusals,
  one_card_a_turn: () => t`You play one card at a time.`,
  seven_goes_alone: () => t`A seven is always played alone.`,
  seven_needs_a_suit: () => t`Name a suit with your seven.`,
  only_sevens_name_a_suit: () => t`Only a seven names a suit.`,
  must_wait: () => t`You miss this turn, so you can only wait.`,
  must_answer_penalty: ({ count }) => mustAnswer(Number(count)),
  must_cancel_penalty: ({ count }) => mustCancel(Number(count)),
  must_answer_ace: mustPassOn,
  must_match(params) {
    const [rank, suit] = [rankName(String(params.rank)), suitName(String(params.suit))];
    return t`That does not fit. Follow ${suit}, match the ${rank}, or play a seven or a joker.`;
  },
  nothing_to_wait_for: () => t`You have no turn to miss.`,
  already_drawn: () => t`You have drawn already. Play that card, or keep it.`,
  only_drawn_card(params) {
    const card = cardName(String(params.card));
    return t`After drawing, you may play only the card that you drew: the ${card}.`;
  },
  nothing_to_keep: () => t`You have not drawn a card to keep.`,
  already_called: () => t`You have called already.`,
  too_soon_to_call: () => t`Not yet. Call Macao just before the play that leaves you one card.`,
};
