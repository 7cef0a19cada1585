import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { ErrorText } from "../../shell/states";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { refusals, tablePath } from "./tables";

const QrCode = lazy(() => import("./QrCode"));

interface Props {
  code: string;
  /** The away seat that the host is giving. Without it, the link is to the player's own seat. */
  away?: { seat: number; name: string };
  byDay?: boolean;
  title?: string;
  /** Other ways to keep the seat. */
  children?: ReactNode;
  onClose: () => void;
}

/** Makes a one-time link to a seat, but only when asked: a new one replaces the last. */
export function SeatLink({ code, away, byDay, title, children, onClose }: Props) {
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () =>
      unwrap(
        api.POST("/api/v1/tables/{code}/seat-links", { ...tablePath(code), body: { seat: away?.seat } }),
      ),
    gcTime: 0,
  });
  const name = away?.name ?? "";
  return (
    <Dialog title={title ?? (away ? t`Give away a seat` : t`Change browser`)} onClose={onClose}>
      <p>
        {away
          ? t`Whoever opens this link takes over at the next deal, unless ${name} is back first. It works once, within an hour.`
          : byDay
            ? t`A private link moves your seat to any browser that opens it. Save it, in case this one forgets you. It works once, within a year.`
            : t`A private link moves your seat to any browser that opens it. Save it, in case this one forgets you. It works once, within 90 days.`}
      </p>
      {data ? (
        <>
          <CopyField label={t`Private link`} value={data.url} />
          <Suspense>
            <QrCode url={data.url} />
          </Suspense>
        </>
      ) : (
        <Button kind="primary" busy={isPending} onClick={() => mutate()}>{t`Make the link`}</Button>
      )}
      <p className="small soft">{t`Anyone who has it can take the seat. A new link replaces the last one.`}</p>
      <ErrorText error={error} wording={refusals} />
      {!data && children}
    </Dialog>
  );
}
