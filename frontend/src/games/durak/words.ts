import { plural, t } from "@lingui/core/macro";
import type { Result } from "../../api/types";
import type { Wording } from "../../api/wording";
import { cardName, cardNames, suitName } from "../../cards/names";
import { suitOf } from "../../cards/pack";
import type { Question } from "../../table/game";
import { canMake, cardsOf } from "../../table/kit/legal";
import { seatName, seatNames } from "../../table/seats";
import { cardCount, commonRefusals, seatsBeaten } from "../../table/words";
import type { DurakEntry, DurakMatch } from "./types";

type View = DurakMatch["view"];

export const tableCards = ({ bout }: View) =>
  bout.flatMap(({ attack, defence }) => (defence ? [attack, defence] : [attack]));

/** When everyone may throw in, it goes without saying. */
const namedThrowers = ({ options, view }: DurakMatch) =>
  options.throwers === "neighbours" ? view.throwers : [];

export function roleOf(match: DurakMatch, seat: number) {
  const { view } = match;
  if (view.fool === seat) return t`Fool`;
  if (view.out.includes(seat)) return t`Out`;
  if (view.turn === null) return false;
  if (seat === view.defender) return view.taking ? t`Takes` : t`Defends`;
  return seat === view.attacker ? t`Attacks` : namedThrowers(match).includes(seat) && t`Throws`;
}

export const sittingOut = ({ seat, view: { turn, defender, throwers, out } }: DurakMatch) =>
  seat !== null &&
  turn !== null &&
  ![defender, ...throwers, ...out].includes(seat) &&
  t`Only the defender's neighbours throw in.`;

export function pairName({ attack, defence }: View["bout"][number]) {
  const [card, other] = [cardName(attack), defence && cardName(defence)];
  return other ? t`${card}, beaten by the ${other}` : t`${card}, not beaten`;
}

export function stockName({ trump, stock_size: stock }: View) {
  const suit = suitName(suitOf(trump));
  return t`Trumps: ${suit}. Stock: ${stock}.`;
}

export function boutState({ view: { bout, room, limit, turn } }: DurakMatch) {
  if (turn === null) return "";
  if (!bout.length) return plural(limit, { one: "# card may attack", other: "Up to # cards may attack" });
  return plural(room, { 0: "No more may be thrown", other: "# more may be thrown" });
}

export function question(match: DurakMatch): Question {
  const name = seatName(match, match.view.defender);
  if (canMake(match, "take")) {
    const beats = canMake(match, "defend");
    if (canMake(match, "transfer"))
      return [t`Defend`, beats ? t`Beat it, transfer it (»), or take.` : t`Transfer it (»), or take.`];
    return [t`Defend`, beats ? t`Beat it with a lit card, or take.` : t`Nothing beats it, so take.`];
  }
  if (!canMake(match, "pass")) return [t`Attack ${name}`, t`Lead any card.`];
  if (!canMake(match, "attack")) return [t`Your turn`, t`You have nothing to throw in.`];
  return [
    t`Throw in?`,
    match.view.taking
      ? t`${name} is taking, and gets whatever you add.`
      : t`Add a lit card against ${name}, or pass.`,
  ];
}

export function spokenQuestion(match: DurakMatch) {
  const cards = cardNames([...new Set(cardsOf(match.legal_moves))]);
  return [...question(match), cards && t`You can play: ${cards}.`].join(" ");
}

export function narrate({ kind, deal, seat, move, cards }: DurakEntry, match: DurakMatch) {
  const name = seat === null ? "" : seatName(match, seat);
  const card = cardNames(move && "card" in move ? [move.card] : cards);
  const [{ deals }, count] = [match, cardCount(cards.length)];
  if (kind === "deal") return t`Deal ${deal} of ${deals}. The ${card} shows trumps.`;
  if (kind === "bout_beaten") return t`${name} beat off the attack.`;
  if (kind === "bout_taken") return t`${name} picked up ${count}.`;
  if (kind === "trump_drawn") return t`${name} got the ${card}, which showed trumps.`;
  if (move?.type === "attack") return t`${name} attacked with the ${card}.`;
  if (move?.type === "transfer") return t`${name} transferred the attack with the ${card}.`;
  if (move?.type === "take") return t`${name} chose to take.`;
  if (move?.type === "pass") return t`${name} passed.`;
  if (move?.type !== "defend") return null;
  const other = cardName(move.against);
  return t`${name} beat the ${other} with the ${card}.`;
}

export function describe(match: DurakMatch) {
  const { view } = match;
  const [attacker, defender] = [seatName(match, view.attacker), seatName(match, view.defender)];
  const pairs = view.bout.map((pair) => `${pairName(pair)}.`);
  const names = seatNames(match, namedThrowers(match));
  const roles = [
    t`Attacker: ${attacker}. Defender: ${defender}.`,
    ...(names ? [t`May throw in: ${names}.`] : []),
  ];
  return [stockName(view), ...roles, ...pairs, boutState(match)].join(" ");
}

export function ending({ ending, hands }: Result, match: DurakMatch) {
  if (ending === "draw") return t`No fool this time`;
  if (ending === "bout_limit") return t`200 bouts, and still no fool`;
  const fool = hands.findIndex((hand) => hand.length > 0);
  const name = seatName(match, fool);
  return fool === match.seat ? t`You wear the fool's cap this time` : t`${name} wears the fool's cap`;
}

export const explainScore = (result: Result, seat: number) =>
  result.ending === "fool" && result.hands[seat]?.length
    ? t`It happens to the best of us`
    : seatsBeaten(result, seat);

export const refusals: Wording = {
  ...commonRefusals,
  must_attack: () => t`You must lead a card.`,
  must_defend: () => t`You are defending: beat a card, or take.`,
  not_defending: () => t`Only the defender may do that.`,
  rank_not_on_table: () => t`You can only throw in a rank that is on the table.`,
  nothing_to_beat: () => t`That card is not waiting to be beaten.`,
  does_not_beat(params) {
    const card = cardName(String(params.card));
    return t`The ${card} does not beat that. Play a higher card of its suit, or a trump.`;
  },
  no_transfers: () => t`This match is played without transfers.`,
  too_late_to_transfer: () => t`You cannot transfer once you have beaten a card.`,
  transfer_needs_rank: () => t`A transfer needs a card of the attack's rank.`,
  too_few_to_transfer: () => t`The next player has too few cards for a transfer.`,
  one_card_at_a_time: () => t`Play one card at a time.`,
  no_attack_to_answer: () => t`There is nothing to beat just now.`,
  not_a_neighbour: () => t`Only the defender's neighbours throw in.`,
  bout_is_full: () => t`No more cards may be thrown in this bout.`,
};
