import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { api } from "../api/client";
import { answer } from "../api/problem";
import { queryClient } from "../api/queries";
import { usePlayer } from "../api/session";
import type { Stream } from "../api/stream";
import type { Schemas } from "../api/types";
import { SavedStore, useStore } from "../lib/store";
import { verbatim } from "../lib/text";
import { at, isAt, type Table } from "../lobby/tables";
import { announce } from "../ui/Announcer";

export type Message = Schemas["Message"];
export type Talk = NonNullable<ReturnType<typeof useTalk>>;

// A stream that was down, or a tab that polls, misses messages.
const ASK_AGAIN_MS = 20_000;
const MOST_MUTED = 100;

const muted = new SavedStore("muted", { players: [] as string[] });

export const nameOf = ({ name }: { name: string }) => (name ? verbatim(name) : t`A guest`);

export function useMuted() {
  const { players } = useStore(muted);
  const set = (id: string, on: boolean) =>
    muted.update({
      players: [...players.filter((other) => other !== id), ...(on ? [id] : [])].slice(-MOST_MUTED),
    });
  return [players, set] as const;
}

/** An invited table's messages, newest first, and the way to write one. Undefined where there are none to be had. */
export function useTalk(stream: Stream, table: Table | undefined) {
  const code = table && isAt(table) && !table.listed ? table.code : "";
  const [me, [silenced]] = [usePlayer()?.id, useMuted()];
  const queryKey = ["messages", code];
  const { data: all = [], isSuccess } = useQuery({
    queryKey,
    queryFn: () => answer(api.GET("/api/v1/tables/{code}/messages", at(code))),
    enabled: !!code,
    refetchInterval: ASK_AGAIN_MS,
  });
  const keep = (message: Message) =>
    queryClient.setQueryData<Message[]>(queryKey, (old = []) =>
      [message, ...old.filter(({ id }) => id !== message.id)].sort((a, b) => b.id - a.id),
    );
  const hear = useEffectEvent((message: Message) => {
    keep(message);
    const [name, words] = [nameOf(message), verbatim(message.text)];
    if (message.player !== me && !silenced.includes(message.player)) announce(t`${name}: ${words}`);
  });
  useEffect(() => stream.on<Message>("message", (message) => hear(message)), [stream]);
  if (!code || !isSuccess) return undefined;
  return {
    all,
    heard: all.filter(({ player }) => !silenced.includes(player)),
    me,
    write: (text: string) =>
      answer(api.POST("/api/v1/tables/{code}/messages", { ...at(code), body: { text } })).then(keep),
  };
}
