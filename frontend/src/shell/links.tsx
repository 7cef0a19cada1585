import { t } from "@lingui/core/macro";
import type { Match } from "../api/types";
import { LinkButton } from "../ui/Button";

export const profilePath = (username: string) => `/players/${encodeURIComponent(username)}`;

export const ReplayLink = ({ id }: { id: string }) => (
  <LinkButton href={`/replay/${id}`}>{t`Replay`}</LinkButton>
);

/** Renders nothing for a match that has no review for this viewer. */
export function ReviewLink({ match }: { match: Pick<Match, "id" | "status" | "seat"> }) {
  if (match.status !== "finished" || match.seat === null) return null;
  return <LinkButton href={`/matches/${match.id}/review`}>{t`Review`}</LinkButton>;
}
