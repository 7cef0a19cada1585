import { t } from "@lingui/core/macro";
import type { Game } from "../../../table/game";
import { Button } from "../../../ui/Button";
import { CopyField } from "../../../ui/CopyField";
import { hallName } from "../../../ui/page";
import { type Daily, dailyPath, dayName, rankOf, type Standing } from "../days";
import { againstPar, shareGrid } from "../par";
import { type DailyResult, parOfDeals } from "../queries";

interface Props {
  game: Game;
  daily: Daily;
  me: Standing;
  result?: DailyResult;
}

export function Share({ game, daily, me, result }: Props) {
  const pars = result && parOfDeals(result);
  const marks =
    pars &&
    shareGrid(
      game,
      result.deals.map(({ score }) => score ?? 0),
      pars,
    );
  const [title, day, score] = [game.title(), dayName(daily.date), game.score(me.score)];
  const streak = daily.streak.current;
  const line = [
    t`${score} in ${hallName}'s ${title} Daily, ${day}`,
    marks,
    typeof result?.par === "number" && againstPar(game, me.score, result.par),
    me.ranked ? me.out_of > 1 && rankOf(me) : t`Unranked`,
    me.by_token && t`By token`,
    streak > 1 && daily.next_date === null && t`${streak}-day streak`,
    location.origin + dailyPath(game.name, daily.date),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      {marks && (
        <p>
          <span className="daily-grid">{marks}</span>
          <span className="small soft">{t`A mark a deal: green beat par, and yellow matched it.`}</span>
        </p>
      )}
      <CopyField label={t`A line to share, with no spoilers`} value={line} />
      {"share" in navigator && (
        // Closing the share sheet rejects the promise, and is no fault.
        <Button onClick={() => navigator.share({ text: line }).catch(() => {})}>{t`Share…`}</Button>
      )}
    </>
  );
}
