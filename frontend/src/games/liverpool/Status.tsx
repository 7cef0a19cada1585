import { t } from "@lingui/core/macro";
import { explain } from "../../api/wording";
import { refusalText } from "../../table/feedback/advice";
import { canMake, cardsOf, legalMoves } from "../../table/kit/legal";
import { Prompt } from "../../table/kit/Prompt";
import type { Selection } from "../../table/kit/useSelection";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { refusals } from "./refusals";
import type { LiverpoolMatch } from "./types";
import type { Preview } from "./usePreview";
import { lastCardWarning } from "./words";

interface Props {
  match: LiverpoolMatch;
  selection: Selection;
  preview: Preview;
}

/** The prompt, with what the selected cards would make. */
export function Status({ match, selection, preview }: Props) {
  const { options, way, waiting, layDown, nextWay } = preview;
  const [held] = legalMoves(match, "lay_down");
  // Until the player is down, a single card can only be a discard, so it needs no verdict.
  const judged = selection.keys.length > (match.view.down[match.seat ?? -1] ? 0 : 1);
  return (
    <Prompt feedback={judged && verdict(match, preview)} notice={lastCardWarning(match)}>
      {held && !judged && (
        <Button onClick={() => selection.choose(cardsOf([held]))}>{t`Select for me`}</Button>
      )}
      {judged && layDown && options.length > 1 && (
        <Button onClick={nextWay}>
          {t`Other way`} <span className="small">{`${way + 1}/${options.length}`}</span>
        </Button>
      )}
      {judged && (
        <Button
          kind="quiet"
          aria-label={t`Clear the selection`}
          aria-busy={waiting}
          onClick={selection.clear}
        >
          <Icon name="close" />
        </Button>
      )}
    </Prompt>
  );
}

function verdict(match: LiverpoolMatch, { options, reason, error, waiting, layDown }: Preview) {
  const playing = canMake(match, "discard");
  if (error) return explain(error);
  if (layDown) return t`Contract met`;
  if (playing && options[0]?.[0]?.type === "swap") return t`Tap the lit run to take its joker.`;
  if (options.length)
    return playing ? t`Tap a lit meld to add to it.` : t`The lit melds will take this on your turn.`;
  if (reason) return refusalText(reason, refusals);
  return !(waiting || match.view.just_down) && t`No meld takes this card.`;
}
