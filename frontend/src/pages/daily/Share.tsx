import { t } from "@lingui/core/macro";
import { hallName } from "../../api/hall";
import { type Daily, dailyPath, rankOf, type Standing } from "../../daily/days";
import type { Game } from "../../table/game";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { dayName } from "./dates";

/** Says only what the leaderboard does, and nothing of any one deal. */
export function Share({ game, daily, me }: { game: Game; daily: Daily; me: Standing }) {
  const [title, day, score] = [game.title(), dayName(daily.date), game.score(me.score)];
  const streak = daily.streak.current;
  const line = [
    t`${score} in ${hallName}'s ${title} Daily, ${day}`,
    me.ranked ? rankOf(me) : t`Unranked`,
    me.by_token && t`By token`,
    streak > 1 && daily.next_date === null && t`${streak}-day streak`,
    location.origin + dailyPath(game.name, daily.date),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <CopyField label={t`A line to share, with no spoilers`} value={line} />
      {"share" in navigator && (
        // Closing the share sheet rejects the promise, and is no fault.
        <Button onClick={() => navigator.share({ text: line }).catch(() => {})}>{t`Share…`}</Button>
      )}
    </>
  );
}
