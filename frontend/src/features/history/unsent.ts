import type { Schemas } from "../../api/types";
import { asMatch } from "../../device/picture";
import { useStoredMatches } from "../../device/useStored";

export type Summary = Schemas["MatchSummary"] & { unsent?: boolean; refusal?: string };

/** Lists the matches that only this device has, as the server lists its own. */
export const useUnsentMatches = () =>
  useStoredMatches()
    .filter(({ sent }) => sent !== true)
    .map(
      (stored): Summary => ({
        ...asMatch(stored.position.match, stored),
        seat: stored.position.match.seat ?? 0,
        ended_at: null,
        left: false,
        credited: true,
        repeat: false,
        awaited: !stored.ending,
        hints: stored.ending?.hints?.length ?? 0,
        accuracy: null,
        shared: false,
        damaged: false,
        unsent: true,
        refusal: typeof stored.sent === "string" ? stored.sent : undefined,
      }),
    );
