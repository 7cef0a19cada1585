import { plural, t } from "@lingui/core/macro";
import type { Match, Result } from "../api/types";
import type { Wording } from "../api/wording";
import { rankName } from "../cards/names";
import { seatName } from "./seats";

export const points = (total: number) => plural(total, { one: "# point", other: "# points" });
export const cardCount = (count: number) => plural(count, { one: "# card", other: "# cards" });
export const dealOf = ({ deal, deals }: { deal: number; deals: number }) => t`Deal ${deal} of ${deals}`;

export function wentOut({ hands }: Result, match: Match) {
  const name = seatName(
    match,
    hands.findIndex((hand) => !hand.length),
  );
  return t`${name} went out`;
}

/** Explains a score in a game where each card left costs a point. */
export function cardsLeft({ hands }: Result, seat: number) {
  const held = hands[seat]?.length;
  return held ? cardCount(held) : t`No cards left`;
}

/** Explains a score in a game where going out scores a point for each seat that is still in. */
export function seatsBeaten({ scores }: Result, seat: number) {
  return plural(scores[seat] ?? 0, {
    0: "Ahead of nobody",
    one: "Out before # other",
    other: "Out before # others",
  });
}

export const commonRefusals: Wording = {
  card_not_held: () => t`That card is not in your hand.`,
  no_cards: () => t`Select some cards first.`,
  mixed_ranks: () => t`Cards that are played together must be of one rank.`,
};

export const passWord = () => t({ message: "Pass", context: "play no card" });

/** Names some cards of one rank, such as "three queens". */
export function ofRank({ count, rank: code }: { count: number; rank: string }) {
  const rank = rankName(code);
  return plural(count, {
    one: `one ${rank}`,
    2: `two ${rank}s`,
    3: `three ${rank}s`,
    other: `four ${rank}s`,
  });
}

export const takeBackCount = (count: number) => plural(count, { one: "# take-back", other: "# take-backs" });
