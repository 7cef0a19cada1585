import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { useListingError } from "../../api/matches";
import { usePlayer } from "../../api/session";
import { explain } from "../../api/wording";
import { games } from "../../games/registry";
import { Lobby } from "../../lobby/Lobby";
import { Page } from "../../shell/Page";
import { GameTile } from "./GameTile";

export function HomePage() {
  const error = useListingError();
  // An app on an iPhone's Home Screen starts with no cookies.
  const newApp = usePlayer() === null && matchMedia("(display-mode: standalone)").matches;
  return (
    <Page title={t`Pull up a chair`} lead={t`Classic card games, fairly dealt. No account needed.`}>
      {error && (
        <p className="banner" role="alert">
          {explain(error)} {t`Your matches in progress cannot be shown just now.`}
        </p>
      )}
      {newApp && <Link href="/account">{t`Played in the browser before? Bring your matches here.`}</Link>}
      <Lobby />
      <div className="columns">
        {games.map((game) => (
          <GameTile key={game.name} game={game} />
        ))}
      </div>
    </Page>
  );
}
