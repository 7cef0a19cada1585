import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { useMatchesInProgress } from "../../../api/matches";
import type { Match } from "../../../api/types";
import { Strip } from "../../../table/screen/Strip";
import { LinkButton } from "../../../ui/Button";
import { byUrgency } from "../useMyRows";

const REFRESH_MS = 30_000;

/** Offers the most urgent other table that waits for the player, or else shows its children. */
export function NextTable({ match, children }: { match: Match; children: ReactNode }) {
  const waiting = useMatchesInProgress(REFRESH_MS)
    .filter(({ id, kind, awaited }) => kind === "table" && awaited && id !== match.id)
    .sort(byUrgency);
  if (!waiting[0]) return <>{children}</>;
  return (
    <Strip
      text={plural(waiting.length, {
        one: "Another table waits for you.",
        other: "# more tables wait for you.",
      })}
    >
      <LinkButton href={`/matches/${waiting[0].id}`} kind="primary">{t`Next table`}</LinkButton>
    </Strip>
  );
}
