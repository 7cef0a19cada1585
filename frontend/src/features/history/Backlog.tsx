import { plural, t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import { ErrorText } from "../../shell/states";
import { Button } from "../../ui/Button";
import { useBacklog } from "../coaching/practice/queries";

/** Offers to review the player's latest matches, because practice and the chart of mistakes come from reviews. */
export function Backlog({ game }: { game?: Match["game"] }) {
  const { backlog, start } = useBacklog(game);
  if (!backlog) return null;
  const { waiting, unreviewed, worker_missing: stopped } = backlog;
  if (waiting)
    return (
      <p className="small soft history-note" role="status">
        {stopped
          ? t`Reviews have stopped. Yours will go on when the hall's operator starts them.`
          : plural(waiting, { one: "Going over # match…", other: "Going over # matches…" })}
      </p>
    );
  if (!unreviewed) return null;
  return (
    <div className="history-note">
      <Button busy={start.isPending} onClick={() => start.mutate()}>
        {plural(unreviewed, { one: "Review # recent match", other: "Review # recent matches" })}
      </Button>
      <ErrorText error={start.error} />
    </div>
  );
}
