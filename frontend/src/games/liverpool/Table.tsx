import { canMake } from "../../table/kit/legal";
import "./liverpool.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { cardOf } from "../../cards/order";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { cardsOf, legalMoves } from "../../table/kit/legal";
import { TableLayout } from "../../table/kit/TableLayout";
import { useSelection } from "../../table/kit/useSelection";
import { Actions } from "./Actions";
import { contractName } from "./contracts";
import { Contract, Melds } from "./Melds";
import { ACE_LOW, distinct, targetOf } from "./melds";
import { Piles } from "./Piles";
import { Status } from "./Status";
import type { LiverpoolMatch, LiverpoolMove } from "./types";
import { usePreview } from "./usePreview";
import { WhichWay } from "./WhichWay";
import { bubble, buysLeft } from "./words";

export function Table({ match, log, play: send, suggested, live }: TableProps<LiverpoolMatch>) {
  const { view } = match;
  const defaultSort = view.contract.some(({ kind }) => kind === "run") ? "suit" : "rank";
  const hand = useHand(match, { ranks: ACE_LOW, defaultSort, remember: !!live });
  const selection = useSelection(hand);
  const preview = usePreview(match, selection);
  const [undecided, setUndecided] = useState<{ step: number; options: LiverpoolMove[][] } | null>(null);

  function play(moves: LiverpoolMove[]) {
    const type = moves[0]?.type;
    setUndecided(null);
    // Discard appears where Draw was, and must not find a card already selected.
    if (type === "draw" && selection.keys.length === 1) selection.clear();
    if (type === "discard") hand.clearFresh();
    return selection.spend(moves);
  }

  function choose(all: LiverpoolMove[][]) {
    const options = distinct(all, match);
    if (preview.waiting || !options[0]) return;
    if (options.length === 1) play(options[0]);
    else setUndecided({ step: match.step, options });
  }

  const addable = cardsOf(legalMoves(match, "add"));
  const swappable = cardsOf(legalMoves(match, "swap"));
  const look = (key: string) => {
    const note = swappable.includes(cardOf(key))
      ? t`can be swapped for a joker`
      : addable.includes(cardOf(key))
        ? t`can be added`
        : undefined;
    return { lit: !!note, note, selected: send && selection.has(key) };
  };
  const addTo = (meld: number) => choose(preview.options.filter((moves) => targetOf(moves) === meld));
  const melds = (owner: number) => (
    <Melds
      {...{ match, owner }}
      lit={preview.options.map(targetOf)}
      suggested={suggested ? targetOf([suggested]) : undefined}
      onAdd={send && canMake(match, "discard") ? addTo : undefined}
    />
  );
  const seat = (whose: number) => ({
    said: bubble(match, log, whose),
    role: buysLeft(match, whose),
    laid: view.down[whose]
      ? melds(whose)
      : whose === (match.seat ?? 0) && <Contract match={match} layDown={preview.layDown} />,
  });

  return (
    <TableLayout
      {...{ seat, hand, look }}
      turn={match.to_act.length ? [view.turn] : []}
      onPress={selection.toggle}
      prompt={<Status {...{ match, selection, preview }} />}
      actions={<Actions {...{ match, selection, preview, play, choose }} />}
    >
      <p className="table-title">{contractName(match.deal, match)}</p>
      <Piles match={match} play={send && play} suggested={suggested} />
      {undecided?.step === match.step && (
        <WhichWay
          match={match}
          options={undecided.options}
          onChoose={play}
          onClose={() => setUndecided(null)}
        />
      )}
    </TableLayout>
  );
}
