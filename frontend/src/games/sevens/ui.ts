import { t } from "@lingui/core/macro";
import type { GameUI } from "../../table/game";
import { advice } from "./advice";
import { flights, optimisticView } from "./motion";
import { Rules } from "./Rules";
import { Table } from "./Table";
import { tips } from "./tips";
import type { SevensMatch } from "./types";
import { describe, ending, narrate, prompt, refusals, sums } from "./words";

export const ui: GameUI<SevensMatch> = {
  Table,
  Rules,
  beats: ({ kind }) => (kind === "deal" ? 1.5 : Number(kind === "move")),
  optimisticView,
  flights,
  narrate,
  prompt,
  describe,
  sound: ({ move }) => (move?.type === "knock" ? "knock" : move ? "card" : undefined),
  tips,
  forced: (match) => match.legal_moves.find(({ type }) => type === "knock"),
  ending,
  sums,
  dealLabel: (deal) => t`Deal ${deal}`,
  dealScore: (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−")),
  refusals,
  advice,
};
