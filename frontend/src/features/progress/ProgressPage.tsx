import "./progress.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link, useLocation, useSearchParams } from "wouter";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { useRatings } from "../../api/ratings";
import { sessionQuery } from "../../api/session";
import type { Schemas } from "../../api/types";
import { gameNamed } from "../../games/registry";
import { useOffline } from "../../shell/OfflineBanner";
import { Page } from "../../shell/Page";
import { Empty } from "../../shell/placeholders";
import { Loaded } from "../../shell/states";
import { LinkButton } from "../../ui/Button";
import { Select } from "../../ui/forms";
import { Tabs } from "../../ui/Tabs";
import { MatchList, NothingPlayed } from "../history/MatchList";
import { AccuracyTrend } from "./AccuracyTrend";
import { Habits } from "./Habits";
import { RatingTrend } from "./RatingTrend";
import { Scores } from "./Scores";

const lastPlayed = ({ scores }: Schemas["GameStatistics"]) => Date.parse(scores.at(-1)?.ended_at ?? "") || 0;

/** Lists the games in which the player has finished a match or has a rating, the latest first. */
const playedGames = (statistics?: Schemas["Statistics"], ratings: Schemas["PlayerRating"][] = []) =>
  (statistics?.games ?? [])
    .filter(({ game, played }) => played > 0 || ratings.some((rating) => rating.game === game))
    .sort((a, b) => lastPlayed(b) - lastPlayed(a))
    .flatMap((figures) => {
      const game = gameNamed(figures.game);
      return game ? { game, figures } : [];
    });

export default function ProgressPage({ params }: { params: { view?: string } }) {
  const session = useQuery(sessionQuery);
  const player = session.data?.player;
  const statistics = useQuery({
    queryKey: ["statistics", player?.id],
    queryFn: () => unwrap(api.GET("/api/v1/me/statistics")),
    enabled: !!player,
    gcTime: 0,
  });
  const [[path], [search, setSearch]] = [useLocation(), useSearchParams()];
  // With no signal, the matches on this device can still be listed.
  const offline = useOffline();
  const listing = params.view === "matches";
  const ratings = useRatings();
  const played = playedGames(statistics.data, ratings);
  const chosen = played.find(({ game }) => game.name === search.get("game"));
  const asked = gameNamed(search.get("game") ?? "");
  const shown = chosen ?? played[0];
  const isRated = ratings?.some(({ game }) => game === shown?.game.name);
  const query = asked ? `?game=${asked.name}` : "";
  const tabs = [
    { href: `/progress${query}`, label: t`Overview`, current: !listing },
    { href: `/progress/matches${query}`, label: t`Matches`, current: listing },
  ];
  const offered = new Set([...played.map(({ game }) => game), ...(listing && asked ? [asked] : [])]);
  const options = [...offered].map(({ name, title }) => ({ value: name, label: title() }));
  return (
    <Page title={t`Progress`} hideTitle dense>
      <Tabs label={t`Progress`} tabs={tabs}>
        {options.length > 0 && (
          <Select
            label={t`Game`}
            hideLabel
            value={(listing ? asked : shown?.game)?.name ?? null}
            options={listing ? [{ value: null, label: t`All games` }, ...options] : options}
            onChange={(game) => setSearch(game ? { game } : {}, { replace: true })}
          />
        )}
      </Tabs>
      {listing && offline && !player ? (
        <MatchList game={asked?.name} />
      ) : (
        <Loaded query={session}>
          {({ player }) => (
            <>
              {!player ? (
                <NothingPlayed />
              ) : listing ? (
                <MatchList game={asked?.name} />
              ) : (
                <Loaded query={statistics}>
                  {() =>
                    shown ? (
                      <div className="columns progress" key={shown.game.name}>
                        {isRated && <RatingTrend game={shown.game} />}
                        {shown.figures.played > 0 && (
                          <>
                            <AccuracyTrend scores={shown.figures.scores} />
                            <Habits {...shown} />
                            <Scores {...shown} />
                          </>
                        )}
                        {!isRated && <RatingTrend game={shown.game} />}
                      </div>
                    ) : (
                      <NothingFinished />
                    )
                  }
                </Loaded>
              )}
              {player?.guest !== false && (
                <p className="small soft progress-note">
                  {t`A guest's history stays with this browser.`}{" "}
                  <Link href={`/sign-${player ? "up" : "in"}?next=${path}`}>
                    {player ? t`Sign up to keep it` : t`Sign in to see yours`}
                  </Link>
                </p>
              )}
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function NothingFinished() {
  return (
    <Empty title={t`Finish a match to begin`}>
      <p className="soft">{t`Your accuracy shows here, with the mistakes that cost you most.`}</p>
      <LinkButton href="/" kind="primary">{t`Play a match`}</LinkButton>
    </Empty>
  );
}
