import { t } from "@lingui/core/macro";
import { useMatchesInProgress } from "../../api/matches";
import { Row } from "../../ui/Rows";
import { useDailies } from "../daily/days";

/** Says how many of today's Dailies the player has played, or offers yesterday's if it can still be finished. */
export function DailyRow() {
  const todays = useDailies().data?.results.map(({ today }) => today) ?? [];
  const late = useMatchesInProgress().find(
    ({ kind, origin, reveal_at: close }) =>
      kind === "daily" && origin === todays[0]?.previous_date && new Date(close ?? 0) > new Date(),
  );
  const played = todays.filter(({ match_status }) => match_status === "finished").length;
  const [count, streak] = [todays.length, Math.max(0, ...todays.map((daily) => daily.streak.current))];
  const state = [
    played ? t`${played} of ${count} played` : t`The same deals for everyone`,
    streak > 1 && t`${streak}-day streak`,
  ];
  const picture = <span className="row-day">{Number(todays[0]?.date.slice(-2)) || ""}</span>;
  return late ? (
    <Row
      href={`/matches/${late.id}`}
      {...{ picture }}
      title={t`Yesterday's Daily`}
      text={t`Finish yesterday's before it closes`}
      call={t`Resume`}
    />
  ) : (
    <Row href="/daily" {...{ picture }} title={t`Today's Daily`} text={state.filter(Boolean).join(" · ")} />
  );
}
