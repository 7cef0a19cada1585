import { cues } from "../../table/feedback/pace";
import type { GameUI } from "../../table/game";
import { advice } from "./advice";
import { contractName } from "./contracts";
import { ACE_LOW } from "./melds";
import { flights, optimisticView } from "./motion";
import { automatics, orders } from "./orders";
import { Rules } from "./Rules";
import { refusals } from "./refusals";
import { Table } from "./Table";
import { tips } from "./tips";
import type { LiverpoolMatch } from "./types";
import { describe, ending, explainScore, narrate, question, spokenQuestion } from "./words";

const cueOf = cues({
  buy_outcome: [1.3, "card"],
  draw: [0.8, "card"],
  lay_down: [2.2, "riffle"],
  add: [1, "card"],
  swap: [1.6, "card"],
  discard: [1, "card"],
});

export const ui: GameUI<LiverpoolMatch> = {
  Table,
  Rules,
  // A buy window takes time only if the card was bought.
  cue: (entry) => (entry.kind === "buy_outcome" && entry.seat === null ? [0] : cueOf(entry)),
  optimisticView,
  flights,
  narrate,
  question,
  spokenQuestion,
  describe,
  tips,
  ending,
  explainScore,
  dealNote: contractName,
  ranks: () => ACE_LOW,
  dealScore: String,
  refusals,
  automatics,
  orders,
  advice,
};
