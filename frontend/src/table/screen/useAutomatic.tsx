import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import type { Match, Move } from "../../api/types";
import { SavedStore, useStore } from "../../lib/store";
import { settings, useSettings } from "../../settings/settings";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { beat } from "../feedback/pace";
import type { Automatic, GameUI } from "../game";

const DEALS_REMEMBERED = 12;
const forDeals = new SavedStore("automatic", { on: [] as string[] });

const isAmongPeople = ({ seats, seat }: Match) => seats.some(({ bot }, other) => !bot && other !== seat);

const forcedMove = (game: GameUI): Automatic => ({
  name: "forced",
  label: () => t`Play my forced moves`,
  move(match) {
    const isForced = match.legal_moves_complete && match.legal_moves.length === 1;
    return isForced && !(isAmongPeople(match) && game.isForcedInSecret?.(match))
      ? match.legal_moves[0]
      : undefined;
  },
});

/** Among people, an automatic move takes about as long as a person would, so that its speed gives nothing away. */
const pause = (match: Match) => (isAmongPeople(match) ? 900 + Math.random() * 1600 : beat());

function useSwitches(game: GameUI, match: Match) {
  const [{ forcedMoves, automatic }, { on }] = [useSettings(), useStore(forDeals)];
  const forced = {
    ...forcedMove(game),
    on: forcedMoves,
    set: (forcedMoves: boolean) => settings.update({ forcedMoves }),
  };
  const own = (game.automatics ?? []).map((each) => {
    const key = each.forOneDeal ? `${match.id}/${match.deal}/${each.name}` : `${match.game}/${each.name}`;
    const others = on.filter((other) => other !== key).slice(-DEALS_REMEMBERED);
    return each.forOneDeal
      ? {
          ...each,
          on: on.includes(key),
          set: (wanted: boolean) => forDeals.update({ on: wanted ? [...others, key] : others }),
        }
      : {
          ...each,
          on: automatic[key] ?? each.onByDefault?.(match) ?? false,
          set: (wanted: boolean) => settings.update({ automatic: { ...automatic, [key]: wanted } }),
        };
  });
  return [...own, forced];
}

/**
 * Makes the automatic moves that are switched on. `button` opens the switches, and no move is made while they show.
 * The `play` that it returns sends the player's own moves, after any automatic one that goes just before them.
 */
export function useAutomatic(game: GameUI, match: Match, play: (moves: Move[]) => Promise<boolean>) {
  const switches = useSwitches(game, match);
  const [open, setOpen] = useState(false);
  const [refusedAt, setRefusedAt] = useState<number | null>(null);
  const active =
    open || refusedAt === match.step || !match.legal_moves.length ? [] : switches.filter(({ on }) => on);
  const move = active.map((each) => each.move(match)).find(Boolean);
  const make = useEffectEvent(async (step: number) => move && !(await play([move])) && setRefusedAt(step));
  const wait = useEffectEvent(() => pause(match));
  const step = move && match.step;
  useEffect(() => {
    if (step === undefined) return;
    const timer = setTimeout(() => make(step), wait());
    return () => clearTimeout(timer);
  }, [step]);

  const title = t`Automatic moves`;
  const button = (
    <>
      <Button
        aria-haspopup="dialog"
        className="captioned"
        data-on={switches.some(({ on }) => on) || undefined}
        onClick={() => setOpen(true)}
      >
        <Icon name="auto" />
        <span className="caption-short" aria-hidden="true">{t`Auto`}</span>
        <span className="caption-long">{title}</span>
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div className="toggles">
            {switches.map(({ name, label, on, set }) => (
              <Toggle key={name} label={label()} checked={on} onChange={set} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
  const ahead = ([first]: Move[]) => active.flatMap((each) => (first && each.before?.(match, first)) || []);
  return { pending: !!move, button, play: (moves: Move[]) => play([...ahead(moves), ...moves]) };
}
