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

/** Call it after a change. The change's own response is not used, because the stream may have brought a newer one. */
export const refreshTable = () => queryClient.invalidateQueries({ queryKey: ["table"] });

const tableQuery = (code: string) =>
  queryOptions({
    queryKey: ["table", code],
    queryFn: ({ signal }) => fetchTable(code, signal),
    // Nothing is cached, because an old copy of the table would redirect to a match that is over.
    gcTime: 0,
  });

/**
 * Fetches a table, and keeps it up to date from its stream once the visitor is a player.
 * `connected` lists the seats that have a stream open, and is null while our own stream is down.
 */
export function useTable(code: string, enabled = true) {
  const [connected, setConnected] = useState<number[] | null>(null);
  const [disconnected, setDisconnected] = useState(false);
  const query = useQuery({ ...tableQuery(code), enabled });
  const refused = query.error !== null && !asProblem(query.error).transient;
  const playerId = usePlayer()?.id;
  const listener = enabled && query.data && !refused ? playerId : undefined;

  const stream = useMemo(() => {
    const { queryKey } = tableQuery(code);
    const stream = new Stream({
      url: `/api/v1/tables/${encodeURIComponent(code)}/events?talk=true`,
      // A stream does not say why it failed, so a plain request finds out.
      catchUp: () => queryClient.fetchQuery({ ...tableQuery(code), retry: false }).then(() => true),
      onError: (problem) => setDisconnected(!!problem?.transient),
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
  return { query, refused, connected, disconnected, stream };
}

function useNewLinkNotice(table: Table | undefined) {
  // Someone who is let back in sees the code for the first time, which must not be taken for a new link.
  const code = table?.may.length ? table.code : undefined;
  const known = useRef(code);
  useEffect(() => {
    if (known.current && code && known.current !== code)
      toast(t`The table has a new link. The old one works only for those who are here.`);
    known.current = code;
  }, [code]);
}
