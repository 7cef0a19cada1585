import { t } from "@lingui/core/macro";
import { explain } from "../../api/wording";
import { shortName } from "../../cards/names";
import { cardsOf, offered } from "../../table/legal";
import { Prompt } from "../../table/Prompt";
import type { Selection } from "../../table/useSelection";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { whyNot } from "./refusals";
import type { LiverpoolMatch } from "./types";
import type { Preview } from "./usePreview";
import { buysLeft, lastCardWarning } from "./words";

interface Props {
  match: LiverpoolMatch;
  selection: Selection;
  preview: Preview;
}

/** What is being asked, or what the selected cards would make. */
export function Status({ match, selection, preview }: Props) {
  const { view, seat } = match;
  const down = seat !== null && view.down[seat];
  const warning = lastCardWarning(match);

  if (offered(match, "buy").length && view.discard) {
    const card = shortName(view.discard);
    return (
      <Prompt
        title={t`Buy the ${card}?`}
        text={[warning || t`It costs you a stock card too.`, buysLeft(match, seat)].filter(Boolean).join(" ")}
      />
    );
  }
  if (selection.keys.length > (down ? 0 : 1)) return <Selected {...{ match, selection, preview }} />;
  if (!match.legal_moves.length) return <Prompt text={warning} />;
  if (view.phase === "draw") {
    const advice = view.discard ? t`Draw from the stock, or take the discard.` : t`Draw from the stock.`;
    return <Prompt title={t`Your turn`} text={warning || advice} />;
  }
  const [layDown] = offered(match, "lay_down");
  if (layDown)
    return (
      <Prompt title={view.whole_hand ? t`You can go out` : t`You can lay down`} text={warning}>
        <Button onClick={() => selection.choose(cardsOf([layDown]))}>{t`Select for me`}</Button>
      </Prompt>
    );
  return <Prompt title={t`Your turn`} text={warning || nextStep(match)} />;
}

function nextStep(match: LiverpoolMatch) {
  if (offered(match, "swap").length) return t`A lit card can be swapped for a joker.`;
  if (offered(match, "add").length) return t`The lit cards can be added to a meld.`;
  if (match.view.just_down) return t`Now discard. You can add from your next turn.`;
  return match.view.whole_hand
    ? t`Discard a card. This round you lay down your whole hand.`
    : t`Select a card, then press Discard.`;
}

function Selected({
  match,
  selection,
  preview: { options, reason, error, way, waiting, layDown, nextWay },
}: Props) {
  const playing = offered(match, "discard").length > 0;
  let text = "";
  if (error) text = explain(error);
  else if (playing && options[0]?.[0]?.type === "swap") text = t`Tap the lit run to take its joker.`;
  else if (options.length)
    text = playing ? t`Tap a lit meld to add to it.` : t`The lit melds will take this on your turn.`;
  else if (reason) text = whyNot(reason);
  else if (match.view.just_down) text = nextStep(match);
  else if (!waiting) text = t`No meld takes this card. You can discard it.`;
  return (
    <Prompt live title={layDown && t`Contract met`} text={!layDown && text}>
      {layDown && options.length > 1 && (
        <Button onClick={nextWay}>
          {t`Other way`} <span className="small">{`${way + 1}/${options.length}`}</span>
        </Button>
      )}
      <Button kind="quiet" aria-label={t`Clear the selection`} aria-busy={waiting} onClick={selection.clear}>
        <Icon name="close" />
      </Button>
    </Prompt>
  );
}
