import { queryOptions, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { asProblem } from "../api/problem";
import { queryClient } from "../api/queries";
import { usePlayer } from "../api/session";
import { Stream } from "../api/stream";
import type { Schemas } from "../api/types";
import { fetchTable, type Table } from "../lobby/tables";

/** After a change. Its own answer is not used, since the stream may already have brought something newer. */
export const refreshTable = () => queryClient.invalidateQueries({ queryKey: ["table"] });

const tableQuery = (code: string) =>
  queryOptions({
    queryKey: ["table", code],
    queryFn: ({ signal }) => fetchTable(code, signal),
    // One from before the last match would lead back to that match.
    gcTime: 0,
  });

/** A table, kept live for anyone who is a player. `connected` is the seats that are, or null while we are not. */
export function useTable(code: string, enabled = true) {
  const [connected, setConnected] = useState<number[] | null>(null);
  const query = useQuery({ ...tableQuery(code), enabled });
  const refused = query.error !== null && !asProblem(query.error).passing;
  const playerId = usePlayer()?.id;
  const listener = enabled && query.data && !refused ? playerId : undefined;

  const stream = useMemo(() => {
    const { queryKey } = tableQuery(code);
    const stream = new Stream({
      url: `/api/v1/tables/${encodeURIComponent(code)}/events?talk=true`,
      // A stream does not say why it failed. A plain request does.
      catchUp: () => queryClient.refetchQueries({ queryKey }).then(() => true),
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

  return { query, refused, connected, stream };
}
