import { t } from "@lingui/core/macro";
import { useState } from "react";
import { shortName } from "../../cards/names";
import { JOKER } from "../../cards/pack";
import { offered } from "../../table/legal";
import { Shortcut } from "../../table/Shortcut";
import type { Selection } from "../../table/useSelection";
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
  suggested: LiverpoolMove | null | undefined;
}

/** The two buttons of the moment. Each has its own key, so that the focus never lands on a different move. */
export function Actions({ match, selection, preview, play, choose, suggested }: Props) {
  const [doubted, setDoubted] = useState<number | null>(null);
  const { view, seat } = match;
  const mark = (name: string) => ({
    "data-suggested": name === (suggested?.type === "draw" ? suggested.from : suggested?.type) || undefined,
  });

  if (offered(match, "buy").length)
    return (
      <>
        <Shortcut
          key="pass"
          letter="P"
          {...mark("pass")}
          onClick={() => play([{ type: "pass" }])}
        >{t`Pass`}</Shortcut>
        <Shortcut
          key="buy"
          letter="B"
          {...mark("buy")}
          kind="primary"
          onClick={() => play([{ type: "buy" }])}
        >{t`Buy`}</Shortcut>
      </>
    );

  if (offered(match, "draw").length) {
    const card = view.discard ? shortName(view.discard) : "";
    const draw = (from: "stock" | "discard") => () => play([{ type: "draw", from }]);
    return (
      <>
        <Shortcut
          key="draw"
          letter="D"
          {...mark("stock")}
          kind="primary"
          onClick={draw("stock")}
        >{t`Draw`}</Shortcut>
        <Shortcut
          key="take"
          letter="T"
          {...mark("discard")}
          kind="primary"
          disabled={!card}
          onClick={draw("discard")}
        >
          {t`Take ${card}`}
        </Shortcut>
      </>
    );
  }

  const [{ cards }, { options, way, waiting }] = [selection, preview];
  const playing = offered(match, "discard").length > 0;
  const discard =
    cards.length === 1 ? offered(match, "discard").find(({ card }) => card === cards[0]) : undefined;
  const card = discard ? shortName(discard.card) : "";
  const doubt = discard && doubtAbout(match, discard.card);
  const ready = playing && options.length > 0;
  const down = seat !== null && view.down[seat];
  return (
    <>
      <Shortcut
        key="discard"
        letter="X"
        kind={ready ? "plain" : "primary"}
        disabled={!discard}
        onClick={() => (doubt ? setDoubted(match.step) : discard && play([discard]))}
      >
        {t`Discard`}
      </Shortcut>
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
      {discard && doubted === match.step && (
        <Confirm
          title={t`Discard the ${card}?`}
          action={t`Discard anyway`}
          onClose={() => setDoubted(null)}
          onConfirm={() => {
            setDoubted(null);
            play([discard]);
          }}
        >
          <p>{doubt}</p>
        </Confirm>
      )}
    </>
  );
}

/** Why a discard is probably a slip, or null. The last card never is: it wins the round. */
function doubtAbout(match: LiverpoolMatch, card: string) {
  if (match.view.hand?.length === 1) return null;
  if (offered(match, "add").some((move) => move.card === card))
    return t`You could add this card to a meld instead.`;
  if (offered(match, "swap").some((move) => move.card === card))
    return t`You could swap this card for a joker instead.`;
  return card === JOKER ? t`A joker can stand for any card, and someone else may take it.` : null;
}
