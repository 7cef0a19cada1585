import { t } from "@lingui/core/macro";
import type { Entry } from "../../api/types";
import type { GameUI } from "../../table/game";
import { advice } from "./advice";
import { contractName } from "./contracts";
import { flights, optimisticView } from "./motion";
import { Rules } from "./Rules";
import { refusals } from "./refusals";
import { Table } from "./Table";
import { tips } from "./tips";
import type { LiverpoolMatch } from "./types";
import { describe, ending, narrate, prompt, sums } from "./words";

const MOVE_BEATS: Record<string, number> = { draw: 0.8, lay_down: 2.2, add: 1, discard: 1 };

/** Answers in a buy window take no time: only a card that was bought does. */
function beats({ kind, seat, move }: Entry) {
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
  dealLabel: (round) => (
    <>
      {t`Round ${round}`}
      <small>{contractName(round)}</small>
    </>
  ),
  dealScore: String,
  refusals,
  advice,
};
