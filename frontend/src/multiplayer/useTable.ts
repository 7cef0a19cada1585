import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { backoff, SILENCE_MS } from "../api/feed";
import { asProblem } from "../api/problem";
import { queryClient } from "../api/queries";
import { usePlayer } from "../api/session";
import type { Schemas } from "../api/types";
import { fetchTable } from "../lobby/tables";

/** After a change. Its own answer is not used, since the stream may already have brought something newer. */
export const refreshTable = () => queryClient.invalidateQueries({ queryKey: ["table"] });

/** A table, kept live for anyone who is a player. `connected` is the seats that are, or null while we are not. */
export function useTable(code: string) {
  const [connected, setConnected] = useState<number[] | null>(null);
  const query = useQuery({
    queryKey: ["table", code],
    queryFn: ({ signal }) => fetchTable(code, signal),
    // One from before the last match would lead back to that match.
    gcTime: 0,
  });
  const refused = query.error !== null && !asProblem(query.error).passing;
  const playerId = usePlayer()?.id;
  const listener = query.data && !refused ? playerId : undefined;

  useEffect(() => {
    if (!listener) return;
    const queryKey = ["table", code];
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout>;
    let failures = 0;

    function openIn(ms: number) {
      clearTimeout(timer);
      timer = setTimeout(open, ms);
    }

    function hear<T>(name: string, then?: (data: T) => void) {
      source?.addEventListener(name, (event) => {
        failures = 0;
        openIn(SILENCE_MS);
        then?.(JSON.parse(event.data));
      });
    }

    function open() {
      source?.close();
      source = new EventSource(`/api/v1/tables/${encodeURIComponent(code)}/events`);
      openIn(SILENCE_MS);
      hear("heartbeat");
      hear<Schemas["Presence"]>("presence", ({ seats }) => setConnected(seats));
      hear("table", async (table) => {
        await queryClient.cancelQueries({ queryKey });
        queryClient.setQueryData(queryKey, table);
      });
      source.addEventListener("error", () => {
        source?.close();
        setConnected(null);
        // A stream does not say why it failed. A plain request does.
        refreshTable();
        openIn(backoff(failures++));
      });
    }

    const watching = new AbortController();
    const { signal } = watching;
    document.addEventListener("visibilitychange", () => document.hidden || open(), { signal });
    addEventListener("online", open, { signal });
    open();
    return () => {
      watching.abort();
      source?.close();
      clearTimeout(timer);
    };
  }, [code, listener]);

  return { query, refused, connected };
}
