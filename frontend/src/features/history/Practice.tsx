import { plural, t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import type { Match } from "../../api/types";
import { Empty } from "../../shell/placeholders";
import { Loaded } from "../../shell/states";
import { LinkButton } from "../../ui/Button";
import { fetchPractice } from "../coaching/practice/queries";
import { localTime, POLLED } from "../daily/days";

/** Counts the past mistakes that are due, and offers to practise them. */
export function Practice({ game }: { game?: Match["game"] }) {
  const query = useQuery({ queryKey: ["practice", game], queryFn: () => fetchPractice(game), ...POLLED });
  return (
    <Loaded query={query}>
      {({ due, later, learned, next_due_at: next }) => {
        const time = next && localTime(next);
        const title = plural(due, {
          0: "Nothing to practise now",
          one: "# position to try",
          other: "# positions to try",
        });
        return (
          <Empty title={title} cards={["7H", "8H", "9H"]}>
            <p className="soft">{t`These are the mistakes that your reviews have found. One that you miss again comes back, until you have solved it twice.`}</p>
            {due > 0 && (
              <LinkButton
                href={game ? `/practice?game=${game}` : "/practice"}
                kind="primary"
              >{t`Start`}</LinkButton>
            )}
            {later + learned > 0 && <p className="small">{t`Learned: ${learned} · coming back: ${later}`}</p>}
            {!due && time && <p className="small soft">{t`The next comes back ${time}.`}</p>}
          </Empty>
        );
      }}
    </Loaded>
  );
}
