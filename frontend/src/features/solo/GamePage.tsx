import "./game.css";
import { t } from "@lingui/core/macro";
import { Suspense, useState } from "react";
import { Emblem } from "../../cards/Emblem";
import { useChoices } from "../../games/choices";
import { RuleChooser } from "../../games/RuleChooser";
import { gameNamed } from "../../games/registry";
import { NotFoundPage, Page } from "../../shell/Page";
import { Loading } from "../../shell/placeholders";
import type { Game } from "../../table/game";
import { LEVELS, levelName } from "../../table/levels";
import { Rules, Steps } from "../../table/screen/RulesDialog";
import { Button, LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/forms";
import { dailyPath } from "../daily/days";
import { lessonPath } from "../lessons/lessons";
import { InviteFriends } from "../tables/InviteFriends";
import { PlayRated } from "./PlayRated";
import { useSolo } from "./useSolo";

/** One game's own page: how to play it, with whom, and its rules. */
export default function GamePage({ params }: { params: { name: string } }) {
  const game = gameNamed(params.name);
  if (!game) return <NotFoundPage />;
  return (
    <Page title={game.title()} lead={game.blurb()}>
      <div className="game-page">
        <Play game={game} />
        <section className="panel stack" aria-label={t`Rules`}>
          <div className="row spread">
            <h2>{t`How to play`}</h2>
            <Emblem cards={game.emblem} />
          </div>
          <Steps game={game} />
          <div className="row wide-buttons">
            <LinkButton href={lessonPath(game.name)}>{t`Learn by playing`}</LinkButton>
            <LinkButton href={`/games/${game.name}/rules`}>{t`Full rules`}</LinkButton>
          </div>
          <Suspense fallback={<Loading />}>
            <ChosenRules game={game} />
          </Suspense>
        </section>
      </div>
    </Page>
  );
}

function ChosenRules({ game }: { game: Game }) {
  const [{ options, seats }] = useChoices(game);
  return <Rules {...{ game, options, seats }} />;
}

function Play({ game }: { game: Game }) {
  const [chosen, choose] = useChoices(game);
  const { start, busy, prompt, unfinished: matches } = useSolo(game);
  const unfinished = matches.find(({ rated }) => !rated);
  const [inviting, setInviting] = useState(false);
  const title = game.title();
  return (
    <section className="panel stack" aria-label={t`Play`}>
      <div className="row wide-buttons">
        {unfinished && (
          <LinkButton href={`/matches/${unfinished.id}`} kind="primary">
            {t`Resume`} <span className="small">{game.progress(unfinished)}</span>
          </LinkButton>
        )}
        <Button kind={unfinished ? "plain" : "primary"} busy={busy} onClick={start}>
          {unfinished ? t`New match` : t`Play ${title}`}
        </Button>
      </div>
      <div className="row wide-buttons">
        <Button onClick={() => setInviting(true)}>{t`Invite friends`}</Button>
        <LinkButton href={dailyPath(game.name)}>{t`Today's Daily`}</LinkButton>
      </div>
      <PlayRated game={game} />
      <Choice
        label={t`Computer players`}
        value={chosen.level}
        onChange={(level) => choose({ level })}
        options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
      />
      <RuleChooser {...{ game, chosen }} onChange={choose} />
      {prompt}
      {inviting && <InviteFriends only={game} onClose={() => setInviting(false)} />}
    </section>
  );
}
