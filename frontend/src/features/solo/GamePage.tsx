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
import { RuleBook } from "../../table/screen/RuleBook";
import { Steps } from "../../table/screen/RulesDialog";
import { Button, LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/forms";
import { lessonPath } from "../lessons/lessons";
import { InviteFriends } from "../tables/InviteFriends";
import { PlayRated } from "./PlayRated";
import { useSolo } from "./useSolo";

/** One game's own page: how to play it, with whom, and its rules. */
export default function GamePage({ params }: { params: { name: string } }) {
  const game = gameNamed(params.name);
  if (!game) return <NotFoundPage />;
  return (
    <Page title={game.title()} lead={game.blurb()} dense>
      <div className="game-page">
        <div className="stack">
          <Play game={game} />
          <section className="panel" aria-label={t`Rated`}>
            <PlayRated game={game} />
          </section>
        </div>
        <section className="panel stack" aria-label={t`Rules`}>
          <div className="row spread">
            <h2>{t`How to play`}</h2>
            <Emblem cards={game.emblem} />
          </div>
          <Steps game={game} />
          <LinkButton href={lessonPath(game.name)}>{t`Learn by playing`}</LinkButton>
          <h2>{t`Full rules`}</h2>
          <Suspense fallback={<Loading />}>
            <RuleBook game={game} />
          </Suspense>
        </section>
      </div>
    </Page>
  );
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
        <Button onClick={() => setInviting(true)}>{t`Invite friends`}</Button>
      </div>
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
