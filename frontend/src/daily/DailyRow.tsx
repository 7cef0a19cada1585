import "./row.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api } from "../api/client";
import { useMatchesInProgress } from "../api/matches";
import { answer } from "../api/problem";
import type { Schemas } from "../api/types";
import { Refusal } from "../shell/states";
import { Button, LinkButton } from "../ui/Button";
import { dailyPath, FRESH, type GameName, rankOf, refusals, useAttempt } from "./days";
import { SignInFirst } from "./SignInFirst";

/** On a game's tile: today's Daily in one tap, beside yesterday's rank. */
export function DailyRow({ game }: { game: GameName }) {
  const { data } = useQuery({
    queryKey: ["daily"],
    queryFn: () => answer(api.GET("/api/v1/daily")),
    ...FRESH,
  });
  const overview = data?.results.find(({ today }) => today.game === game);
  const today = overview?.today;
  const { mutate, isPending, error } = useAttempt(game);
  const place = today?.me?.ranked && rankOf(today.me);
  return (
    <div className="daily-row">
      <div>
        {today?.match_status === "finished" ? (
          <LinkButton href={dailyPath(game)}>{place ? t`Today: ${place}` : t`Today's result`}</LinkButton>
        ) : (
          <Button busy={isPending} onClick={() => mutate()}>
            {today?.match_id ? t`Resume the Daily` : t`Today's Daily`}
          </Button>
        )}
        <p className="small soft">
          {overview ? <Yesterday game={game} {...overview} /> : t`The same deals for everyone`}
        </p>
      </div>
      <Refusal error={error} wording={refusals} />
      {!today?.match_id && <SignInFirst />}
    </div>
  );
}

function Yesterday({ game, ...overview }: Schemas["DailyOverview"] & { game: GameName }) {
  const { today, yesterday, yesterday_closed: closed } = overview;
  const unfinished = useMatchesInProgress().find(
    (match) => match.game === game && match.kind === "daily" && match.origin === today.previous_date,
  );
  if (unfinished && !closed)
    return <Link href={`/matches/${unfinished.id}`}>{t`Finish yesterday's before it closes`}</Link>;
  if (!yesterday) return <>{t`The same deals for everyone`}</>;
  const place = yesterday.ranked ? rankOf(yesterday) : t`Unranked`;
  return (
    <Link href={dailyPath(game, today.previous_date)}>
      {closed ? t`Yesterday: ${place}` : t`Yesterday, so far: ${place}`}
    </Link>
  );
}
