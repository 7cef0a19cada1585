import { t } from "@lingui/core/macro";
import type { Entry, Match } from "../../api/types";
import { cardNames } from "../../cards/names";
import type { Game, GameUI } from "../game";
import { seatName, withNamesAt } from "../seats";
import { cardCount } from "../words";

/** Whether the computer made this move in a person's name. */
export function isStandInMove({ by, seat }: Entry, match: Match) {
  const occupant = match.seats[seat ?? -1];
  return by === "clock" || (by === "bot" && (!occupant?.bot || occupant.left));
}

/** Says that a seat went away, came back or changed hands. Returns null for any other entry. */
export function describeSeatChange({ kind, seat }: Entry, match: Match) {
  if (seat === null) return null;
  const name = seatName(match, seat);
  if (kind === "seat_away") return t`${name} went away, and the computer stood in.`;
  if (kind === "seat_back") return t`${name} came back.`;
  if (kind === "seat_left") return t`${name} left, and the computer kept the seat.`;
  return kind === "seat_given" ? t`${name} took over a seat.` : null;
}

/** Puts any entry into a sentence, or returns null if it is not worth one. */
export function narrate(game: GameUI, entry: Entry, now: Match, brief = false) {
  const match = withNamesAt(now, entry.seq);
  const sentence = game.narrate(entry, match, brief);
  if (!sentence || !isStandInMove(entry, match)) return sentence ?? describeSeatChange(entry, match);
  return entry.by === "clock" ? t`${sentence} (Time ran out.)` : t`${sentence} (The computer stood in.)`;
}

/** Says how the deal ended, or else the last thing that happened in it. */
export function latestNews(game: GameUI, match: Match, log: Entry[], brief = false) {
  const result = match.results.find(({ deal }) => deal === match.deal);
  if (result) return game.ending(result, match);
  const last = log.findLast((entry) => narrate(game, entry, match));
  return last && narrate(game, last, match, brief);
}

/** Describes the whole table, for a screen reader. */
export function describeTable(game: Game & GameUI, match: Match) {
  const { hand, hand_sizes } = match.view;
  const progress = game.progress(match);
  const seats = hand_sizes.map((held, seat) => {
    const [name, score] = [seatName(match, seat), game.score(match.totals[seat] ?? 0)];
    const cards = cardCount(held);
    return t`${name}: ${cards}, ${score}.`;
  });
  const cards = cardNames(hand ?? []);
  return [t`${progress}.`, game.describe(match), ...seats, cards && t`Your hand: ${cards}.`].join(" ").trim();
}
