import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { Emblem } from "../../cards/Emblem";
import { gameNamed, games } from "../../games/registry";
import { type Game, tint } from "../../table/game";
import { Button, LinkButton } from "../../ui/Button";
import { dailyPath, stateOf, useDailies } from "../daily/days";
import { Streak } from "../daily/Streak";
import { useAttempt } from "../daily/useAttempt";

/** Offers the Daily that the player has begun today, or else that of the game that they play most. */
export function DailyCard() {
  const { data, isPending } = useDailies();
  const todays = data?.results.map(({ today }) => today) ?? [];
  const begun = todays.find(({ match_status }) => match_status === "playing");
  const game = gameNamed(begun?.game ?? data?.usual_game ?? "") ?? (games[0] as Game);
  const daily = todays.find((each) => each.game === game.name);
  const { start, busy, prompt } = useAttempt(game.name);
  // The card has its size from the first paint, but shows no game until it knows which.
  return (
    <section
      className="daily-card tinted"
      style={tint(isPending ? undefined : game)}
      aria-label={t`Today's Daily`}
      aria-busy={isPending}
    >
      <div>
        <h2>
          <Link href={dailyPath(game.name)}>
            <small>{t`Today's Daily`}</small> {game.title()}
          </Link>
        </h2>
        <p className="small soft">{daily && stateOf(game, daily)}</p>
      </div>
      <Emblem cards={game.emblem} />
      <Streak dailies={data} />
      {daily?.me ? (
        <LinkButton href={dailyPath(game.name)}>{t`Result`}</LinkButton>
      ) : (
        <Button kind="primary" busy={busy} onClick={start}>
          {daily?.match_id ? t`Resume` : t`Play`}
        </Button>
      )}
      {prompt}
    </section>
  );
}
