import { t } from "@lingui/core/macro";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useRef, useState } from "react";
import { asProblem } from "../../api/problem";
import { queryClient } from "../../api/queries";
import { usePlayer } from "../../api/session";
import { Stream } from "../../api/stream";
import type { Schemas } from "../../api/types";
import { toast } from "../../ui/Announcer";
import { fetchTable, type Table } from "./tables";

/** After a change. Its own answer is not used, since the stream may already have brought something newer. */
export const refreshTable = () => queryClient.invalidateQueries({ queryKey: ["table"] });

const tableQuery = (code: string) =>
  queryOptions({
    queryKey: ["table", code],
    queryFn: ({ signal }) => fetchTable(code, signal),
    // One from before the last match would lead back to that match.
    gcTime: 0,
  });

/**
 * A table, kept live for anyone who is a player. `connected` is the seats that are, or null while we are not, and
 * `outOfTouch` says that the server cannot be reached.
 */
export function useTable(code: string, enabled = true) {
  const [connected, setConnected] = useState<number[] | null>(null);
  const [outOfTouch, setOutOfTouch] = useState(false);
  const query = useQuery({ ...tableQuery(code), enabled });
  const refused = query.error !== null && !asProblem(query.error).passing;
  const playerId = usePlayer()?.id;
  const listener = enabled && query.data && !refused ? playerId : undefined;

  const stream = useMemo(() => {
    const { queryKey } = tableQuery(code);
    const stream = new Stream({
      url: `/api/v1/tables/${encodeURIComponent(code)}/events?talk=true`,
      // A stream does not say why it failed. A plain request does.
      catchUp: () => queryClient.fetchQuery({ ...tableQuery(code), retry: false }).then(() => true),
      trouble: (problem) => setOutOfTouch(!!problem?.passing),
      closed: () => setConnected(null),
    });
    stream.on<Schemas["Presence"]>("presence", ({ seats }) => setConnected(seats));
    stream.on<Table>("table", async (table) => {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, table);
    });
    return stream;
  }, [code]);
  useEffect(() => (listener ? stream.start() : undefined), [stream, listener]);

  useNewLinkNotice(query.data);
  return { query, refused, connected, outOfTouch, stream };
}

function useNewLinkNotice(table: Table | undefined) {
  // Someone who is let back in learns of a code that is not new.
  const code = table?.may.length ? table.code : undefined;
  const known = useRef(code);
  useEffect(() => {
    if (known.current && code && known.current !== code)
      toast(t`The table has a new link. The old one works only for those who are here.`);
    known.current = code;
  }, [code]);
}
