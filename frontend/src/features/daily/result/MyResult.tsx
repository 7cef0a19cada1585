import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Match } from "../../../api/types";
import { verbatim } from "../../../lib/text";
import { useSignInLink } from "../../../shell/signIn";
import type { Game } from "../../../table/game";
import { LinkButton } from "../../../ui/Button";
import { hallName } from "../../../ui/page";
import { ShareButton } from "../../../ui/ShareButton";
import { roundAccuracy } from "../../coaching/notes";
import { Costliest } from "../../result/Costliest";
import { hasWon } from "../../result/MatchResult";
import { Awaited, accuracyFigure, ResultCard, rankFigure, scoreFigure } from "../../result/ResultCard";
import { useAssessment } from "../../result/useAssessment";
import { useChosenCircle } from "../chosenCircle";
import { type Daily, dailyPath, dayName, localTime, rankText, type Standing, streakOf } from "../days";
import { againstPar, marksOf, shareGrid } from "../par";
import { parOfDeals, useLeaderboard, useResult } from "../queries";
import { starRule } from "../stars";

// Medium earns about 65 stars, and Hard about 90.
const [SOLID, WELL_PLAYED, SUPERB] = [60, 75, 90];

function verdictOf(stars: number | null, won: boolean) {
  if (stars !== null && stars >= WELL_PLAYED) return stars >= SUPERB ? t`Superb play!` : t`Well played!`;
  if (won) return t`You beat the table!`;
  if (stars === null) return t`Daily complete`;
  return stars >= SOLID ? t`Solid play` : t`Room to improve`;
}

function whyUnranked({ why_unranked: why }: Standing, daily: Daily) {
  const time = localTime(daily.closes_at);
  if (why === "guest" && !daily.closed) return t`Sign up by ${time}, your time, and this result is ranked.`;
  if (why === "guest") return t`You played this one as a guest, so it is not ranked.`;
  if (why === "late") return t`You finished after the close, so it is not ranked.`;
  if (why === "merged") return t`It was started as a guest before you signed in, so it is not ranked.`;
  if (why === "previewed")
    return t`This browser had shown these deals before, so it counts in your circles only.`;
  return t`This result was taken off the leaderboard.`;
}

interface Props {
  game: Game;
  daily: Daily;
  me: Standing;
  match: Match;
}

/** The head of a Daily's result. */
export function MyResult({ game, daily, me, match }: Props) {
  const assessment = useAssessment(match.id);
  const result = useResult(daily).data;
  const [{ stars }, count, won] = [daily, me.out_of, hasWon(match)];
  const par = result?.par ?? daily.par;
  const scores = match.results.map(({ scores }) => scores[match.seat ?? 0] ?? 0);
  const marks = marksOf(game, scores, result && parOfDeals(result));
  const accuracy = me.accuracy_pending ? assessment.missing : me.accuracy && roundAccuracy(me.accuracy);
  const [title, day] = [game.title(), dayName(daily.date)];
  const text = [
    t`${hallName}'s ${title} Daily, ${day}`,
    stars !== null && `★ ${stars}`,
    game.score(me.score),
    typeof accuracy === "number" && t`Accuracy ${accuracy}`,
    shareGrid(marks),
    me.ranked ? count > 1 && rankText(me) : t`Unranked`,
    me.by_token && t`By token`,
    daily.streak.current > 1 && daily.next_date === null && streakOf(daily.streak),
    location.origin + dailyPath(game.name, daily.date),
  ];
  return (
    <div className="result-head">
      <ResultCard
        game={game}
        occasion={t`${title} Daily · ${day}`}
        picture={
          <p className="daily-stars">
            <span role="img" aria-label={t`Stars`}>
              ★
            </span>
            {stars ?? (assessment.missing === null ? "–" : <Awaited />)}
          </p>
        }
        verdict={verdictOf(stars, won)}
        celebrate={(won || (stars ?? 0) >= WELL_PLAYED) && match.id}
        lines={[assessment.luck, par !== null && againstPar(game, me.score, par)]}
        figures={[
          scoreFigure(me.score),
          accuracyFigure({ ...assessment, accuracy }),
          rankFigure(me.rank, me.ranked ? t`of ${count}` : t`of ${count}, if ranked`),
        ]}
      >
        <p className="daily-marks" aria-hidden="true">
          {marks.map((mark, deal) => (
            <i key={deal} data-mark={mark} />
          ))}
        </p>
      </ResultCard>
      <ShareButton kind="primary" text={text.filter(Boolean).join(" · ")} />
      <Costliest {...{ game, match, assessment }} />
      <Notes {...{ game, daily, me, match }} />
    </div>
  );
}

function Notes({ game, daily, me }: Props) {
  const signUp = useSignInLink("/sign-up");
  const time = localTime(daily.ends_at);
  return (
    <div className="daily-notes small soft">
      {!me.ranked && <p>{whyUnranked(me, daily)}</p>}
      {me.why_unranked === "guest" && !daily.closed && (
        <LinkButton href={signUp}>{t`Sign up to be ranked`}</LinkButton>
      )}
      <CircleRank {...{ daily, me }} />
      {me.by_token && (
        <p>{t`A move was sent by API token, so this is listed only when such play is included.`}</p>
      )}
      {daily.next_date === null ? (
        <p>
          <b>{streakOf(daily.streak)}</b> · {t`Next: ${time}`}
        </p>
      ) : (
        <LinkButton href={dailyPath(game.name)}>{t`Today's Daily`}</LinkButton>
      )}
      <p>{starRule(daily.accuracy_percent)}</p>
      {me.ranked && (
        <Link href={`/standings/${game.name}/week?date=${daily.date}`}>{t`The week's standings`}</Link>
      )}
    </div>
  );
}

function CircleRank({ daily, me }: Pick<Props, "daily" | "me">) {
  const circle = useChosenCircle();
  const filter = { clients: me.by_token ? "all" : "browser", circle: circle?.id } as const;
  const { data, isPlaceholderData } = useLeaderboard(daily, filter, "score");
  const standing = data?.pages[0]?.me;
  if (!circle || !standing || isPlaceholderData) return null;
  const [rank, name] = [rankText(standing), verbatim(circle.name)];
  return (
    <p>
      <b>{t`${rank} in ${name}`}</b>
    </p>
  );
}
