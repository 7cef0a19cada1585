import { plural, t } from "@lingui/core/macro";
import type { InfiniteData, UseInfiniteQueryResult } from "@tanstack/react-query";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Loading } from "../../../shell/placeholders";
import { Failed } from "../../../shell/states";
import { Button } from "../../../ui/Button";
import { Toggle } from "../../../ui/forms";
import { CircleChoice, isUnknownCircle, useChosenCircle, useCircleLost } from "../chosenCircle";
import type { BoardFilter } from "../queries";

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
        {!!entries && !programs && (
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
