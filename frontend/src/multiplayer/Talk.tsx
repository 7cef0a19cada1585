import "./talk.css";
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { explain } from "../api/wording";
import { verbatim } from "../lib/text";
import { refusals } from "../lobby/tables";
import { toast } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { nameOf, type Talk, useMuted } from "./useTalk";

const LONGEST = 300;

/** What has been written, with the latest in sight, and a line to write in. `children` are more buttons. */
export function TalkPanel({ talk, children }: { talk: Talk; children?: ReactNode }) {
  const [text, setText] = useState("");
  const { mutate, isPending } = useMutation({
    mutationFn: talk.write,
    onSuccess: (_, sent) => setText((now) => (now.startsWith(sent) ? now.slice(sent.length) : now)),
    onError: (error) => toast(explain(error, refusals)),
  });
  return (
    <section className="talk" aria-label={t`Messages`}>
      <div tabIndex={talk.heard.length ? 0 : undefined}>
        <ol className="plain-list">
          {talk.heard.toReversed().map((message) => (
            <li key={message.id}>
              <b>{message.player === talk.me ? t`You` : nameOf(message)}</b> <bdi>{message.text}</bdi>
            </li>
          ))}
        </ol>
      </div>
      <form
        className="field"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() && !isPending) mutate(text);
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

/** On a phone: a button for the header, and a strip that makes the table shrink, so that no card is covered. */
export function useTalkStrip(talk: Talk | undefined, reactions: ReactNode) {
  const [open, setOpen] = useState(false);
  const latest = talk?.heard.find(({ player }) => player !== talk.me);
  const [read, setRead] = useState<number>();
  if (talk && (open || read === undefined) && read !== (latest?.id ?? 0)) setRead(latest?.id ?? 0);
  if (!talk) return { button: reactions };
  const unread = latest && read !== undefined && latest.id > read ? latest : undefined;
  const [name, words] = unread ? [nameOf(unread), verbatim(unread.text)] : ["", ""];
  return {
    button: (
      <>
        {unread && (
          <p key={unread.id} className="talk-latest" aria-hidden="true">
            {t`${name}: ${words}`}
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
    strip: open && <TalkPanel talk={talk}>{reactions}</TalkPanel>,
  };
}

/** A switch for each other person who has written. */
export function Mutes({ talk }: { talk: Talk }) {
  const [muted, setMuted] = useMuted();
  const writers = new Map(
    talk.all.filter(({ player }) => player !== talk.me).map((each) => [each.player, nameOf(each)]),
  );
  return [...writers].map(([id, name]) => (
    <Toggle
      key={id}
      label={t`Mute ${name}`}
      checked={muted.includes(id)}
      onChange={(on) => setMuted(id, on)}
    />
  ));
}
