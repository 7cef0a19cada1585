import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import { useNewMatch } from "../../lobby/useNewMatch";
import type { Level } from "../../table/levels";
import { Button } from "../../ui/Button";

/** A new match against the same computer players. */
export function PlayAgain({ match }: { match: Match }) {
  const bots = match.seats.flatMap(({ bot }) => (bot ? [bot as Level] : []));
  const { start, busy, prompt } = useNewMatch(match.game, bots);
  return (
    <>
      <Button kind="primary" data-autofocus busy={busy} onClick={start}>{t`Play again`}</Button>
      {prompt}
    </>
  );
}
