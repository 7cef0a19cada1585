import { plural, t } from "@lingui/core/macro";
import { Link } from "wouter";
import { listOf, verbatim } from "../../../lib/text";
import { Button } from "../../../ui/Button";
import { periodName } from "../days";
import { type BoardFilter, type Series, useWinners } from "../queries";

export const standingsPath = ({ game, period }: Series, date?: string) =>
  `/standings/${game}/${period}${date ? `?date=${date}` : ""}`;

export function Winners({ series, filter }: { series: Series; filter: BoardFilter }) {
  const query = useWinners(series, filter);
  const past = query.data?.pages.flatMap(({ results }) => results) ?? [];
  if (!past.length) return null;
  return (
    <section className="panel stack">
      <h2>{t`Past winners`}</h2>
      <table className="small">
        <tbody>
          {past.map(({ winners, tied, entries, ...dates }) => {
            const more = tied - winners.length;
            const names = winners.map(({ name }) => verbatim(name));
            if (more) names.push(plural(more, { other: "# more" }));
            return (
              <tr key={dates.first_date}>
                <th scope="row">
                  <Link href={standingsPath(series, dates.first_date)} className="standings-link">
                    {periodName(series.period, dates)}
                  </Link>
                </th>
                <td className="standings-winners">
                  <b>{listOf(names)}</b>{" "}
                  <span className="soft">
                    {plural(entries, { one: "(the only player)", other: "(of # players)" })}
                  </span>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>{t`Show more`}</Button>
      )}
    </section>
  );
}
