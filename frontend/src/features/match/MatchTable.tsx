import { type ComponentProps, use, useEffect } from "react";
import { useGame } from "../../games/registry";
import { loadOnce } from "../../lib/loadOnce";
import { useStore } from "../../lib/store";
import { LiveTable } from "../../table/screen/LiveTable";
import { LessonOffer } from "../solo/LessonOffer";
import type { Afterwards } from "../tables/play/afterMatch";

const loadResultPage = loadOnce(() => import("./ResultPage"));

type Props = Omit<ComponentProps<typeof LiveTable>, "game"> & { afterwards?: Afterwards };

/** Shows a match as it is played, and then its result. */
export function MatchTable({ afterwards, ...table }: Props) {
  const { match, playback, title } = table;
  const game = useGame(match.game);
  const { scoring, latest, log } = useStore(playback);
  // The result's code loads while the last moves are shown.
  const ending = latest?.status === "finished";
  useEffect(() => {
    if (ending) loadResultPage().catch(console.error);
  }, [ending]);
  const notice = (
    <>
      {table.notice}
      <LessonOffer {...{ game, match, log }} />
    </>
  );
  // Steps come round again after a move is taken back, so the table forgets its hint and its selection.
  if (match.status !== "finished" || scoring)
    return <LiveTable key={match.take_backs} game={game} {...table} notice={notice} />;
  const { default: ResultPage } = use(loadResultPage());
  return <ResultPage match={match} {...afterwards} title={title} />;
}
