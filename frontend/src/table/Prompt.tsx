import type { ReactNode } from "react";
import { narrate } from "./narration";
import { waitingFor } from "./seats";
import { useSurroundings } from "./surroundings";

interface Props {
  /** What is asked of the player. Without it, the prompt says whom the table waits for. */
  title?: string | false;
  text?: string | false;
  /** The text answers what the player has just done, so it is spoken, and no tip takes its place. */
  live?: boolean;
  /** Small buttons beside the words. */
  children?: ReactNode;
}

/** The line above the hand. On a table that is only watched, it says what has just happened. */
export function Prompt({ title, text, live, children }: Props) {
  const { game, match, log, play, advice } = useSurroundings();
  const told =
    play || match.status === "abandoned" ? null : log.findLast((entry) => narrate(game, entry, match));
  const result = match.results.find(({ deal }) => deal === match.deal);
  const news = result ? game.ending(result, match) : told && narrate(game, told, match, true);
  const heading = title || (!live && waitingFor(match));
  const detail = (!live && advice) || text;
  return (
    <div className="prompt" data-lit={!!title || undefined}>
      <div role={live ? "status" : undefined}>
        {play ? heading && <b>{heading}</b> : news || waitingFor(match)}
        {play && heading && detail && (/[?？.。]$/.test(heading) ? "\u2002" : " · ")}
        {play && detail}
      </div>
      {play && children}
    </div>
  );
}
