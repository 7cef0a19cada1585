import { t } from "@lingui/core/macro";
import { games } from "../../games/registry";
import { Lobby } from "../../lobby/Lobby";
import { Page } from "../../shell/Page";
import { GameTile } from "./GameTile";

export function HomePage() {
  return (
    <Page title={t`Pull up a chair`} lead={t`Classic card games, fairly dealt. No account needed.`}>
      <Lobby />
      <div className="columns">
        {games.map((game) => (
          <GameTile key={game.name} game={game} />
        ))}
      </div>
    </Page>
  );
}
