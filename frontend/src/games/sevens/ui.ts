import { withMinus } from "../../lib/numbers";
import { cues } from "../../table/feedback/pace";
import type { GameUI } from "../../table/game";
import { wentOut } from "../../table/words";
import { advice } from "./advice";
import { flights, optimisticView } from "./motion";
import { Rules } from "./Rules";
import { Table } from "./Table";
import { tips } from "./tips";
import type { SevensMatch } from "./types";
import { describe, explainScore, narrate, question, refusals, spokenQuestion } from "./words";

export const ui: GameUI<SevensMatch> = {
  Table,
  Rules,
  cue: cues({ play: [1, "card"], knock: [1, "knock"] }),
  optimisticView,
  flights,
  narrate,
  question,
  spokenQuestion,
  describe,
  tips,
  ranks: ({ view }) => view.ranks,
  ending: wentOut,
  explainScore,
  dealScore: (score) => (score > 0 ? `+${score}` : withMinus(score)),
  refusals,
  advice,
};
