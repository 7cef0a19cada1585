import { t } from "@lingui/core/macro";
import { useState } from "react";
import { shortName } from "../../cards/names";
import { JOKER } from "../../cards/pack";
import { canMake, legalMoves } from "../../table/kit/legal";
import { MoveButton } from "../../table/kit/MoveButton";
import { Shortcut } from "../../table/kit/Shortcut";
import type { Selection } from "../../table/kit/useSelection";
import { Confirm } from "../../ui/Dialog";
import type { LiverpoolMatch, LiverpoolMove, Play } from "./types";
import type { Preview } from "./usePreview";

interface Props {
  match: LiverpoolMatch;
  selection: Selection;
  preview: Preview;
  play: Play;
  /** Plays one of these options, asking which if there are several. */
  choose: (options: LiverpoolMove[][]) => void;
}

/** Shows the two buttons for this phase of the turn. */
export function Actions({ match, selection, preview, play, choose }: Props) {
  const [warnedAt, setWarnedAt] = useState<number | null>(null);
  const { view, seat } = match;
  const send = (move: LiverpoolMove) => play([move]);

  const [buy] = legalMoves(match, "buy");
  if (buy)
    return (
      <>
        <MoveButton
          letter="P"
          kind="primary"
          move={legalMoves(match, "pass")[0]}
          onPlay={send}
        >{t`Pass`}</MoveButton>
        <MoveButton letter="B" move={buy} onPlay={send}>{t`Buy`}</MoveButton>
      </>
    );

  const draws = legalMoves(match, "draw");
  if (draws.length) {
    const card = view.discard ? shortName(view.discard) : "";
    const from = (pile: string) => draws.find((draw) => draw.from === pile);
    return (
      <>
        <MoveButton letter="D" kind="primary" move={from("stock")} onPlay={send}>{t`Draw`}</MoveButton>
        <MoveButton
          letter="T"
          kind="primary"
          move={from("discard")}
          onPlay={send}
        >{t`Take ${card}`}</MoveButton>
      </>
    );
  }

  const [{ cards }, { options, way, waiting }] = [selection, preview];
  const playing = canMake(match, "discard");
  const discard =
    cards.length === 1 ? legalMoves(match, "discard").find(({ card }) => card === cards[0]) : undefined;
  const card = discard ? shortName(discard.card) : "";
  const warning = discard && discardWarning(match, discard.card);
  const ready = playing && options.length > 0;
  const down = seat !== null && view.down[seat];
  return (
    <>
      <MoveButton
        letter="X"
        kind={ready ? "plain" : "primary"}
        move={discard}
        onPlay={(move) => (warning ? setWarnedAt(match.step) : send(move))}
      >{t`Discard`}</MoveButton>
      <Shortcut
        key={down ? "add" : "lay"}
        letter={down ? "A" : "L"}
        kind="primary"
        disabled={!ready}
        busy={ready && waiting}
        onClick={() => choose(down ? options : options.slice(way, way + 1))}
      >
        {!down
          ? t`Lay down`
          : options.length > 0 && options.every(([move]) => move?.type === "swap")
            ? t`Swap`
            : t`Add`}
      </Shortcut>
      {discard && warnedAt === match.step && (
        <Confirm
          title={t`Discard the ${card}?`}
          action={t`Discard anyway`}
          onClose={() => setWarnedAt(null)}
          onConfirm={() => {
            setWarnedAt(null);
            send(discard);
          }}
        >
          <p>{warning}</p>
        </Confirm>
      )}
    </>
  );
}

/** Says why a discard is probably a slip, or returns null. The last card is never a slip, because it wins the round. */
function discardWarning(match: LiverpoolMatch, card: string) {
  if (match.view.hand?.length === 1) return null;
  if (legalMoves(match, "add").some((move) => move.card === card))
    return t`You could add this card to a meld instead.`;
  if (legalMoves(match, "swap").some((move) => move.card === card))
    return t`You could swap this card for a joker instead.`;
  return card === JOKER ? t`A joker can stand for any card, and someone else may take it.` : null;
}
