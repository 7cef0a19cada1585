import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import { useNewMatch } from "../../lobby/useNewMatch";
import type { Level } from "../../table/levels";
import { Button } from "../../ui/Button";

/** A new match against the same computer players, under the same rules. */
export function PlayAgain({ match }: { match: Match }) {
  const bots = match.seats.flatMap(({ bot }) => (bot ? [bot as Level] : []));
  const { start, busy, prompt } = useNewMatch(match.game, bots, match.options);
  return (
    <>
      <Button kind="primary" data-autofocus busy={busy} onClick={start}>{t`Play again`}</Button>
      {prompt}
    </>
  );
}
