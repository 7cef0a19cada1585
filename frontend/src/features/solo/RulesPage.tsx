import { t } from "@lingui/core/macro";
import { Suspense } from "react";
import { gameNamed } from "../../games/registry";
import { NotFoundPage, Page } from "../../shell/Page";
import { Loading } from "../../shell/placeholders";
import { RuleBook } from "../../table/screen/RuleBook";
import { LinkButton } from "../../ui/Button";
import { lessonPath } from "../lessons/lessons";

export default function RulesPage({ params }: { params: { name: string } }) {
  const game = gameNamed(params.name);
  if (!game) return <NotFoundPage />;
  const title = game.title();
  return (
    <Page title={t`Rules of ${title}`} narrow>
      <div className="row wide-buttons">
        <LinkButton href={lessonPath(game.name)} kind="primary">{t`Learn by playing`}</LinkButton>
        <LinkButton href={`/games/${game.name}`}>{t`Set up a match`}</LinkButton>
      </div>
      <Suspense fallback={<Loading />}>
        <RuleBook game={game} />
      </Suspense>
    </Page>
  );
}
