import "./daily.css";
import { skipToken, useQuery } from "@tanstack/react-query";
import { Suspense } from "react";
import { fetchMatch } from "../../api/matches";
import type { Match } from "../../api/types";
import { Loaded } from "../../shell/states";
import type { Game } from "../../table/game";
import { MatchDetails } from "../result/MatchDetails";
import { Leaderboard } from "./boards/Leaderboard";
import { type Daily, opensAt } from "./days";
import { Invitation } from "./Invitation";
import { DayResults } from "./result/DayResults";
import { Fairness } from "./result/Fairness";
import { MyResult } from "./result/MyResult";

/** One Daily: the player's result or an invitation, then the board and the detail. `match` is their finished attempt. */
export function Day({ game, daily, match }: { game: Game; daily: Daily; match?: Match }) {
  const { me } = daily;
  const id = me && daily.match_id;
  const attempt = useQuery({
    queryKey: ["finished match", id],
    queryFn: id ? () => fetchMatch(id) : skipToken,
    initialData: match,
    staleTime: Infinity,
  });
  const page = (match?: Match) => (
    <div className="result daily-day">
      {me && match ? <MyResult {...{ game, daily, me, match }} /> : <Invitation {...{ game, daily }} />}
      <div className="stack">
        <Leaderboard game={game} daily={daily} />
        {(me || daily.closed) && <DayResults game={game} daily={daily} />}
      </div>
      <div className="stack">
        <Suspense>{match && <MatchDetails match={match} />}</Suspense>
        {me && !daily.closed && <p className="small soft daily-fairness">{opensAt(daily.closes_at)}</p>}
        <Fairness daily={daily} />
      </div>
    </div>
  );
  return id ? <Loaded query={attempt}>{page}</Loaded> : page();
}
