import { plural, t } from "@lingui/core/macro";
import { useId, useState } from "react";
import type { Schemas } from "../../api/types";
import type { Daily } from "../../daily/days";
import { verbatim } from "../../lib/text";
import { Failed, Loading } from "../../shell/states";
import type { Game } from "../../table/game";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/forms";
import { type Row, useLeaderboard } from "./queries";
import { withMe } from "./rows";

export function Leaderboard({ game, daily }: { game: Game; daily: Daily }) {
  const [allClients, setAllClients] = useState(daily.me?.by_token ?? false);
  const query = useLeaderboard(daily, allClients);
  const heading = useId();
  const pages = query.data?.pages ?? [];
  const [board] = pages;
  return (
    <section className="panel stack" aria-labelledby={heading}>
      <div className="row spread">
        <h2 id={heading}>{t`Leaderboard`}</h2>
        {board && (
          <span className="badge">{plural(board.entries, { one: "# player", other: "# players" })}</span>
        )}
      </div>
      {query.error && <Failed error={query.error} retry={() => query.refetch()} />}
      {query.isPending && <Loading />}
      {board && <Rows game={game} board={board} top={pages.flatMap(({ results }) => results)} />}
      {board?.entries === 0 && (
        <p className="soft">{daily.closed ? t`Nobody was ranked that day.` : t`Nobody is ranked yet.`}</p>
      )}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>{t`Show more`}</Button>
      )}
      <Toggle label={t`All clients, including API programs`} checked={allClients} onChange={setAllClients} />
    </section>
  );
}

function Rows({ game, board, top }: { game: Game; board: Schemas["Leaderboard"]; top: Row[] }) {
  const rows = withMe(top, board.neighbours);
  if (!rows.length) return null;
  return (
    <table className="leaderboard">
      <thead>
        <tr>
          <th scope="col">{t`Rank`}</th>
          <th scope="col">{t`Player`}</th>
          <th scope="col" className="number">{t`Score`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          if (!row)
            return (
              <tr key="gap">
                <td colSpan={3} className="soft">
                  ⋯
                </td>
              </tr>
            );
          const unranked = row.mine && !board.me?.ranked;
          return (
            <tr key={row.mine ? "" : `-${row.name}`} aria-current={row.mine || undefined}>
              <td>{unranked ? `(${row.rank})` : row.rank}</td>
              <th scope="row">
                {row.name ? verbatim(row.name) : t`You`}{" "}
                {row.mine && row.name && !unranked && <span className="badge">{t`You`}</span>}
                {unranked && <span className="badge">{t`Unranked`}</span>}{" "}
                {row.by_token && <span className="badge">{t`By token`}</span>}
              </th>
              <td className="number">{game.score(row.score)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
