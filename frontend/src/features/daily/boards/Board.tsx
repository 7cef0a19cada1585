import { plural, t } from "@lingui/core/macro";
import type { InfiniteData, UseInfiniteQueryResult } from "@tanstack/react-query";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Link } from "wouter";
import { verbatim } from "../../../lib/text";
import { profilePath } from "../../../shell/links";
import { Loading } from "../../../shell/placeholders";
import { Failed } from "../../../shell/states";
import { levelName } from "../../../table/levels";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { Toggle } from "../../../ui/forms";
import { CircleChoice, isUnknownCircle, useChosenCircle, useCircleLost } from "../chosenCircle";
import type { BoardFilter } from "../queries";
import type { Row } from "./rows";

export function useBoardFilter(byToken = false) {
  const [allClients, setAllClients] = useState(byToken);
  const filter: BoardFilter = { clients: allClients ? "all" : "browser", circle: useChosenCircle()?.id };
  return { filter, setAllClients };
}

interface Props extends ReturnType<typeof useBoardFilter> {
  title: string;
  query: UseInfiniteQueryResult<InfiniteData<{ entries: number }>>;
  /** The text to show while the board is empty. */
  empty: string;
  /** Every row is a program, so there are no clients to choose among. */
  programs?: boolean;
  children: ReactNode;
}

/** The panel around a day's leaderboard, a week's or a month's standings, or a ladder. */
export function Board({ title, query, empty, filter, setAllClients, programs, children }: Props) {
  const heading = useId();
  const entries = query.data?.pages[0]?.entries;
  const panel = useRef<HTMLElement>(null);
  const loaded = !!query.data;
  useEffect(() => {
    if (loaded && location.hash === "#board") panel.current?.scrollIntoView();
  }, [loaded]);
  const hasLeft = useCircleLost(query.error);
  return (
    <section className="panel stack" aria-labelledby={heading} ref={panel}>
      <div className="row spread">
        <h2 id={heading}>{title}</h2>
        {!!entries && (
          <span className="badge">{plural(entries, { one: "# player", other: "# players" })}</span>
        )}
      </div>
      <CircleChoice />
      {hasLeft && (
        <p
          className="banner"
          role="alert"
        >{t`You are no longer in that circle: its owner removed you, or ended it. This board has everyone.`}</p>
      )}
      {query.error && !isUnknownCircle(query.error) && (
        <Failed error={query.error} retry={() => query.refetch()} />
      )}
      {query.isPending && <Loading />}
      {children}
      {entries === 0 && <p className="soft">{empty}</p>}
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>{t`Show more`}</Button>
      )}
      {!programs && (
        <Toggle
          label={t`Include play by API token`}
          checked={filter.clients === "all"}
          onChange={setAllClients}
        />
      )}
    </section>
  );
}

interface RanksProps<R> {
  /** Null stands for rows that are left out. */
  rows: (R | null)[];
  /** The figures of each row. `ranks` marks the one that the board is ranked by. */
  columns: { heading: string; cell: (row: R) => ReactNode; ranks: boolean }[];
  /** The player is not ranked, so their row shows only where they would stand. */
  unranked?: boolean;
}

export function Ranks<R extends Row>({ rows, columns, unranked }: RanksProps<R>) {
  if (!rows.length) return null;
  return (
    <table className="leaderboard">
      <thead>
        <tr>
          <th scope="col">{t`Rank`}</th>
          <th scope="col">{t`Player`}</th>
          {columns.map(({ heading }) => (
            <th key={heading} scope="col" className="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place} aria-current={row?.mine || undefined} className={row?.rank ? undefined : "soft"}>
            {row ? (
              <>
                <td>{row.mine && unranked ? `(${row.rank})` : (row.rank ?? "–")}</td>
                <th scope="row">
                  <Name row={row} unranked={unranked} />
                </th>
                {columns.map(({ heading, cell, ranks }) => (
                  <td key={heading} className={ranks ? "number ranking" : "number soft"}>
                    {cell(row)}
                  </td>
                ))}
              </>
            ) : (
              <td colSpan={2 + columns.length}>⋯</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Name({ row, unranked }: { row: Row; unranked?: boolean }) {
  const { name, face, mine, by_token, stars, bot, program } = row;
  const owner = verbatim(row.owner ?? "");
  const marks = [
    bot && t`Computer`,
    bot && stars && `★ ${stars}`,
    program ? t`Program by ${owner}` : mine && (unranked ? t`Unranked` : name && t`You`),
    by_token && t`By token`,
  ].filter((mark) => !!mark);
  const href = program ? `/programs/${program}` : !bot && !(mine && unranked) && profilePath(name);
  const shown = bot ? levelName(bot) : name ? verbatim(name) : t`You`;
  return (
    <span className="leaderboard-name">
      <Face {...{ face, bot, by_token }} program={!!program} />
      {href && name ? (
        <Link href={href} title={name}>
          {shown}
        </Link>
      ) : (
        <span title={shown}>{shown}</span>
      )}{" "}
      {marks.length > 0 && <small>{marks.join(" · ")}</small>}
    </span>
  );
}
