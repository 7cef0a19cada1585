import { t } from "@lingui/core/macro";
import { cues } from "../../table/feedback/pace";
import type { GameUI } from "../../table/game";
import { canMake } from "../../table/kit/legal";
import { seatsBeaten } from "../../table/words";
import { advice } from "./advice";
import { flights, interimView, optimisticView } from "./motion";
import { orders } from "./orders";
import { Rules } from "./Rules";
import { Table } from "./Table";
import { type PresidentMatch, TWOS_HIGH } from "./types";
import { describe, ending, narrate, question, refusals, spokenQuestion } from "./words";

export const ui: GameUI<PresidentMatch> = {
  Table,
  Rules,
  ranks: () => TWOS_HIGH,
  cue: cues({
    tribute: [1.5, "card"],
    give: [1.5, "card"],
    gave: [1.2, "card"],
    play: [1, "card"],
    pass: [0.55, "knock"],
    skipped: [1.1],
    trick_won: [1.1, "riffle"],
  }),
  optimisticView,
  interimView,
  flights,
  narrate,
  question,
  isOut: ({ view, seat }) => view.out.includes(seat ?? -1),
  spokenQuestion,
  describe,
  tips: (match) => ({
    give: canMake(match, "give") && {
      about: "hand",
      text: t`You were given their best. Give back what you least want.`,
    },
    lead: !match.view.top.length &&
      !match.view.owed && {
        about: "hand",
        text: t`Lead your low cards. Threes are lowest, and twos are highest.`,
      },
    follow: match.view.top.length > 0 && {
      about: "actions",
      text: match.options.equal
        ? t`Play as many cards of the same rank or a higher one. You may always pass.`
        : t`Play the same number of cards, of a higher rank. You may always pass.`,
    },
  }),
  ending,
  explainScore: seatsBeaten,
  dealScore: String,
  refusals,
  orders,
  advice,
};
