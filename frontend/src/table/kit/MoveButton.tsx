import type { ComponentProps } from "react";
import type { Move } from "../../api/types";
import { useTableContext } from "./context";
import { forcedMove, isSameMove } from "./legal";
import { Shortcut } from "./Shortcut";

interface Props<M extends Move> extends Omit<ComponentProps<typeof Shortcut>, "onPlay"> {
  /** The button is disabled without a move. */
  move: M | false | undefined;
  /** By default the move is just sent. */
  onPlay?: (move: M) => void;
}

/** The button for a move. It is marked when a hint suggests that move, and takes the focus when there is no other. */
export function MoveButton<M extends Move>({ move, onPlay, kind, ...rest }: Props<M>) {
  const { match, play, suggested } = useTableContext();
  const forced = !!move && !!forcedMove(match);
  return (
    <Shortcut
      // The key makes a different move a new button, so that a double tap cannot land on it.
      key={`${rest.letter} ${forced}`}
      kind={forced ? "primary" : kind}
      autoFocus={forced}
      disabled={!move}
      data-suggested={(move && suggested && isSameMove(move, suggested)) || undefined}
      onClick={() => move && (onPlay ? onPlay(move) : play?.([move]))}
      {...rest}
    />
  );
}
