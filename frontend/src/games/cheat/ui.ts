import { t } from "@lingui/core/macro";
import { RANKS } from "../../cards/pack";
import type { GameUI } from "../../table/game";
import { advice } from "./advice";
import { flights, interimView, optimisticView } from "./motion";
import { Rules } from "./Rules";
import { Table } from "./Table";
import type { CheatMatch } from "./types";
import { describe, ending, narrate, prompt, refusals, sums } from "./words";

// Answers take no time, so that their pace tells nothing.
const BEATS: Record<string, number> = {
  deal: 1.5,
  claim: 1.4,
  claimed: 1.4,
  challenge: 3,
  pile_taken: 2,
  claim_stood: 0.7,
};
const SOUNDS = { claim: "card", claimed: "card", challenge: "knock", pile_taken: "riffle" } as const;

export const ui: GameUI<CheatMatch> = {
  Table,
  Rules,
  ranks: () => RANKS,
  beats: ({ kind, move }) => BEATS[move?.type ?? kind] ?? 0,
  optimisticView,
  interimView,
  flights,
  narrate,
  prompt,
  describe,
  sound: ({ kind, move }) => SOUNDS[(move?.type ?? kind) as keyof typeof SOUNDS],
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
  sums,
  dealScore: String,
  refusals,
  advice,
};
