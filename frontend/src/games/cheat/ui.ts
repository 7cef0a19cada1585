import { t } from "@lingui/core/macro";
import { RANKS } from "../../cards/pack";
import { cues } from "../../table/feedback/pace";
import type { GameUI } from "../../table/game";
import { advice } from "./advice";
import { flights, interimView, optimisticView } from "./motion";
import { orders } from "./orders";
import { Rules } from "./Rules";
import { Table } from "./Table";
import type { CheatMatch } from "./types";
import { describe, ending, explainScore, narrate, question, refusals, spokenQuestion } from "./words";

export const ui: GameUI<CheatMatch> = {
  Table,
  Rules,
  ranks: () => RANKS,
  // Answers take no time, so that their pace does not show who doubted.
  cue: cues({
    claim: [1.4, "card"],
    claimed: [1.4, "card"],
    challenge: [3, "knock"],
    pile_taken: [2, "riffle"],
    claim_stood: [0.7],
  }),
  optimisticView,
  interimView,
  flights,
  narrate,
  question,
  spokenQuestion,
  describe,
  tips: ({ view: { claim, ranks } }) => ({
    claim: !claim && {
      about: "hand",
      text: t`Put up to four cards face down. They need not be what you say.`,
    },
    rank: !claim &&
      ranks.length === 3 && {
        about: "middle",
        text: t`Name the last rank or one next to it. The dots are how many you hold.`,
      },
    doubt: !!claim && { about: "middle", text: t`Whoever is wrong about a claim takes the whole pile.` },
  }),
  ending,
  explainScore,
  dealScore: String,
  refusals,
  orders,
  advice,
};
