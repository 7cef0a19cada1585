import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Game } from "../../../table/game";
import { Choice } from "../../../ui/forms";
import { roundAccuracy } from "../../coaching/notes";
import type { Daily } from "../days";
import { advantage } from "../par";
import { type RankedBy, useLeaderboard, useResult } from "../queries";
import { Board, useBoardFilter } from "./Board";
import { Ranks } from "./Ranks";
import { type Row, withBots, withMe } from "./rows";

export function Leaderboard({ game, daily }: { game: Game; daily: Daily }) {
  const field = useBoardFilter(daily.me?.by_token);
  const [by, setBy] = useState<RankedBy>("score");
  const query = useLeaderboard(daily, field.filter, by);
  const benchmarks = useResult(daily).data?.benchmarks ?? [];
  const bots = benchmarks.map(({ level, ...figures }) => ({
    rank: null,
    name: level,
    bot: level,
    ...figures,
  }));
  const pages = query.data?.pages ?? [];
  const [board] = pages;
  const people = withMe(
    pages.flatMap(({ results }) => results),
    board?.neighbours ?? [],
  );
  const shown = people.filter((row) => row && (!row.mine || board?.me?.ranked)).length;
  const rest = board && !people.includes(null) && shown < board.entries ? [null] : [];
  const beats = (a: Row, b: Row) =>
    by === "score" ? advantage(game, a.score, b.score) > 0 : (a.accuracy ?? -1) > (b.accuracy ?? -1);
  const rows = withBots([...people, ...rest], bots, beats);
  const columns = [
    { heading: t`Score`, cell: ({ score }: Row) => score, ranks: by === "score" },
    {
      heading: t`Accuracy`,
      cell: ({ accuracy }: Row) => (typeof accuracy === "number" ? roundAccuracy(accuracy) : "–"),
      ranks: by === "accuracy",
    },
  ];
  const empty = daily.closed ? t`Nobody was ranked.` : t`Nobody is ranked yet.`;
  return (
    <Board title={t`Leaderboard`} {...{ query, empty, ...field }}>
      {rows.length > 0 && (
        <Choice<RankedBy>
          label={t`Rank by`}
          hideLabel
          value={by}
          onChange={setBy}
          options={[
            { value: "score", label: t`By score` },
            { value: "accuracy", label: t`By accuracy` },
          ]}
        />
      )}
      {board && <Ranks {...{ rows, columns }} unranked={!board.me?.ranked} />}
      {!daily.me && !daily.closed && (
        <p className="small soft">{t`Easy, Medium and Hard play it too. Their scores show once you have finished.`}</p>
      )}
    </Board>
  );
}
