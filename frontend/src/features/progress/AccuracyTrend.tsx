import { plural, t } from "@lingui/core/macro";
import { levelName } from "../../table/levels";
import { roundAccuracy } from "../coaching/notes";
import { Chart, lastFew, type Score } from "./Chart";
import { recentChange, runningMeans, SMOOTHED_OVER } from "./trend";

const MEDIUM = 70;

/** Shows how well the player has chosen lately, and over time beside Medium and Hard. */
export function AccuracyTrend({ scores }: { scores: Score[] }) {
  const dots = scores.flatMap((match) =>
    match.accuracy === null ? [] : { match, value: roundAccuracy(match.accuracy) },
  );
  const values = dots.map(({ value }) => value);
  const [now, recent, latest] = [runningMeans(values).at(-1), recentChange(values), lastFew(dots)];
  const matches = Math.min(SMOOTHED_OVER, dots.length);
  return (
    <section className="panel stack" aria-label={t`Accuracy`}>
      <div className="progress-head">
        <h2>{t`Accuracy`}</h2>
        <b>{now === undefined ? "–" : roundAccuracy(now)}</b>
        <p className="small soft">
          {plural(matches, {
            0: "No match has one yet",
            one: "In your last match",
            other: "Over your last # matches",
          })}
        </p>
        {recent && <Change {...recent} />}
      </div>
      {dots.length > 1 ? (
        <Chart
          dots={dots}
          levels={{ [levelName("medium")]: MEDIUM, [levelName("hard")]: 100 }}
          label={t`Your accuracy over time, ending with ${latest}`}
        >
          {t`Each dot is a match, filled if you won. The line averages the last ten.`}
        </Chart>
      ) : (
        <p className="small soft">{t`How well you chose, whatever the cards. Medium averages about 70, and Hard 100.`}</p>
      )}
    </section>
  );
}

function Change({ change, count }: { change: number; count: number }) {
  const size = Math.abs(change);
  if (!change) return <p className="small soft">{t`Holding steady`}</p>;
  return (
    <p className={change > 0 ? "small good" : "small bad"}>
      <span aria-hidden="true">
        {change > 0 ? "▲" : "▼"} {size}
      </span>
      <span className="visually-hidden">
        {change > 0
          ? t`Up ${size} on the ${count} matches before`
          : t`Down ${size} on the ${count} matches before`}
      </span>
    </p>
  );
}
