import { plural, t } from "@lingui/core/macro";
import type { Result } from "../../api/types";
import type { Wording } from "../../api/wording";
import { cardNames, rankName, shortName } from "../../cards/names";
import { rankOf } from "../../cards/pack";
import type { Question } from "../../table/game";
import { legalMoves } from "../../table/kit/legal";
import { seatName, seatNames } from "../../table/seats";
import { cardCount, commonRefusals, ofRank } from "../../table/words";
import type { PresidentEntry, PresidentMatch } from "./types";

export const titleName = (title: string) =>
  ({
    president: t({ message: "President", context: "title" }),
    vice_president: t`Vice`,
    citizen: t`Citizen`,
    vice_scum: t`Vice-Scum`,
    scum: t`Scum`,
  })[title] ?? "";

export function roleOf({ view: { out, titles, phase } }: PresidentMatch, seat: number) {
  const place = out.indexOf(seat) + 1;
  return place && (phase !== "over" || place < titles.length)
    ? t`Out #${place}`
    : titles[seat] === "vice_scum"
      ? t`V-Scum`
      : titleName(titles[seat] ?? "");
}

/** Says why the player's hand changed before the first lead. It stays until they have played from that hand. */
export function exchangeNotice(match: PresidentMatch, log: PresidentEntry[]) {
  const { seat, view } = match;
  const tribute = view.exchange.find(({ giver, receiver }) => giver === seat || receiver === seat);
  if (!tribute || log.some((entry) => entry.seat === seat && entry.move?.type === "play")) return false;
  const [gave = "", got = ""] = [view.gave, view.received].map((cards) => cards.map(shortName).join(" "));
  const title = titleName(view.titles[seat ?? -1] ?? "");
  const name = seatName(match, tribute.giver === seat ? tribute.receiver : tribute.giver);
  if (tribute.receiver === seat) return t`As ${title}, you got ${name}'s best: ${got}.`;
  return got
    ? t`As ${title}, you owed ${name} your best: ${gave}. You got ${got} back.`
    : t`As ${title}, you owed ${name} your best: ${gave}.`;
}

export function skipNotice(match: PresidentMatch) {
  const { skipped, top_seat } = match.view;
  const name = seatName(match, top_seat ?? 0);
  return skipped !== null && skipped === match.seat && t`${name} matched the rank, so you are skipped.`;
}

export function question(match: PresidentMatch): Question {
  const { owed, top } = match.view;
  if (owed) {
    const [name, count] = [seatName(match, owed.receiver), cardCount(owed.count)];
    return [t`Give ${name} ${count}`, t`Any that you like.`];
  }
  if (!top[0]) return [t`Your lead`, t`Play one card, or several of a rank.`];
  const cards = ofRank({ count: top.length, rank: rankOf(top[0]) });
  const heading = match.options.equal ? t`Match or beat ${cards}` : t`Beat ${cards}`;
  const ranks = legalMoves(match, "play").map(({ cards }) => rankOf(cards[0] ?? ""));
  if (!ranks.length) return [heading, t`You cannot, so pass.`];
  const maySkip = match.options.equal === "skips" && ranks.includes(rankOf(top[0]));
  return [heading, maySkip ? t`Matching skips the next player.` : t`Select lit cards, or pass.`];
}

export function spokenQuestion(match: PresidentMatch) {
  const ranks = [
    ...new Set(legalMoves(match, "play").map(({ cards }) => rankName(rankOf(cards[0] ?? "")))),
  ].join(", ");
  return `${question(match).join(". ")} ${ranks && match.view.top.length ? t`You can play: ${ranks}.` : ""}`;
}

export function narrate({ kind, deal, seat, move, cards: shown }: PresidentEntry, match: PresidentMatch) {
  const { deals } = match;
  if (kind === "deal") return t`Deal ${deal} of ${deals}.`;
  if (seat === null) return null;
  const name = seatName(match, seat);
  const cards = cardNames(move && "cards" in move ? move.cards : shown);
  if (kind === "skipped") return seat === match.seat ? t`You were skipped.` : t`${name} was skipped.`;
  if (kind === "trick_won") return t`${name} won the trick.`;
  if (move?.type === "play") return t`${name} played: ${cards}.`;
  if (move?.type === "pass") return t`${name} passed.`;
  if (kind !== "tribute" && move?.type !== "give" && move?.type !== "gave") return null;
  const gift = match.view.exchange.find(({ giver }) => giver === seat);
  if (!gift) return null;
  const [other, what] = [seatName(match, gift.receiver), cards || cardCount(gift.count)];
  return gift.receiver === match.seat ? t`${name} gave you: ${what}.` : t`${name} gave ${other}: ${what}.`;
}

export function describe(match: PresidentMatch) {
  const { top, top_seat, passed, skipped, titles } = match.view;
  const other = skipped === null ? "" : seatName(match, skipped);
  const [cards, name, names] = [cardNames(top), seatName(match, top_seat ?? 0), seatNames(match, passed)];
  const worn = titles.flatMap((title, seat) =>
    title ? `${seatName(match, seat)}: ${titleName(title)}.` : [],
  );
  return [
    cards ? t`To beat: ${cards}, played by ${name}.` : t`A new trick.`,
    names && t`Passed: ${names}.`,
    ...(other ? [t`Skipped: ${other}.`] : []),
    ...worn,
  ].join(" ");
}

export function ending({ scores }: Result, match: PresidentMatch) {
  const seat = scores.indexOf(Math.max(...scores));
  const name = seatName(match, seat);
  return seat === match.seat ? t`You are the new President` : t`${name} is the new President`;
}

export const refusals: Wording = {
  ...commonRefusals,
  must_give: ({ count }) =>
    plural(Number(count), { one: "Give # card first.", other: "Give # cards first." }),
  nothing_to_give: () => t`You owe nobody any cards.`,
  must_lead: () => t`You must lead a card.`,
  wrong_count: ({ count }) =>
    plural(Number(count), {
      one: "This trick is played with single cards.",
      other: "This trick needs # cards of one rank.",
    }),
  not_higher(params) {
    const rank = rankName(String(params.rank));
    return t`Your cards must be higher than the ${rank}. Twos are highest.`;
  },
  too_low(params) {
    const rank = rankName(String(params.rank));
    return t`Your cards must be at least as high as the ${rank}. Twos are highest.`;
  },
};
