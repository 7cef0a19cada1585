import { t } from "@lingui/core/macro";
import type { ComponentProps } from "react";
import { usePlayer } from "../../api/session";
import { RuleChooser } from "../../games/RuleChooser";
import type { Game } from "../../table/game";
import type { Setup } from "../../table/options";
import { Toggle } from "../../ui/forms";

const RATED: Setup = { options: {}, seats: 4 };

/** Returns the body of a request that sets a table's game and rules. */
export function rulesBody(game: Game, chosen: Setup, rated: boolean) {
  const { options, seats: size } = rated ? RATED : chosen;
  return { game: game.name, options, size, rated };
}

interface Props extends ComponentProps<typeof RuleChooser> {
  rated: boolean;
  onRated: (rated: boolean) => void;
}

/** Chooses a table's rules, or else that it is rated, which only an account may. */
export function TableChooser({ rated, onRated, ...rules }: Props) {
  const offered = usePlayer()?.guest === false || rated;
  return (
    <>
      {offered && <Toggle label={t`Rated`} checked={rated} onChange={onRated} />}
      {rated ? (
        <p className="small soft">{t`Each match counts for everyone's rating, even if they leave. It takes four seats, the usual rules and an account each.`}</p>
      ) : (
        <RuleChooser {...rules} />
      )}
    </>
  );
}
