import { plural, t } from "@lingui/core/macro";
import { useMatchesInProgress } from "../../api/matches";
import { gameNamed } from "../../games/registry";
import { Icon } from "../../ui/Icon";
import type { RowProps } from "../../ui/Rows";
import { usePractice } from "../coaching/practice/queries";
import { dailyPath, useDailies } from "../daily/days";

/** A newcomer is only told of the Daily, since its one attempt with no hints is a poor first match. */
export const aboutDaily = (): RowProps => ({
  href: "/daily",
  picture: <Icon name="calendar" />,
  title: t`Today's Daily`,
  text: t`Same deals for everyone`,
});

/** Lists the attempts at yesterday's Dailies that can still be finished for a rank. */
export function useLateDailyRows(): RowProps[] {
  const yesterday = useDailies().data?.results[0]?.today.previous_date;
  return useMatchesInProgress()
    .filter(
      ({ kind, origin, reveal_at: close }) =>
        kind === "daily" && origin === yesterday && new Date(close ?? 0) > new Date(),
    )
    .map(({ game, origin }) => ({
      href: dailyPath(game, origin),
      picture: <Icon name="calendar" />,
      title: `${t`Yesterday's Daily`} · ${gameNamed(game)?.title() ?? game}`,
      text: t`Finish yesterday's before it closes`,
      call: t`Resume`,
    }));
}

export function usePracticeRows(): RowProps[] {
  const due = usePractice().data?.due;
  if (!due) return [];
  return [
    {
      href: "/practice",
      picture: <Icon name="target" />,
      title: plural(due, { one: "# position to practise", other: "# positions to practise" }),
      text: t`From your own matches`,
    },
  ];
}
