import { useLayoutEffect, useState } from "react";
import type { Move } from "../../api/types";
import type { LoadedGame, TableProps } from "../game";
import type { MatchSource, Position } from "../source";
import { type Slots, TableScreen } from "./TableScreen";

interface Props extends Slots, Pick<TableProps, "suggested"> {
  game: LoadedGame;
  source: MatchSource;
}

/** Shows a source's latest position with no pacing, sounds or summaries, for a replay, a review or practice. */
export function StudyTable({ source, ...rest }: Props) {
  const [position, setPosition] = useState<Position>();
  useLayoutEffect(() => {
    return source.follow({
      jump: setPosition,
      frame: ({ entry, ...now }) => setPosition((old) => ({ ...now, log: [...(old?.log ?? []), entry] })),
      refresh: (match) => setPosition((old) => old && { ...old, match }),
      connection() {},
    });
  }, [source]);
  if (!position) return null;
  const { match, log, hands } = position;
  // Practice judges a single move, so any that follow it are dropped.
  const play = async ([move]: Move[]) =>
    !!move &&
    !!(await source.move?.(match.step, move).then(
      () => true,
      () => false,
    ));
  return <TableScreen {...rest} {...{ source, match, log, hands }} play={source.move && play} />;
}
