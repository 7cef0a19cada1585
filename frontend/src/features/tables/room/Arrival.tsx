import { t } from "@lingui/core/macro";
import { api } from "../../../api/client";
import { unwrap } from "../../../api/problem";
import { queryClient } from "../../../api/queries";
import { sessionQuery, usePlayer } from "../../../api/session";
import { listOf } from "../../../lib/text";
import { Page } from "../../../shell/Page";
import { Empty } from "../../../shell/placeholders";
import { useSignInLink } from "../../../shell/signIn";
import { isByDay } from "../../../table/timeControl";
import { Button, LinkButton } from "../../../ui/Button";
import { ChatPanel } from "../chat/Chat";
import type { Chat } from "../chat/useChat";
import { NameForm } from "../NameForm";
import { gameTitle, nameAtSeat, refusals, type Table, tablePath, tableTitle } from "../tables";
import { duration } from "../time";
import { whyUnseated } from "../Unseated";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";
import { TableRules } from "./TableRules";

/** Offers someone with no seat a seat if there is room, or to watch. */
export function Invitation({ table, chat }: { table: Table; chat: Chat | undefined }) {
  const come = (how: "join" | "watch") => () =>
    unwrap(api.POST(`/api/v1/tables/{code}/${how}`, tablePath(table.code))).finally(refreshTable);
  const [host, game] = [nameAtSeat(table, table.host), gameTitle(table)];
  const names = listOf(table.seats.map(({ number }) => nameAtSeat(table, number)));
  const playing = table.status === "playing";
  const needsAccount = usePlayer()?.guest !== false && table.rated && !playing;
  const signIn = useSignInLink();
  const invited = table.joinable || (needsAccount && table.seats.length < table.size);
  const sit = table.joinable &&
    !needsAccount && {
      action: playing ? t`Sit in at the next deal` : t`Take a seat`,
      onNamed: come("join"),
    };
  const watch = table.watchers_allowed && !table.watching && { action: t`Watch`, onNamed: come("watch") };
  const why = whyUnseated(table.unseated);
  const time = duration(table.turn_seconds ?? 0);
  const first = sit || watch;
  const title = invited
    ? table.host === null || table.unseated
      ? game
      : t`${host} invites you to play ${game}`
    : playing
      ? t`They have started`
      : t`This table is full`;
  return (
    <Page title={title} lead={names && t`At the table: ${names}`} narrow>
      {why && (
        <p className="banner" role="status">
          {why.text}
        </p>
      )}
      <div className="panel stack">
        {table.name && <h2>{tableTitle(table)}</h2>}
        {!invited && <h2>{game}</h2>}
        <TableRules table={table} />
        {isByDay(table.turn_seconds) && <p>{t`Played by the day, with ${time} for a turn.`}</p>}
        {invited && needsAccount && (
          <>
            <p>{refusals.rated_needs_accounts?.({})}</p>
            <LinkButton href={signIn} kind="primary">{t`Sign in to take a seat`}</LinkButton>
          </>
        )}
        {table.watching && (
          <p role="status">{t`You are watching. The next match will open here when it starts.`}</p>
        )}
        {first && (
          <NameForm {...first} other={(sit && watch) || undefined} secondary={invited && needsAccount} />
        )}
        {playing && !table.listed && !why && <p className="small soft">{yourSeat()}</p>}
      </div>
      {chat && (
        <div className="panel">
          <ChatPanel chat={chat} />
        </div>
      )}
    </Page>
  );
}

const yourSeat = () =>
  t`Is one of the seats yours? Open this link in the browser that you played in, or ask the host to give you the seat.`;

/** A one-time link waits for a press, so that a chat app's link preview does not use it up. */
export function Claim({ code, secret, given }: { code: string; secret: string; given: boolean }) {
  async function claim() {
    const call = api.POST("/api/v1/tables/{code}/claim", { ...tablePath(code), body: { secret } });
    await unwrap(call).finally(refreshTable);
    // A new guest may have been given the name that the seat had.
    await queryClient.invalidateQueries(sessionQuery);
  }
  return (
    <Page
      title={given ? t`A seat is waiting for you` : t`Bring your seat here`}
      lead={
        given
          ? t`Its player is away. You take over at the next deal, unless they are back first.`
          : t`Your seat will move to this browser, and leave the other.`
      }
      narrow
    >
      <div className="panel">
        <NameForm action={t`Take the seat`} onNamed={claim} nameless={!given} />
      </div>
    </Page>
  );
}

/** Offers an expired table back to someone who sat at it. */
export function Reopen({ code }: { code: string }) {
  const { send, busy } = useRequest(refreshTable);
  const reopen = () => send(api.POST("/api/v1/tables/{code}/reopen", tablePath(code)));
  return (
    <Page title={t`Invitation`} hideTitle>
      <Empty title={t`This table has expired`}>
        <p className="soft">{t`Its seasons and its matches are kept. Reopen it, and its link will work again.`}</p>
        <Button kind="primary" busy={busy} onClick={reopen}>{t`Reopen the table`}</Button>
      </Empty>
    </Page>
  );
}

type Reason = "table_full" | "table_started" | "table_expired" | "unknown_table" | "left";

export function Closed({ reason }: { reason: Reason }) {
  const { title, cards, advice } = {
    table_full: {
      title: t`This table is full`,
      cards: ["JS", "QH", "KC"],
      advice: t`The host can free one for you.`,
    },
    table_started: {
      title: t`They have started`,
      cards: ["6D", "7D", "8D"],
      advice: yourSeat(),
    },
    left: {
      title: t`You left this match`,
      cards: ["6D", "7D", "8D"],
      advice: t`The computer keeps your seat. Once the match is over, the host can free one for you.`,
    },
    table_expired: { title: t`This table has expired`, cards: [], advice: t`You can make a new one.` },
    unknown_table: { title: t`No such table`, cards: ["4S", "JK", "4H"], advice: null },
  }[reason];
  return (
    <Page title={t`Invitation`} hideTitle>
      <Empty title={title} cards={cards}>
        <p className="soft">
          {refusals[reason]?.({})} {advice}
        </p>
        <LinkButton href="/" kind="primary">{t`Back to the hall`}</LinkButton>
      </Empty>
    </Page>
  );
}
