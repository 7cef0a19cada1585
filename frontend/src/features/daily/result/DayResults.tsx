import { t } from "@lingui/core/macro";
import { Suspense } from "react";
import { Loaded } from "../../../shell/states";
import type { Game } from "../../../table/game";
import { LinkButton } from "../../../ui/Button";
import type { Daily } from "../days";
import { type DailyResult, useResult } from "../queries";
import { Deals } from "./Deals";
import { Distribution } from "./Distribution";

/** The day's scores, with par and the best possible, and the player's deals against par's and everyone's. */
export function DayResults({ game, daily }: { game: Game; daily: Daily }) {
  return (
    <section className="panel stack">
      <h2>{t`Par and the field`}</h2>
      <Loaded query={useResult(daily)}>
        {(result) => (
          <>
            {result.entries > Number(!!result.me?.ranked) && <Distribution result={result} />}
            <Benchmarks game={game} daily={daily} result={result} />
            {result.me && (
              <Suspense>
                <Deals name={game.name} result={result} />
              </Suspense>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Benchmarks({ game, daily, result }: { game: Game; daily: Daily; result: DailyResult }) {
  const { par, best_possible: best } = result;
  const bestMatch = daily.best_match_id;
  return (
    <>
      <dl className="daily-facts">
        <div>
          <dt>{t`Par`}</dt>
          <dd>{par === null ? t`Being played…` : game.score(par)}</dd>
          <dd className="small soft">{t`Hard's score on the same deals`}</dd>
        </div>
        {best !== null && (
          <div>
            <dt>{t`Best possible`}</dt>
            <dd>{game.score(best)}</dd>
            <dd className="small soft">{t`Needs sight of every hand`}</dd>
          </div>
        )}
      </dl>
      {bestMatch && <LinkButton href={`/replay/${bestMatch}`}>{t`Replay the perfect line`}</LinkButton>}
      {best !== null && !daily.closed && (
        <p className="small soft">{t`After the close you can replay the perfect line.`}</p>
      )}
    </>
  );
}
