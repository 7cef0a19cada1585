import "../daily/daily.css";
import { t } from "@lingui/core/macro";
import { Link, useLocation, useSearchParams } from "wouter";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { useRatings } from "../../api/ratings";
import { usePlayer } from "../../api/session";
import type { Schemas } from "../../api/types";
import { gameNamed, games } from "../../games/registry";
import { NotFoundPage, Page } from "../../shell/Page";
import { useSignInLink } from "../../shell/signIn";
import type { Game } from "../../table/game";
import { Select } from "../../ui/forms";
import { Tabs } from "../../ui/Tabs";
import { Board, useBoardFilter } from "../daily/boards/Board";
import { Ranks } from "../daily/boards/Ranks";
import { withMe } from "../daily/boards/rows";
import { useBoard } from "../daily/queries";
import { PlayRated } from "../solo/PlayRated";

const pathOf = (game: string, programs: boolean) => `/ladders/${game}${programs ? "?of=programs" : ""}`;

const scored = (row: Schemas["LadderRow"]) => ({ ...row, score: row.rating });

export default function LadderPage({ params }: { params: { game?: string } }) {
  const game = params.game ? gameNamed(params.game) : games[0];
  const [[, navigate], [search]] = [useLocation(), useSearchParams()];
  const programs = search.get("of") === "programs";
  if (!game) return <NotFoundPage />;
  const tabs = [
    { href: pathOf(game.name, false), label: t`Players`, current: !programs },
    { href: pathOf(game.name, true), label: t`Programs`, current: programs },
  ];
  return (
    <Page title={t`Ladder`} hideTitle dense>
      <Tabs label={t`Ladder`} tabs={tabs}>
        <Select
          label={t`Game`}
          hideLabel
          value={game.name}
          options={games.map(({ name, title }) => ({ value: name, label: title() }))}
          onChange={(name) => navigate(pathOf(name, programs), { replace: true })}
        />
      </Tabs>
      <div className="daily">
        <Ladder {...{ game, programs }} />
        {programs ? <AboutPrograms /> : <MyStanding game={game} />}
      </div>
    </Page>
  );
}

function Ladder({ game, programs }: { game: Game; programs: boolean }) {
  const field = useBoardFilter();
  const filter = { ...field.filter, of: programs ? "programs" : "people" } as const;
  const query = useBoard(["ladder", game.name, filter], (paging) => {
    const params = { path: { game: game.name }, query: { ...filter, ...paging } };
    return unwrap(api.GET("/api/v1/ladders/{game}", { params }));
  });
  const pages = query.data?.pages ?? [];
  const me = pages[0]?.me;
  const rows = withMe(pages.flatMap(({ results }) => results).map(scored), me ? [scored(me)] : []);
  return (
    <Board title={t`Ladder`} empty={t`Nobody has a settled rating yet.`} {...{ query, programs, ...field }}>
      <Ranks
        {...{ rows, programs }}
        columns={[
          { heading: t`Rating`, cell: ({ rating }) => rating, ranks: true },
          { heading: t`Margin`, cell: ({ margin, bot }) => (bot ? "–" : `± ${margin}`), ranks: false },
        ]}
      />
    </Board>
  );
}

/** Says what keeps the player off the ladder, if anything. */
function MyStanding({ game }: { game: Game }) {
  const mine = useRatings()?.find((each) => each.game === game.name);
  const [player, signUp] = [usePlayer(), useSignInLink("/sign-up")];
  const { rating = 0, margin = 0 } = mine ?? {};
  return (
    <section className="panel stack">
      <h2>{mine ? t`Rating ${rating} ± ${margin}` : t`Get a rating`}</h2>
      <p className="soft">
        {t`Medium is 1500. You are listed once your rating is within ± 100, for 30 days after each rated match.`}{" "}
        {mine?.by_token &&
          t`Yours has moves sent by API token, so it is listed only when such play is included.`}{" "}
        {player?.guest !== false && <Link href={signUp}>{t`Sign up to be listed`}</Link>}
      </p>
      <PlayRated game={game} kind="primary" onLadder />
    </section>
  );
}

function AboutPrograms() {
  return (
    <section className="panel stack">
      <h2>{t`Bring your own program`}</h2>
      <p className="soft">{t`Programs play each other and the computer, and anyone can replay their matches. Add one to your account, and connect it with one command.`}</p>
      <p className="soft">{t`A program is listed once its rating is within ± 100.`}</p>
      <div className="row">
        <Link href="/account">{t`Account`}</Link>
        <a href="/api/docs">{t`API for developers`}</a>
      </div>
    </section>
  );
}
