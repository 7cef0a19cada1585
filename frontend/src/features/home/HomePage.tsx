import "./home.css";
import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { Link } from "wouter";
import { useHall } from "../../api/hall";
import { useListingError } from "../../api/matches";
import { useIsNewcomer, usePlayer } from "../../api/session";
import { explain } from "../../api/wording";
import { games } from "../../games/registry";
import { useOffline } from "../../shell/OfflineBanner";
import { Page } from "../../shell/Page";
import { Rows } from "../../ui/Rows";
import { useMyRows } from "../tables/useMyRows";
import { DailyCard } from "./DailyCard";
import { GameTile } from "./GameTile";
import { aboutDaily, useLateDailyRows, usePracticeRows } from "./rows";

export function HomePage() {
  const [error, offline] = [useListingError(), useOffline()];
  const player = usePlayer();
  // An app on an iPhone's Home Screen starts with no cookies.
  const newApp = player === null && matchMedia("(display-mode: standalone)").matches;
  const accountsOnly = useHall()?.account_required;
  const pitch = accountsOnly
    ? t`Classic card games, fairly dealt.`
    : t`Classic card games, fairly dealt. No account needed.`;
  const isNew = useIsNewcomer();
  const calls = [...useMyRows().filter(({ call }) => call), ...useLateDailyRows()];
  const practice = usePracticeRows();
  return (
    <Page title={t`Pull up a chair`} lead={isNew && pitch} hideTitle={!isNew} dense>
      {error && !offline && (
        <p className="banner" role="alert">
          {explain(error)} {t`Your matches in progress cannot be shown just now.`}
        </p>
      )}
      {newApp && <Link href="/account">{t`Played in the browser before? Bring your matches here.`}</Link>}
      <div className="waiting">
        {calls.length > 0 && <Rows rows={calls} label={t`Waiting for you`} />}
        {!offline && (isNew ? <Rows rows={[aboutDaily()]} label={t`Daily`} /> : <DailyCard />)}
        {practice.length > 0 && <Rows rows={practice} label={t`Practice`} />}
      </div>
      <ul
        className="tiles plain-list"
        aria-label={t`Games`}
        style={{ "--pairs": Math.ceil(games.length / 2) } as CSSProperties}
      >
        {games.map((game) => (
          <GameTile key={game.name} game={game} />
        ))}
      </ul>
    </Page>
  );
}
