import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { signed } from "../../lib/numbers";
import { ErrorText } from "../../shell/states";
import type { Game } from "../../table/game";
import { levelName } from "../../table/levels";
import { PlayRated } from "../solo/PlayRated";
import { Chart, lastFew } from "./Chart";
import { gainSince, levelsAround } from "./trend";

const MONTH_MS = 30 * 24 * 60 * 60 * 1000;

/** Shows the player's rating over time, with its margin, beside the computer's levels. */
export function RatingTrend({ game }: { game: Game }) {
  const { data, error } = useQuery({
    queryKey: ["rating history", game.name],
    queryFn: () => unwrap(api.GET("/api/v1/me/ratings/{game}", { params: { path: { game: game.name } } })),
    gcTime: 0,
  });
  const { changes = [], levels = {} } = data ?? {};
  const dots = changes.map((match) => ({ match, value: match.rating, margin: match.margin }));
  const [now, latest] = [changes.at(-1), lastFew(dots)];
  const gain = gainSince(changes, Date.now() - MONTH_MS);
  const [change, margin] = [signed(gain), now?.margin ?? 0];
  const near = Object.entries(levelsAround(levels, now?.rating ?? 0));
  return (
    <section className="panel stack" aria-label={t`Rating`}>
      <div className="progress-head">
        <h2>{t`Rating`}</h2>
        <b>{now?.rating}</b>
        <p className="small soft">
          {!now
            ? data && t`No rated match yet.`
            : now.provisional
              ? t`± ${margin}, provisional`
              : `± ${margin}`}
        </p>
        {gain !== 0 && <p className={gain > 0 ? "small good" : "small bad"}>{t`${change} in 30 days`}</p>}
      </div>
      <ErrorText error={error} />
      {now && (
        <Chart
          dots={dots}
          levels={Object.fromEntries(near.map(([level, rating]) => [levelName(level), rating]))}
          label={t`Your rating over time, ending with ${latest}`}
        >
          {t`Your true strength is very likely within the band.`}
        </Chart>
      )}
      <PlayRated game={game} kind={now && "primary"} />
    </section>
  );
}
