import { t } from "@lingui/core/macro";
import { useChoices } from "../../games/choices";
import { gameNamed } from "../../games/registry";
import { NotFoundPage } from "../../shell/Page";
import type { Game } from "../../table/game";
import { Button } from "../../ui/Button";
import LessonTable from "../lessons/LessonTable";
import { useNewMatch } from "./useNewMatch";

export default function LessonPage({ params }: { params: { name: string } }) {
  const game = gameNamed(params.name);
  if (!game) return <NotFoundPage />;
  return <LessonTable game={game.name} back={`/games/${game.name}`} ending={<FirstMatch game={game} />} />;
}

/** Starts a match against Easy, under the rules that the lesson taught. */
function FirstMatch({ game }: { game: Game }) {
  const [{ seats }] = useChoices(game);
  const { start, busy, prompt } = useNewMatch(game.name, {
    bots: Array(seats - 1).fill("easy"),
    options: {},
  });
  return (
    <>
      <Button kind="primary" autoFocus busy={busy} onClick={start}>{t`Play against Easy`}</Button>
      {prompt}
    </>
  );
}
