import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Match, Move } from "../../api/types";
import { explain } from "../../api/wording";
import { useStore } from "../../lib/store";
import { OfflineOffer } from "../../shell/OfflineSwitch";
import { toast } from "../../ui/Announcer";
import { LinkButton } from "../../ui/Button";
import { useTitle } from "../../ui/page";
import { useHint } from "../feedback/useHint";
import { useNarration } from "../feedback/useNarration";
import { useSounds } from "../feedback/useSounds";
import { useTip } from "../feedback/useTip";
import type { GameUI, LoadedGame } from "../game";
import type { SeatExtras } from "../kit/context";
import { DealSummary } from "../scores/DealSummary";
import type { Playback } from "./playback";
import { type Slots, TableScreen } from "./TableScreen";
import { useAutomatic } from "./useAutomatic";
import { useWakeLock } from "./useWakeLock";

interface Props extends Slots, SeatExtras {
  game: LoadedGame;
  playback: Playback;
  /** The match as far as it has been played back. */
  match: Match;
  /** The tab's title for when it is not the player's turn, such as "The rematch has started". */
  title?: string;
  /** A lesson guides the player, so no tip is shown and no move is automatic. */
  guided?: boolean;
  /** At a table, standing orders take the place of automatic moves. `pending` says that one is about to move. */
  orders?: { pending: boolean; button: ReactNode; ahead: (match: Match, moves: Move[]) => Move[] };
}

const isPerson = ({ seats }: Match, seat: number) => !!seats[seat] && !seats[seat].away && !seats[seat].bot;

/** The computer plays an away player's seat, so their page must not race it with an automatic move. */
function isPlaying(match: Match | null): match is Match & { seat: number } {
  return !!match && isPerson(match, match.seat ?? -1);
}

/** Applies the player's unconfirmed moves to the match. Moves are offered only while their step is still open. */
function withPending(game: GameUI, match: Match, latest: Match | null, pending: Move[]) {
  const open = isPlaying(latest) && latest.step === match.step && latest.legal_moves.length > 0;
  let shown: Match = open ? match : { ...match, legal_moves: [] };
  for (const move of pending) {
    const [view, following] = [game.optimisticView(shown, move), game.movesAfter?.(shown, move) ?? []];
    shown = { ...shown, view, legal_moves: following } as Match;
  }
  return shown;
}

/** Shows a match that is being played, with hints, tips, sounds and each deal's summary. */
export function LiveTable({
  game,
  playback,
  match,
  title: news,
  guided,
  orders,
  tools,
  footer,
  ...slots
}: Props) {
  const { log, pending, summary, latest, error, returnedTo } = useStore(playback);
  const { source } = playback;
  const waits = source.confirmsFirst && pending.length > 0;
  const offered = waits ? { ...match, legal_moves: [] } : withPending(game, match, latest, pending);
  const idle: Match = { ...offered, legal_moves: [] };
  const own = useAutomatic(game, guided || orders || match.step === returnedTo ? idle : offered, play);
  const automatic = orders
    ? { ...orders, play: (moves: Move[]) => play([...orders.ahead(offered, moves), ...moves]) }
    : own;
  const shown: Match = automatic.pending ? idle : offered;
  const tip = useTip(game, guided ? idle : shown);
  const hint = useHint(game, source, match);
  const title = game.title();
  useTitle(
    isPlaying(latest) && latest.to_act.includes(latest.seat) ? t`Your turn · ${title}` : (news ?? title),
  );
  useNarration(game, shown, log);
  useSounds(game, shown, log);
  useWakeLock(match);

  async function play(moves: Move[]) {
    try {
      await playback.play(moves, pending.length > 0 && offered.legal_moves.length > 0);
      return true;
    } catch (error) {
      toast(explain(error, game.refusals));
      return false;
    }
  }

  const live = !!source.move && match.seat !== null && match.status === "playing";
  const wayOut = (
    <div className="table-foot row">
      <LinkButton href="/" kind="primary">{t`Back to the hall`}</LinkButton>
    </div>
  );
  return (
    <>
      <TableScreen
        {...slots}
        {...{ game, source, live }}
        match={shown}
        log={log.filter((entry) => entry.deal === match.deal)}
        play={live ? automatic.play : undefined}
        tools={
          <>
            {tools}
            {hint.button}
          </>
        }
        suggested={hint.move}
        advice={hint.line ?? tip.line}
        tipAbout={hint.line ? undefined : tip.about}
        automatic={!guided && automatic.button}
        skip={latest && latest.results.length > match.results.length ? playback.skipDeal : undefined}
        footer={match.status === "abandoned" ? wayOut : footer}
      />
      <div role="status">
        {!error && latest?.worker_missing && latest.to_act.some((seat) => !isPerson(latest, seat)) && (
          <p className="banner table-trouble">{t`The computer players have stopped. Your place is kept until the hall's operator starts them.`}</p>
        )}
        {error && (
          <div className="banner table-trouble">
            {navigator.onLine ? t`Reconnecting…` : t`Offline. Your place is kept.`}
            {match.kind === "solo" && <OfflineOffer />}
          </div>
        )}
      </div>
      {summary && <DealSummary game={game} match={match} result={summary} onClose={playback.dismiss} />}
    </>
  );
}
