import { byCursor } from "../../api/queries";
import "./past-matches.css";
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { useInfiniteQuery } from "@tanstack/react-query";
import type { Schemas } from "../../api/types";
import { gameNamed } from "../../games/registry";
import { ReplayLink } from "../../shell/links";
import { ErrorText } from "../../shell/states";
import { rulesInBrief } from "../../table/options";
import { machineLabel, resultName } from "../../table/seats";
import { Button } from "../../ui/Button";

const PAGE = 5;

interface Props {
  queryKey: unknown[];
  /** A match's `seat` is someone else's, so it is not called "You". */
  watching?: boolean;
  fetchPage: (query: { cursor?: number; limit: number }) => Promise<Schemas["PastMatchPage"]>;
}

/** Lists a table's or a program's finished matches, newest first. */
export function PastMatches({ queryKey, watching, fetchPage }: Props) {
  const { data, error, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery({
    queryKey: ["past matches", ...queryKey],
    queryFn: ({ pageParam: cursor }) => fetchPage({ cursor, limit: PAGE }),
    ...byCursor,
  });
  const matches = data?.pages.flatMap(({ results }) => results) ?? [];
  if (!matches.length) return null;
  return (
    <section className="panel stack past-matches">
      <h2>{t`Past matches`}</h2>
      <ol className="plain-list">
        {matches.map((match) => (
          <PastMatch key={match.id} match={watching ? { ...match, seat: null } : match} />
        ))}
      </ol>
      <ErrorText error={error} />
      {hasNextPage && (
        <Button busy={isFetchingNextPage} onClick={() => fetchNextPage()}>{t`Show older matches`}</Button>
      )}
    </section>
  );
}

function PastMatch({ match }: { match: Schemas["PastMatch"] }) {
  const game = gameNamed(match.game);
  if (!game) return null;
  const order = match.places.map((place, seat) => ({ place, seat })).sort((a, b) => a.place - b.place);
  const when = i18n.date(match.ended_at, { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <div>
        <h3>{game.title()}</h3>
        <p className="small soft">{[when, rulesInBrief(game, match.options)].filter(Boolean).join(" · ")}</p>
        <p className="row small">
          {order.map(({ place, seat }) => (
            <span key={seat} className={place === 1 ? undefined : "soft"}>
              {place}. {resultName(match, seat)} <small>{machineLabel(match.seats[seat])}</small>{" "}
              <b>{match.totals[seat]}</b>
            </span>
          ))}
        </p>
      </div>
      <ReplayLink id={match.id} />
    </li>
  );
}
