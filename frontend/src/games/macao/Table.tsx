import "./macao.css";
import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { shortName } from "../../cards/names";
import { cardOf } from "../../cards/order";
import { RANKS, suitOf } from "../../cards/pack";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { legalMoves } from "../../table/kit/legal";
import { MoveButton } from "../../table/kit/MoveButton";
import { Prompt } from "../../table/kit/Prompt";
import { Shortcut } from "../../table/kit/Shortcut";
import { TableLayout } from "../../table/kit/TableLayout";
import { useSelection, useWhyNot } from "../../table/kit/useSelection";
import { Middle, SuitChoice } from "./Middle";
import type { MacaoMatch, MacaoMove } from "./types";
import { bubble, forgot, roleOf } from "./words";

export function Table({ match, log, play: send, suggested, live }: TableProps<MacaoMatch>) {
  const { view } = match;
  const hand = useHand(match, { ranks: RANKS, defaultSort: "rank", remember: !!live });
  const selection = useSelection(hand);
  const sayWhyNot = useWhyNot();
  const [naming, setNaming] = useState<{ step: number; moves: MacaoMove[] } | null>(null);
  const myTurn = match.legal_moves.length > 0;
  const startingWith = (card?: string) => legalMoves(match, "play").filter(({ cards }) => cards[0] === card);
  const begun = startingWith(selection.cards[0]);
  const mayJoin = (key: string) => begun.some(({ cards }) => cards.includes(cardOf(key), 1));

  function play(move: MacaoMove) {
    setNaming(null);
    selection.play(move);
  }

  function press(key: string) {
    const moves = startingWith(cardOf(key));
    if (!myTurn) return;
    if (selection.keys[0] === key) return selection.clear();
    if (selection.has(key) || mayJoin(key)) return selection.toggle(key);
    if (!moves[0]) return sayWhyNot([cardOf(key)]);
    selection.clear();
    // The rules want a suit with every seven, but after the last card nobody follows it.
    if (moves[0].suit && hand.keys.length === 1)
      play(moves.find(({ suit }) => suit === suitOf(key)) ?? moves[0]);
    else if (moves[0].suit) setNaming({ step: match.step, moves });
    else if (moves.length === 1) play(moves[0]);
    else selection.only(key);
  }

  const look = (key: string) => {
    const lit = begun.length ? mayJoin(key) : startingWith(cardOf(key)).length > 0;
    return {
      lit,
      dim: myTurn && !lit && !selection.has(key),
      selected: begun.length ? selection.has(key) : undefined,
      note: lit ? t`can be played` : undefined,
    };
  };
  const [draw, wait] = [legalMoves(match, "draw")[0], legalMoves(match, "wait")[0]];
  const actions = (
    <>
      {view.drawn ? (
        <MoveButton letter="K" move={legalMoves(match, "keep")[0]} onPlay={play}>{t`Keep`}</MoveButton>
      ) : (
        <MoveButton letter={wait ? "W" : "D"} move={wait ?? draw} onPlay={play}>
          {wait ? t`Wait` : plural(myTurn ? view.penalty : 0, { 0: "Draw", other: "Draw #" })}
        </MoveButton>
      )}
      {begun.length > 0 && (
        <MoveButton
          letter="L"
          kind="primary"
          move={{ type: "play", cards: selection.cards } as MacaoMove}
          onPlay={play}
        >
          {plural(selection.cards.length, { 0: "Play", other: "Play #" })}
        </MoveButton>
      )}
    </>
  );
  const top = shortName(selection.cards.at(-1) ?? view.top);
  const picking = begun.length > 0 && t`Add more of its rank if you like. The ${top} goes on top.`;

  return (
    <TableLayout
      {...{ hand, look, actions }}
      seat={(whose) => ({ role: roleOf(match, whose), said: bubble(match, log, whose) })}
      roomy
      onPress={press}
      prompt={<Prompt feedback={picking} notice={forgot(match, log)} />}
    >
      <Middle match={match} onDraw={send && draw && (() => play(draw))}>
        {send && (
          <Shortcut
            letter="M"
            className="macao-call"
            aria-pressed={view.called && view.turn === match.seat}
            data-suggested={suggested?.type === "call" || undefined}
            idle={!myTurn || view.called}
            onClick={() => send([{ type: "call" }])}
          >
            {t`Macao!`}
          </Shortcut>
        )}
      </Middle>
      {naming?.step === match.step && (
        <SuitChoice match={match} moves={naming.moves} onChoose={play} onClose={() => setNaming(null)} />
      )}
    </TableLayout>
  );
}
