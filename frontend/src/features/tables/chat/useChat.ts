import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { api } from "../../../api/client";
import { answer } from "../../../api/problem";
import { queryClient } from "../../../api/queries";
import type { Stream } from "../../../api/stream";
import type { Schemas } from "../../../api/types";
import { verbatim } from "../../../lib/text";
import { announce } from "../../../ui/Announcer";
import { at, may, personAt, type Table } from "../tables";

export type Message = Schemas["Message"];
export type Talk = NonNullable<ReturnType<typeof useTalk>>;

// A stream that was down, or a tab that polls, misses messages.
const ASK_AGAIN_MS = 20_000;

/** A message in one line, with its writer's name. */
export function spoken(table: Table, message: Message) {
  const [name, words] = [personAt(table, message.player, message.name), verbatim(message.text)];
  return message.watcher ? t`${name}, watching: ${words}` : t`${name}: ${words}`;
}

/** An invited table's messages, newest first, and the way to write one. Undefined where there are none to be had. */
export function useTalk(stream: Stream, table: Table | undefined) {
  const open = !!table && may(table, "talk") && !table.listed;
  // The stream's address stays when the table's code changes, and so must what has been heard.
  const queryKey = ["messages", stream.url, open && table.me];
  const { data: all } = useQuery({
    queryKey,
    queryFn: () => answer(api.GET("/api/v1/tables/{code}/messages", at(table?.code ?? ""))),
    enabled: open,
    refetchInterval: ASK_AGAIN_MS,
    gcTime: 0,
  });
  const keep = (message: Message) =>
    queryClient.setQueryData<Message[]>(queryKey, (old = []) =>
      [message, ...old.filter(({ id }) => id !== message.id)].sort((a, b) => b.id - a.id),
    );
  const isHeard = ({ player }: Message) => !table?.muted.includes(player);
  const hear = useEffectEvent((message: Message) => {
    keep(message);
    if (table && message.player !== table.me && isHeard(message)) announce(spoken(table, message));
  });
  useEffect(() => stream.on<Message>("message", (message) => hear(message)), [stream]);
  if (!open || !all) return undefined;
  return {
    table,
    heard: all.filter(isHeard),
    write: (body: Schemas["NewMessage"]) =>
      answer(api.POST("/api/v1/tables/{code}/messages", { ...at(table.code), body })).then(keep),
  };
}
