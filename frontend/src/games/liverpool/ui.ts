import { t } from "@lingui/core/macro";
import type { GameUI } from "../../table/game";
import { offered } from "../../table/legal";
import { advice } from "./advice";
import { contractName } from "./contracts";
import { ACE_LOW } from "./melds";
import { flights, optimisticView } from "./motion";
import { Rules } from "./Rules";
import { refusals } from "./refusals";
import { Table } from "./Table";
import { tips } from "./tips";
import type { LiverpoolEntry, LiverpoolMatch } from "./types";
import { describe, ending, narrate, prompt, sums } from "./words";

const MOVE_BEATS: Record<string, number> = { draw: 0.8, lay_down: 2.2, add: 1, swap: 1.6, discard: 1 };

/** Answers in a buy window take no time: only a card that was bought does. */
function beats({ kind, seat, move }: LiverpoolEntry) {
  if (kind === "deal" || kind === "reshuffle") return 1.5;
  if (kind === "buy_outcome") return seat === null ? 0 : 1.3;
  return MOVE_BEATS[move?.type ?? ""] ?? 0;
}

export const ui: GameUI<LiverpoolMatch> = {
  Table,
  Rules,
  beats,
  optimisticView,
  flights,
  narrate,
  prompt,
  describe,
  sound: (entry) => (entry.move?.type === "lay_down" ? "riffle" : beats(entry) ? "card" : undefined),
  tips,
  ending,
  sums,
  dealNote: contractName,
  ranks: () => ACE_LOW,
  automatics: [
    {
      name: "unhelpful",
      label: () => t`Ask me only about cards that could help`,
      move: (match) => (match.view.discard_helps === false ? offered(match, "pass")[0] : undefined),
    },
    {
      name: "pass",
      label: () => t`Pass for the rest of this round`,
      forOneDeal: true,
      move: (match) => offered(match, "pass")[0],
    },
  ],
  dealScore: String,
  refusals,
  advice,
};
