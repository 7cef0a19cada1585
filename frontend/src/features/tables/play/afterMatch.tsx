import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { LinkButton } from "../../../ui/Button";
import { ReactionButton } from "../chat/reactions";
import type { Table } from "../tables";

/** What a table adds to a match's result. */
export type Afterwards = Partial<Record<"notice" | "actions" | "chat", ReactNode>>;

export function afterMatch(
  { code, status, match_id, seat }: Table,
  shown: string,
): Afterwards & { title?: string } {
  const started = status === "playing" && match_id !== shown;
  const onward = seat === null ? t`Back to the table` : started ? t`Join the rematch` : t`Rematch`;
  const news =
    seat === null ? t`The rematch has started` : t`The rematch has started, and you have a seat in it.`;
  return {
    notice: (
      <p className={started ? "banner" : "visually-hidden"} role="status">
        {started && news}
      </p>
    ),
    actions: (
      <>
        <LinkButton href={`/t/${code}`} kind="primary">
          {onward}
        </LinkButton>
        {seat !== null && <ReactionButton code={code} />}
      </>
    ),
    title: started ? t`The rematch has started` : undefined,
  };
}
