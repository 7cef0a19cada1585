import { t } from "@lingui/core/macro";
import { RANKS } from "../../cards/pack";
import { cues } from "../../table/feedback/pace";
import type { GameUI } from "../../table/game";
import { canMake } from "../../table/kit/legal";
import { advice } from "./advice";
import { flights, interimView, optimisticView } from "./motion";
import { automatics, orders } from "./orders";
import { Rules } from "./Rules";
import { Table } from "./Table";
import type { DurakMatch } from "./types";
import { describe, ending, explainScore, narrate, question, refusals, spokenQuestion } from "./words";

export const ui: GameUI<DurakMatch> = {
  Table,
  Rules,
  ranks: () => RANKS,
  cue: cues({
    attack: [1, "card"],
    defend: [1, "card"],
    transfer: [1.3, "card"],
    take: [1],
    pass: [0.35],
    bout_beaten: [1.3, "riffle"],
    bout_taken: [1.3, "riffle"],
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
    attack: !match.view.bout.length && {
      about: "hand",
      text: t`Lead a low card. Keep your trumps, which beat every other suit.`,
    },
    defend: canMake(match, "take") && {
      about: "hand",
      text: t`Beat it with a higher card of its suit or a trump, or take the lot.`,
    },
    throw: canMake(match, "pass") &&
      canMake(match, "attack") && {
        about: "hand",
        text: t`You may throw in any rank that is on the table.`,
      },
    stock: !match.view.stock_size && {
      about: "hand",
      text: t`Nobody draws any more. Don't be the last with cards.`,
    },
  }),
  ending,
  explainScore,
  dealScore: String,
  refusals,
  automatics,
  orders,
  advice,
};
