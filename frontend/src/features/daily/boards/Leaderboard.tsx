import { t } from "@lingui/core/macro";
import type { Game } from "../../../table/game";
import { levelName } from "../../../table/levels";
import type { Daily } from "../days";
import { advantage } from "../par";
import { useLeaderboard, useResult } from "../queries";
import { Board, Ranks, useBoardFilter } from "./Board";
import { withBots, withMe } from "./rows";

export function Leaderboard({ game, daily }: { game: Game; daily: Daily }) {
  const field = useBoardFilter(daily.me?.by_token);
  const query = useLeaderboard(daily, field.filter);
  const benchmarks = useResult(daily).data?.benchmarks ?? [];
  const bots = benchmarks.map(({ level, score }) => ({ rank: null, name: levelName(level), score }));
  const pages = query.data?.pages ?? [];
  const [board] = pages;
  const people = withMe(
    pages.flatMap(({ results }) => results),
    board?.neighbours ?? [],
  );
  const shown = people.filter((row) => row && (!row.mine || board?.me?.ranked)).length;
  const rest = board && !people.includes(null) && shown < board.entries ? [null] : [];
  const rows = withBots([...people, ...rest], bots, (a, b) => advantage(game, a.score, b.score) > 0);
  const empty = daily.closed ? t`Nobody was ranked.` : t`Nobody is ranked yet.`;
  return (
    <Board title={t`Leaderboard`} {...{ query, empty, ...field }}>
      {board && <Ranks rows={rows} heading={t`Score`} written={game.score} unranked={!board.me?.ranked} />}
      {!daily.me && !daily.closed && (
        <p className="small soft">{t`Easy, Medium and Hard play it too. Their scores show once you have finished.`}</p>
      )}
    </Board>
  );
}
