import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import type { Level } from "../../table/levels";
import { Button } from "../../ui/Button";
import { useNewMatch } from "./useNewMatch";

/** Starts a new match against the same computer players, under the same rules, or another rated one. */
export function PlayAgain({ match }: { match: Match }) {
  const bots = match.seats.flatMap(({ bot }) => (bot ? [bot as Level] : []));
  const { start, busy, prompt } = useNewMatch(
    match.game,
    match.rated ? "rated" : { bots, options: match.options },
  );
  return (
    <>
      <Button kind="primary" busy={busy} onClick={start}>{t`Play again`}</Button>
      {prompt}
    </>
  );
}
