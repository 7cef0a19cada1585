import { t } from "@lingui/core/macro";
import { LinkButton } from "../ui/Button";

export function ReplayLink({ id }: { id: string }) {
  return <LinkButton href={`/replay/${id}`}>{t`Replay`}</LinkButton>;
}
