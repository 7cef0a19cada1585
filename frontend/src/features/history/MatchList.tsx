import { byCursor } from "../../api/queries";
import "./history.css";
import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { useInfiniteQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import type { Match } from "../../api/types";
import { gameNamed } from "../../games/registry";
import { listOf, verbatim } from "../../lib/text";
import { ReplayLink, ReviewLink } from "../../shell/links";
import { useOffline } from "../../shell/OfflineBanner";
import { Empty, Loading } from "../../shell/placeholders";
import { ErrorText, Failed } from "../../shell/states";
import { levelName } from "../../table/levels";
import { rulesInBrief } from "../../table/options";
import { otherSeats, seatName } from "../../table/seats";
import { takeBackCount } from "../../table/words";
import { Button, LinkButton } from "../../ui/Button";
import { Faces } from "../../ui/Face";
import { hintCount, roundAccuracy } from "../coaching/notes";
import { dailyPath, opensAt } from "../daily/days";
import { type Summary, useUnsentMatches } from "./unsent";

export function NothingPlayed() {
  return (
    <Empty title={t`Nothing played yet`}>
      <p className="soft">{t`Every match that you play is kept here, to replay and to learn from.`}</p>
      <LinkButton href="/" kind="primary">{t`Play a match`}</LinkButton>
    </Empty>
  );
}

export function MatchList({ game }: { game?: Match["game"] }) {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery({
    queryKey: ["matches", "history", game],
    queryFn: ({ pageParam: cursor }) =>
      unwrap(api.GET("/api/v1/matches", { params: { query: { game, cursor } } })),
    ...byCursor,
  });
  const offline = useOffline();
  const sent = data?.pages.flatMap(({ results }) => results) ?? [];
  const unsent = useUnsentMatches().filter(
    (match) => (game ?? match.game) === match.game && !sent.some(({ id }) => id === match.id),
  );
  const matches = [...unsent, ...sent];
  if (!matches.length) {
    if (data) return <NothingPlayed />;
    return error ? <Failed error={error} retry={() => refetch()} /> : <Loading />;
  }
  return (
    <>
      <ol className="plain-list panel history-list" aria-label={t`Matches`}>
        {matches.map((match) => (
          <Row key={`${match.id} ${match.seat}`} match={match} />
        ))}
      </ol>
      {!offline && <ErrorText error={error} />}
      {hasNextPage && (
        <Button busy={isFetchingNextPage} onClick={() => fetchNextPage()}>{t`Show older matches`}</Button>
      )}
    </>
  );
}

function opponents(match: Summary) {
  const others = otherSeats(match).map((seat) => {
    const { bot, left } = match.seats[seat] ?? {};
    return bot && !left ? levelName(bot) : seatName(match, seat);
  });
  const bots = match.seats.filter(({ bot, left }) => bot && !left);
  const alike = bots.length === others.length && new Set(others).size === 1;
  const names = alike ? `${others.length} × ${others[0]}` : listOf(others);
  return t`Against ${names}`;
}

function Row({ match }: { match: Summary }) {
  const game = gameNamed(match.game);
  if (!game) return null;
  const { status, accuracy, hints, left, repeat } = match;
  const place = match.credited ? match.places?.[match.seat] : undefined;
  const secretUntil = match.reveal_at && new Date(match.reveal_at) > new Date() ? match.reveal_at : null;
  const seats = match.seats.length;
  // If the seat has passed to someone else, the review is theirs.
  const handedOn = left && !(match.seats[match.seat]?.left && !match.seats[match.seat]?.former.length);
  const marks = [
    match.kind === "daily" && t`Daily`,
    match.rated && t`Rated`,
    match.kind === "device" && (match.unsent ? t`Only on this device` : t`From a device`),
    match.take_backs > 0 && takeBackCount(match.take_backs),
    rulesInBrief(game, match.options) || false,
    "deals" in match.options && game.options()[0]?.values[match.deals - 1]?.label,
    match.damaged ? t`Set aside` : status === "abandoned" && t`Abandoned`,
    left ? t`You left` : repeat ? t`Played twice, not counted` : !match.credited && t`Mostly not your play`,
    match.shared && t`Shared`,
  ].filter((mark) => typeof mark === "string");
  return (
    <li data-place={place}>
      {place ? (
        <span className="history-place" role="img" aria-label={t`Place ${place} of ${seats}`}>
          {place}
        </span>
      ) : (
        <span className="history-place" aria-hidden="true">
          {status === "playing" ? "…" : "–"}
        </span>
      )}
      <div>
        <h2>
          {game.title()}{" "}
          {place ? (
            <b>{game.score(match.totals[match.seat] ?? 0)}</b>
          ) : (
            status !== "finished" && <b>{game.progress(match)}</b>
          )}
        </h2>
        {(accuracy !== null || hints > 0) && (
          <p className="small row">
            {accuracy !== null && (
              <span>
                {t`Accuracy`} <b>{roundAccuracy(accuracy)}</b>
              </span>
            )}
            {hints > 0 && <span className="badge">{hintCount(hints)}</span>}
          </p>
        )}
        <p className="small soft row">
          {match.kind === "table" && <Faces seats={match.seats} only={otherSeats(match)} />}
          {opponents(match)}
        </p>
        <p className="small soft row">
          <time dateTime={match.created_at}>
            {i18n.date(match.created_at, { dateStyle: "medium", timeStyle: "short" })}
          </time>
          {marks.map((mark) => (
            <span key={mark} className="badge">
              {mark}
            </span>
          ))}
        </p>
        {match.refusal && (
          <p className="small bad">
            {t`The hall would not take this match:`} {verbatim(match.refusal)}
          </p>
        )}
        {secretUntil && !place && status !== "playing" && (
          <p className="small soft">{opensAt(secretUntil)}</p>
        )}
      </div>
      <div className="row">
        {place ? (
          <LinkButton href={`/matches/${match.id}`}>{t`Result`}</LinkButton>
        ) : (
          <>
            {!handedOn && <ReviewLink match={match} />}
            {status !== "playing" && !secretUntil && !match.damaged && !match.unsent && (
              <ReplayLink id={match.id} />
            )}
          </>
        )}
        {status === "playing" && !left && (
          // The Daily's page warns first if playing in this browser would cost the rank.
          <LinkButton
            href={match.kind === "daily" ? dailyPath(match.game, match.origin) : `/matches/${match.id}`}
            kind="primary"
          >{t`Resume`}</LinkButton>
        )}
      </div>
    </li>
  );
}
