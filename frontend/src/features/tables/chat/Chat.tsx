import "./chat.css";
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { asProblem } from "../../../api/problem";
import { explain } from "../../../api/wording";
import { toast } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { nameOfPerson, refusals } from "../tables";
import { Person } from "./Person";
import { type Chat, messageLine } from "./useChat";

const LONGEST = 300;

/** Shows the messages and a field to write in. `children` are more buttons. */
export function ChatPanel({ chat, children }: { chat: Chat; children?: ReactNode }) {
  // A draft keeps its key, so that sending it again after a lost answer posts it once.
  const [draft, setDraft] = useState({ text: "", key: "" });
  const setText = (text: string) => setDraft({ text, key: Math.random().toString(36).slice(2) });
  const { mutate, isPending } = useMutation({
    mutationFn: chat.write,
    retry: (failures, error) => failures < 2 && asProblem(error).code === "offline",
    onSuccess: (_, { text: sent }) =>
      setDraft(({ text, key }) => ({ key, text: text.startsWith(sent) ? text.slice(sent.length) : text })),
    onError: (error) =>
      toast(explain(error, { ...refusals, malformed: () => t`There is nothing to read in that message.` })),
  });
  const [{ table }, { text }] = [chat, draft];
  return (
    <section className="chat" aria-label={t`Messages`}>
      <div tabIndex={chat.received.length ? 0 : undefined}>
        <ol className="plain-list">
          {chat.received.toReversed().map(({ id, player, name, watcher, text }) => (
            <li key={id}>
              <Person table={table} id={player} name={name}>
                <b>{player === table.me ? t`You` : nameOfPerson(table, player, name)}</b>
              </Person>{" "}
              {watcher && <span className="badge">{t`Watching`}</span>} <bdi>{text}</bdi>
            </li>
          ))}
        </ol>
      </div>
      <form
        className="field"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() && !isPending) mutate(draft);
        }}
      >
        <input
          aria-label={t`Message`}
          placeholder={t`Message`}
          value={text}
          maxLength={LONGEST}
          enterKeyHint="send"
          autoComplete="off"
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" aria-label={t`Send`} idle={isPending}>
          <Icon name="forward" />
        </Button>
        {children}
      </form>
    </section>
  );
}

/** On a phone, the chat is a button in the header and a strip that shrinks the table, so that it covers no card. */
export function useChatStrip(chat: Chat | undefined, reactions: ReactNode) {
  const [open, setOpen] = useState(false);
  const latest = chat?.received.find(({ player }) => player !== chat.table.me);
  const [read, setRead] = useState<number>();
  if (chat && (open || read === undefined) && read !== (latest?.id ?? 0)) setRead(latest?.id ?? 0);
  if (!chat) return { button: reactions };
  const unread = latest && read !== undefined && latest.id > read ? latest : undefined;
  return {
    button: (
      <>
        {unread && (
          <p key={unread.id} className="chat-latest" aria-hidden="true">
            {messageLine(chat.table, unread)}
          </p>
        )}
        <Button
          kind="quiet"
          aria-label={unread ? t`Messages, new` : t`Messages`}
          aria-expanded={open}
          data-unread={!!unread || undefined}
          onClick={() => setOpen(!open)}
        >
          <Icon name="speech" />
        </Button>
      </>
    ),
    strip: open && <ChatPanel chat={chat}>{reactions}</ChatPanel>,
  };
}
