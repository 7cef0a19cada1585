import { t } from "@lingui/core/macro";
import { Page } from "../shell/Page";
import { Empty } from "../shell/states";
import { LinkButton } from "../ui/Button";

/** For the browser that a seat has just been taken from. */
export function SeatMoved() {
  return (
    <Page title={t`Match`} hideTitle>
      <Empty title={t`Your seat has moved`}>
        <p className="soft">{t`It was taken to another browser by a private link, or given away by the host.`}</p>
        <LinkButton href="/" kind="primary">{t`Back to the hall`}</LinkButton>
      </Empty>
    </Page>
  );
}
