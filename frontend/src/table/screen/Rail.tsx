import { t } from "@lingui/core/macro";
import { useLingui } from "@lingui/react";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { useMedia } from "../../lib/useMedia";
import type { LoadedGame, TableProps } from "../game";
import { ScoreSheet } from "../scores/ScoreSheet";
import { Moves } from "./Moves";

const MOVES_SHOWN = 40;

export const useRail = () => useMedia("(width >= 64em) and (height >= 34em)");

/** Shows the score sheet, the moves so far and the chat beside the table, on a wide screen. */
export function Rail({
  game,
  chat,
  ...table
}: Pick<TableProps, "match" | "log"> & { game: LoadedGame; chat?: ReactNode }) {
  // The rail renders at a lower priority, so that it never holds up a tap.
  const [match, log] = [useDeferredValue(table.match), useDeferredValue(table.log)];
  const language = useLingui().i18n.locale;
  // The match is a new object on each render, but these parts change only with its `seq` or its seats.
  const parts = useMemo(
    () => [
      <ScoreSheet key="scores" {...{ game, match }} brief />,
      <Moves key="moves" {...{ game, match }} log={log.slice(-MOVES_SHOWN)} />,
    ],
    [match.id, match.seq, match.seats, log.length, language],
  );
  return (
    <aside className="rail" aria-label={t`Scores and moves`}>
      <h2>{t`Scores`}</h2>
      {parts[0]}
      <h2>{t`At the table`}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="rail-moves" tabIndex={0}>
        {parts[1]}
      </div>
      {chat}
    </aside>
  );
}
