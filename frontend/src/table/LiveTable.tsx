import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import type { LiveMatch } from "../api/live";
import type { Match, Move } from "../api/types";
import { explain } from "../api/wording";
import { useStore } from "../lib/store";
import { useTitle } from "../shell/Page";
import { toast } from "../ui/Announcer";
import { Button, LinkButton } from "../ui/Button";
import { DealSummary } from "./DealSummary";
import type { GameUI, LoadedGame, TableProps } from "./game";
import { Standings } from "./Standings";
import { type Slots, TableScreen } from "./TableScreen";
import { Tip } from "./Tip";
import { useForcedMove } from "./useForcedMove";
import { useNarration } from "./useNarration";
import { useSounds } from "./useSounds";
import { useWakeLock } from "./useWakeLock";

interface Props extends Slots, Pick<TableProps, "badge" | "suggested"> {
  game: LoadedGame;
  live: LiveMatch;
  /** The match as far as it has been played back. */
  match: Match;
  /** Buttons under the final standings. */
  endActions: ReactNode;
  /** The tab's title, where something other than my turn calls for me. */
  title?: string;
}

/** The computer plays an absent player's seat, and nothing on their page, such as an automatic pass, may race it. */
function isPlaying(match: Match | null): match is Match & { seat: number } {
  const own = match?.seats[match.seat ?? -1];
  return !!own && !own.away && !own.bot;
}

/** The match with the player's unconfirmed moves made. It offers moves only while their step is still open. */
function withPending(game: GameUI, match: Match, latest: Match | null, pending: Move[]) {
  const open =
    !pending.length && isPlaying(latest) && latest.step === match.step && latest.legal_moves.length > 0;
  let shown: Match = open ? match : { ...match, legal_moves: [] };
  for (const move of pending) shown = { ...shown, view: game.optimisticView(shown, move) } as Match;
  return shown;
}

/** A match being played: the table, each deal's summary, and the final standings. */
export function LiveTable({ game, live, match, endActions, title: call, notice, footer, ...slots }: Props) {
  const { log, pending, summary, latest, scoring } = useStore(live.playback);
  const trouble = useStore(live.trouble);
  const [standingsClosed, setStandingsClosed] = useState(false);
  const offered = withPending(game, match, latest, pending);
  const shown: Match = useForcedMove(game, offered, play) ? { ...offered, legal_moves: [] } : offered;
  const over = match.status !== "playing" && !scoring;
  const title = game.title();
  useTitle(
    isPlaying(latest) && latest.to_act.includes(latest.seat) ? t`Your turn · ${title}` : (call ?? title),
  );
  useNarration(game, shown, log);
  useSounds(game, shown, log);
  useWakeLock(match);

  async function play(moves: Move[]) {
    try {
      await live.play(moves);
      return true;
    } catch (error) {
      toast(explain(error, game.refusals));
      return false;
    }
  }

  const afterwards = (
    <div className="table-foot row">
      {match.places ? (
        <Button kind="primary" onClick={() => setStandingsClosed(false)}>{t`Final standings`}</Button>
      ) : (
        <LinkButton href="/" kind="primary">{t`Back to the hall`}</LinkButton>
      )}
    </div>
  );
  return (
    <>
      <TableScreen
        {...slots}
        game={game}
        match={shown}
        log={log.filter((entry) => entry.deal === match.deal)}
        play={match.seat === null || match.status !== "playing" ? undefined : play}
        notice={
          <>
            {notice}
            <Tip game={game} match={shown} />
          </>
        }
        footer={over ? afterwards : footer}
      />
      <div role="status">
        {trouble && (
          <p className="banner table-trouble">
            {navigator.onLine ? t`Reconnecting…` : t`Offline. Your place is kept.`}
          </p>
        )}
      </div>
      {summary && <DealSummary game={game} match={match} result={summary} onClose={live.playback.dismiss} />}
      {over && match.places && !standingsClosed && (
        <Standings game={game} match={match} actions={endActions} onClose={() => setStandingsClosed(true)} />
      )}
    </>
  );
}
