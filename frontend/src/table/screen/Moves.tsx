import type { Entry, Match } from "../../api/types";
import { narrate } from "../feedback/narration";
import type { GameUI } from "../game";

/** The deal's moves in words, the latest first. */
export function Moves({ game, match, log }: { game: GameUI; match: Match; log: Entry[] }) {
  return (
    <ol className="plain-list table-moves" reversed>
      {log.toReversed().map((entry) => {
        const sentence = narrate(game, entry, match, true);
        return sentence && <li key={entry.seq}>{sentence}</li>;
      })}
    </ol>
  );
}
