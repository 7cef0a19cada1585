import { plural, t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { DailyResult } from "../queries";
import { binned } from "./bins";

const TICK_EVERY = 4;

function summary({ me, distribution, entries, highest_wins: highestWins }: DailyResult) {
  const others = entries - (me?.ranked ? 1 : 0);
  const headcount = plural(entries, { one: "# ranked player.", other: "# ranked players." });
  if (!me) return headcount;
  const beaten = distribution
    .filter(({ score }) => (highestWins ? score < me.score : score > me.score))
    .reduce((sum, row) => sum + row.entries, 0);
  const percent = Math.floor((100 * beaten) / others);
  return percent ? t`You did better than ${percent}% of the others.` : headcount;
}

/** The day's scores as a histogram, with the player and par marked on it. */
export function Distribution({ result }: { result: DailyResult }) {
  const { me, par } = result;
  const marks = [me?.score, par].filter((score) => typeof score === "number");
  // Someone who is not ranked is drawn where they would stand.
  const drawn = [...result.distribution, ...(me && !me.ranked ? [{ score: me.score, entries: 1 }] : [])];
  const { bins, binOf } = binned(drawn, marks);
  const tallest = Math.max(...bins.map(({ entries }) => entries));
  return (
    <figure className="distribution">
      <figcaption className="soft">{summary(result)}</figcaption>
      <div aria-hidden="true">
        {bins.map(({ from, entries }, bin) => (
          <div key={from} data-mine={(me && binOf(me.score) === bin) || undefined}>
            {par !== null && binOf(par) === bin && <span className="soft">{t`Par`}</span>}
            {me && binOf(me.score) === bin && <b>{t`You`}</b>}
            <i style={{ "--share": entries / tallest } as CSSProperties} data-empty={!entries || undefined} />
            {bin % TICK_EVERY === TICK_EVERY / 2 && <small>{from}</small>}
          </div>
        ))}
      </div>
    </figure>
  );
}
