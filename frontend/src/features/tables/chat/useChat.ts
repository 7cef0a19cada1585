import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { api } from "../../../api/client";
import { unwrap } from "../../../api/problem";
import { queryClient } from "../../../api/queries";
import type { Stream } from "../../../api/stream";
import type { Schemas } from "../../../api/types";
import { verbatim } from "../../../lib/text";
import { announce } from "../../../ui/Announcer";
import { may, nameOfPerson, type Table, tablePath } from "../tables";

export type Message = Schemas["Message"];
export type Chat = NonNullable<ReturnType<typeof useChat>>;

// The list is polled, because messages are missed while a stream is down.
const ASK_AGAIN_MS = 20_000;

/** A message in one line, with its writer's name. */
export function messageLine(table: Table, message: Message) {
  const [name, words] = [nameOfPerson(table, message.player, message.name), verbatim(message.text)];
  return message.watcher ? t`${name}, watching: ${words}` : t`${name}: ${words}`;
}

/** Returns a private table's messages, newest first, and a function that writes one. An open table has no chat. */
export function useChat(stream: Stream, table: Table | undefined) {
  const open = !!table && may(table, "talk") && !table.listed;
  // The key is the stream's address, which does not change with the table's code, so the messages are kept.
  const queryKey = ["messages", stream.url, open && table.me];
  const { data: all } = useQuery({
    queryKey,
    queryFn: () => unwrap(api.GET("/api/v1/tables/{code}/messages", tablePath(table?.code ?? ""))),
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
    if (table && message.player !== table.me && isHeard(message)) announce(messageLine(table, message));
  });
  useEffect(() => stream.on<Message>("message", (message) => hear(message)), [stream]);
  if (!open || !all) return undefined;
  return {
    table,
    received: all.filter(isHeard),
    write: (body: Schemas["NewMessage"]) =>
      unwrap(api.POST("/api/v1/tables/{code}/messages", { ...tablePath(table.code), body })).then(keep),
  };
}
