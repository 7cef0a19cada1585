import { t } from "@lingui/core/macro";
import { Page } from "../../shell/Page";
import { Empty } from "../../shell/placeholders";
import { LinkButton } from "../../ui/Button";

/** Gives a title and a sentence for the server's reason why someone is no longer at a table. */
export function whyUnseated(reason: unknown) {
  const reasons: Record<string, { title: string; text: string }> = {
    seat_moved: {
      title: t`Your seat has moved`,
      text: t`It was taken to another browser by a private link.`,
    },
    moved: {
      title: t`Your seat has moved`,
      text: t`Your seat has passed to someone else, or to another browser.`,
    },
    removed: {
      title: t`You were removed`,
      text: t`The host removed you from this table. Ask them to let you back in.`,
    },
    no_watchers: { title: t`Watching has ended`, text: t`The host allows no watchers at this table.` },
    new_code: {
      title: t`This link has been replaced`,
      text: t`The table has a new link. Ask someone who is there to send it to you.`,
    },
    freed: {
      title: t`Your seat was freed`,
      text: t`Your seat was freed, so that the others could play. Your wins are kept.`,
    },
    seat_kept: { title: t`The seat is taken`, text: t`Its player came back, and keeps the seat.` },
    left: { title: t`You left this match`, text: t`You have left. The computer keeps your seat.` },
  };
  return reasons[String(reason)];
}

/** Fills the page in place of a table or a match that the person may no longer see. */
export function Unseated({ reason, code }: { reason: unknown; code?: string | null }) {
  const { title = "", text } = whyUnseated(reason) ?? {};
  return (
    <Page title={t`Match`} hideTitle>
      <Empty title={title}>
        <p className="soft">{text}</p>
        <div className="row">
          <LinkButton href="/" kind="primary">{t`Back to the hall`}</LinkButton>
          {code && <LinkButton href={`/t/${code}`}>{t`Back to the table`}</LinkButton>}
        </div>
      </Empty>
    </Page>
  );
}
