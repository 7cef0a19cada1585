import { t } from "@lingui/core/macro";
import type { GameUI } from "../../table/game";
import { offered } from "../../table/legal";
import { seatsBeaten } from "../../table/words";
import { advice } from "./advice";
import { flights, interimView, optimisticView } from "./motion";
import { Rules } from "./Rules";
import { Table } from "./Table";
import { type PresidentMatch, TWOS_HIGH } from "./types";
import { describe, ending, narrate, prompt, refusals } from "./words";

const BEATS: Record<string, number> = {
  deal: 1.5,
  tribute: 1.5,
  give: 1.5,
  gave: 1.2,
  trick_won: 1.1,
  play: 1,
  pass: 0.55,
};

export const ui: GameUI<PresidentMatch> = {
  Table,
  Rules,
  ranks: () => TWOS_HIGH,
  beats: ({ kind, move }) => BEATS[move?.type ?? kind] ?? 0,
  optimisticView,
  interimView,
  flights,
  narrate,
  prompt,
  describe,
  sound: ({ kind, move }) =>
    kind === "trick_won" ? "riffle" : move?.type === "pass" ? "knock" : move ? "card" : undefined,
  tips: (match) => ({
    give: offered(match, "give").length > 0 && {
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
      text: t`Play as many cards of a higher rank. You may always pass.`,
    },
  }),
  ending,
  sums: seatsBeaten,
  dealScore: String,
  refusals,
  advice,
};
