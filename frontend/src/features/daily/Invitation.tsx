import { t } from "@lingui/core/macro";
import { type Game, tint } from "../../table/game";
import { Button, LinkButton } from "../../ui/Button";
import { type Daily, dailyPath, localTime, stateOf, streakOf } from "./days";
import { SignInFirst } from "./SignInFirst";
import { starRule } from "./stars";
import { useAttempt } from "./useAttempt";

/** Invites the player to start or resume the Daily, until they have a result. */
export function Invitation({ game, daily }: { game: Game; daily: Daily }) {
  const isToday = daily.next_date === null;
  const { start, busy, prompt } = useAttempt(game.name, isToday ? undefined : daily.date);
  const time = localTime(daily.closes_at);
  const play = (label: string) => (
    <Button kind="primary" busy={busy} onClick={start}>
      {label}
    </Button>
  );
  const todays = <LinkButton href={dailyPath(game.name)} kind="primary">{t`Today's Daily`}</LinkButton>;

  function offer() {
    if (daily.match_status === "abandoned")
      return [t`Left unfinished`, t`Your attempt at this Daily was abandoned.`, todays] as const;
    if (daily.closed)
      return [
        t`This Daily has closed`,
        t`You can still play its deals, with hints, and see where you would have stood.`,
        play(daily.match_id ? t`Resume unranked` : t`Play unranked`),
      ] as const;
    if (daily.match_id)
      return [
        t`Your seat is waiting`,
        t`To be ranked, finish by ${time}, your time.`,
        play(t`Resume the Daily`),
      ] as const;
    if (!isToday)
      return [
        t`The last hands are being played`,
        t`This Daily's date is over. From ${time}, your time, you can play it unranked.`,
        todays,
      ] as const;
    return [
      t`Same deals for everyone`,
      t`One attempt against three Medium players, with no hints. Stop and come back as you like: it closes ${time}, your time.`,
      play(t`Play today's Daily`),
    ] as const;
  }

  const [heading, text, action] = offer();
  return (
    <section className="daily-invitation stack tinted" style={tint(game)}>
      <div>
        <h2>{heading}</h2>
        <p className="small">{stateOf(game, daily)}</p>
      </div>
      <p className="soft">{text}</p>
      {!daily.closed && <p className="small soft">{starRule(daily.accuracy_percent)}</p>}
      {daily.previewed && !daily.closed && (
        <p className="banner">{t`This browser has shown these deals before, so here they count in your circles only.`}</p>
      )}
      {action}
      {prompt}
      {isToday && !daily.match_id && <SignInFirst />}
      {isToday && daily.streak.current > 0 && <p className="small soft">{streakOf(daily.streak)}</p>}
    </section>
  );
}
