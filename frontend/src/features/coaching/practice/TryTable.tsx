import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { api } from "../../../api/client";
import { unwrap } from "../../../api/problem";
import type { Entry, Match, Move, Schemas } from "../../../api/types";
import { explain } from "../../../api/wording";
import { useGame } from "../../../games/registry";
import { LoadedScreen } from "../../../shell/Page";
import { moveText, reasonText } from "../../../table/feedback/advice";
import type { LoadedGame } from "../../../table/game";
import { StudyTable } from "../../../table/screen/StudyTable";
import { fixedSource } from "../../../table/source";
import { toast } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { useTitle } from "../../../ui/page";
import { costOf } from "../notes";

export type Mistake = Schemas["Mistake"];
type Result = Schemas["TryResult"];

interface Props {
  mistake: Mistake;
  number: number;
  count: number;
  back: string;
  onNext: () => void;
}

/** The table as the player faced it at a mistake. A move is judged, and the match itself does not change. */
export function TryTable({ mistake, number, count, back, onNext }: Props) {
  const game = useGame(mistake.game);
  const params = { path: { id: mistake.match_id, seq: mistake.seq } };
  const position = useQuery({
    queryKey: ["mistake", params.path],
    queryFn: () => unwrap(api.GET("/api/v1/matches/{id}/mistakes/{seq}", { params })),
    staleTime: Infinity,
  });
  const trying = useMutation({
    mutationFn: (move: Move | null) =>
      unwrap(api.POST("/api/v1/matches/{id}/mistakes/{seq}/tries", { params, body: { move } })),
    onError: (error) => toast(explain(error, game.refusals)),
  });
  const preview = (cards: string[], signal?: AbortSignal) =>
    unwrap(api.POST("/api/v1/matches/{id}/mistakes/{seq}/preview", { params, body: { cards }, signal }));
  const move = (step: number, move: Move) => trying.mutateAsync(move).then(() => step);
  const result = trying.data as Result | undefined;
  useTitle(t`Practice`);

  const footer = (match: Match) => (
    <div className="practice-foot">
      <p className="review-remark" role="status">
        <span className="small soft">{t`Position ${number} of ${count}`}</span>
        {result ? (
          <Verdict {...{ game, match, result }} />
        ) : (
          t`You can do better here than you did. Make your move.`
        )}
      </p>
      {result ? (
        <div key="judged">
          <Button onClick={trying.reset}>{t`Try it again`}</Button>
          <Button kind="primary" autoFocus onClick={onNext}>
            {number < count ? t`Next` : t`Done`}
          </Button>
        </div>
      ) : (
        <div key="open">
          <Button busy={trying.isPending} onClick={() => trying.mutate(null)}>{t`Show me`}</Button>
          <Button onClick={onNext}>{t`Skip`}</Button>
        </div>
      )}
    </div>
  );
  return (
    <LoadedScreen title={t`Practice`} query={position}>
      {(seen) => {
        const open = !result && !trying.isPending;
        const match = (open ? seen.match : { ...seen.match, legal_moves: [] }) as Match;
        return (
          <StudyTable
            {...{ game, back }}
            source={fixedSource(
              { match, log: seen.log as Entry[] },
              result ? { preview } : { move, preview },
            )}
            suggested={result?.note.better}
            remark={t`Practice`}
            footer={footer(match)}
          />
        );
      }}
    </LoadedScreen>
  );
}

interface VerdictProps {
  game: LoadedGame;
  match: Match;
  result: Result;
}

function Verdict({ game, match, result: { grade, note, ...result } }: VerdictProps) {
  const cost = result.cost ? costOf(game, result.cost) : "";
  const grades: Record<string, string> = {
    best: t`Solved: that is the best move.`,
    good: t`Solved: that is about as good as the best move.`,
    mistake: cost ? t`Not yet: that costs about ${cost}.` : t`Not yet: that is a mistake.`,
    unclear: t`That is too close to call.`,
  };
  const [made, better] = [moveText(game, note.move), note.better && moveText(game, note.better)];
  return (
    <>
      <b className={{ best: "good", good: "good", mistake: "bad" }[grade]}>{grades[grade]}</b>
      <span>
        {better && t`Best: ${better}`} <span className="soft">{reasonText(game, match, note.reason)}</span>
      </span>
      <span className="soft">{t`In the match: ${made}`}</span>
    </>
  );
}
