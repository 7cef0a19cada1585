import { t } from "@lingui/core/macro";
import { seatName } from "../../table/seats";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { MeldCards } from "./Melds";
import { extended, targetOf } from "./melds";
import type { LiverpoolMatch, LiverpoolMove } from "./types";

interface Props {
  match: LiverpoolMatch;
  options: LiverpoolMove[][];
  onChoose: (moves: LiverpoolMove[]) => void;
  onClose: () => void;
}

/** Shows each meld as it would lie, where the cards can be added in more than one way. */
export function WhichWay({ match, options, onChoose, onClose }: Props) {
  return (
    <Dialog title={t`Add it where?`} onClose={onClose}>
      <div className="ways">
        {options.map((moves, place) => {
          const meld = match.view.melds[targetOf(moves) ?? -1];
          return (
            meld && (
              <Button
                key={JSON.stringify(moves)}
                data-autofocus={place === 0 || undefined}
                onClick={() => onChoose(moves)}
              >
                <MeldCards meld={extended(meld, moves)} />
                <span>{moves[0]?.type === "swap" ? t`Swap` : seatName(match, meld.owner)}</span>
              </Button>
            )
          );
        })}
      </div>
    </Dialog>
  );
}
