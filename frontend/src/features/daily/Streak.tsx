import "./streak.css";
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { Schemas } from "../../api/types";
import { streakOf } from "./days";

const DAY_MS = 86_400_000;
const WEEK = [6, 5, 4, 3, 2, 1, 0];

/** Shows the one streak of all games, under a dot for each of the last seven days. It keeps its size while it loads. */
export function Streak({ dailies }: { dailies?: Schemas["DailyOverviewPage"] }) {
  const today = dailies?.results[0]?.today.date;
  return (
    <p className="streak">
      <span aria-hidden="true">
        {WEEK.map((ago) => {
          const day = today && new Date(Date.parse(today) - ago * DAY_MS);
          return (
            <i
              key={ago}
              data-played={(day && dailies.days_played.includes(day.toISOString().slice(0, 10))) || undefined}
            >
              {day && i18n.date(day, { weekday: "narrow", timeZone: "UTC" })}
            </i>
          );
        })}
      </span>
      {dailies && (dailies.streak.current ? streakOf(dailies.streak) : t`Play one a day for a streak`)}
    </p>
  );
}
