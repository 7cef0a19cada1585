import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import type { Match, Move } from "../../api/types";
import { SavedStore, useStore } from "../../lib/store";
import { settings, useSettings } from "../../settings/settings";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/forms";
import { beat } from "../feedback/pace";
import type { GameUI } from "../game";
import { AutoButton } from "../kit/AutoButton";
import { forcedMove } from "../kit/legal";
import type { Automatic } from "../orders";
import { FORCED } from "../orders";

const DEALS_REMEMBERED = 12;
const forDeals = new SavedStore("automatic", { on: [] as string[] });

type Switch = Automatic & { on: boolean; set(on: boolean): void };

function useSwitches(game: GameUI, match: Match): Switch[] {
  const [{ forcedMoves, automatic }, { on }] = [useSettings(), useStore(forDeals)];
  const forced = {
    name: FORCED.name,
    label: FORCED.label,
    move: forcedMove,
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
 * Makes a solo match's automatic moves. `button` opens the switches, and no move is made while they show.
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
  const step = move && match.step;
  useEffect(() => {
    if (step === undefined) return;
    const timer = setTimeout(() => make(step), beat());
    return () => clearTimeout(timer);
  }, [step]);

  const button = (
    <>
      <AutoButton on={switches.some(({ on }) => on)} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t`Automatic moves`} onClose={() => setOpen(false)}>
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
