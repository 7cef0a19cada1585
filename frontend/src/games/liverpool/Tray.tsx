import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { explain } from "../../api/wording";
import { waitingFor } from "../../table/seats";
import { Button } from "../../ui/Button";
import { Toggle } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { MeldCards } from "./Melds";
import { cardsOf } from "./melds";
import { whyNot } from "./refusals";
import { type LiverpoolMatch, offered } from "./types";
import type { AutoPass } from "./useAutoPass";
import type { Selection } from "./useSelection";
import { lastCardWarning, shortName } from "./words";

interface Props {
  match: LiverpoolMatch;
  selection: Selection;
  autoPass: AutoPass;
}

/** The strip above the hand: what is being asked, or what the selected cards would make. */
export function Tray({ match, selection, autoPass }: Props) {
  const { view, seat } = match;
  const down = seat !== null && view.down[seat];
  const myTurn = view.turn === seat && view.phase !== "buy" && match.to_act.length > 0;
  const passSwitch = !down && (
    <Toggle label={t`Pass for the rest of this round`} checked={autoPass.on} onChange={autoPass.set} />
  );

  if (offered(match, "buy").length && view.discard && !autoPass.on) {
    const card = shortName(view.discard);
    return (
      <Strip lit title={t`Buy the ${card}?`} text={t`It costs you a stock card too.`}>
        {passSwitch}
      </Strip>
    );
  }
  if (selection.keys.length > (down ? 0 : 1)) return <Preview {...{ match, selection }} />;
  if (!myTurn)
    return (
      <Strip title={waitingFor(match)} text={lastCardWarning(match)}>
        {match.to_act.length > 0 && passSwitch}
      </Strip>
    );

  const warning = lastCardWarning(match);
  if (view.phase === "draw") {
    const advice = view.discard ? t`Draw from the stock, or take the discard.` : t`Draw from the stock.`;
    return <Strip lit title={t`Your turn`} text={warning || advice} />;
  }
  const [layDown] = offered(match, "lay_down");
  if (layDown)
    return (
      <Strip lit title={t`You can lay down`} text={warning || t`You hold the contract.`}>
        <Button onClick={() => selection.choose(cardsOf([layDown]))}>{t`Select for me`}</Button>
      </Strip>
    );
  const advice = offered(match, "add").length
    ? t`Cards with a dot can be added to a meld.`
    : t`Select a card, then press Discard.`;
  return <Strip lit title={t`Your turn`} text={warning || advice} />;
}

function Preview({ match, selection }: Omit<Props, "autoPass">) {
  const { options, reason, error, way, waiting } = selection;
  const playing = offered(match, "discard").length > 0;
  const clear = (
    <Button kind="quiet" aria-label={t`Clear the selection`} onClick={selection.clear}>
      <Icon name="close" />
    </Button>
  );
  const [first] = options[way] ?? [];

  if (first?.type === "lay_down") {
    const [position, count] = [way + 1, options.length];
    return (
      <div className="tray" data-lit>
        <div
          className="tray-melds"
          role="status"
          aria-busy={waiting}
          data-tight={count > 1 || selection.keys.length > 7 || undefined}
        >
          <b>
            <Icon name="check" />
            {t`Contract met`}
          </b>
          {first.melds.map((meld, index) => (
            <MeldCards key={index} meld={meld} />
          ))}
        </div>
        {count > 1 && (
          <Button className="tray-way" onClick={selection.nextWay}>
            {t`Other way`} <span>{`${position}/${count}`}</span>
          </Button>
        )}
        {clear}
      </div>
    );
  }

  let text = "";
  if (error) text = explain(error);
  else if (first)
    text = playing ? t`Tap a lit meld to add to it.` : t`The lit melds will take this on your turn.`;
  else if (reason) text = whyNot(reason);
  else if (!waiting) text = t`No meld takes this card. You can discard it.`;
  return (
    <Strip lit={!!first} text={text} live>
      {clear}
    </Strip>
  );
}

interface StripProps {
  title?: string;
  text?: string;
  lit?: boolean;
  live?: boolean;
  children?: ReactNode;
}

export function Strip({ title, text, lit, live, children }: StripProps) {
  return (
    <div className="tray" data-lit={lit || undefined}>
      <p role={live ? "status" : undefined}>
        {title && <b>{title}</b>} {text}
      </p>
      {children}
    </div>
  );
}
