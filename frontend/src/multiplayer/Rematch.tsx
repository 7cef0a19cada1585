import { t } from "@lingui/core/macro";
import { LinkButton } from "../ui/Button";
import { useTable } from "./useTable";

/** Leads back to the table, or straight to its next match if someone has started one. */
export function Rematch({ code }: { code: string }) {
  const { query, refused } = useTable(code);
  if (refused) return null;
  return (
    <LinkButton href={`/t/${code}`} kind="primary">
      {query.data?.status === "playing" ? t`Join the rematch` : t`Rematch`}
    </LinkButton>
  );
}
