import { canMake } from "../../table/kit/legal";
import "./president.css";
import { plural, t } from "@lingui/core/macro";
import { cardOf } from "../../cards/order";
import { rankOf } from "../../cards/pack";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { legalMoves } from "../../table/kit/legal";
import { MoveButton } from "../../table/kit/MoveButton";
import { Prompt } from "../../table/kit/Prompt";
import { TableLayout } from "../../table/kit/TableLayout";
import { useSelection, useWhyNot } from "../../table/kit/useSelection";
import { passWord } from "../../table/words";
import { Trick } from "./Trick";
import { type PresidentMatch, type PresidentMove, TWOS_HIGH } from "./types";
import { exchangeNotice, roleOf, skipNotice } from "./words";

export function Table({ match, log, play, live }: TableProps<PresidentMatch>) {
  const { view } = match;
  const hand = useHand(match, { ranks: TWOS_HIGH, defaultSort: "rank", remember: !!live });
  const selection = useSelection(hand);
  const sayWhyNot = useWhyNot();
  const [plays, [pass]] = [legalMoves(match, "play"), legalMoves(match, "pass")];
  const myTurn = match.legal_moves.length > 0;
  const giving = canMake(match, "give");
  const groupsWith = (card: string) =>
    plays.map(({ cards }) => cards).filter((cards) => cards.includes(card));

  function press(key: string) {
    const card = cardOf(key);
    if (!myTurn) return;
    if (giving)
      return selection.has(key)
        ? selection.toggle(key)
        : selection.choose([...selection.cards, card].slice(-(view.owed?.count ?? 1)));
    const groups = groupsWith(card);
    if (!groups.length) {
      const alike = view.hand?.filter((other) => rankOf(other) === rankOf(card)) ?? [];
      return sayWhyNot(alike.slice(0, view.top.length));
    }
    // A lead starts as the whole rank, and a tap then leaves a card out or puts it back.
    if (!view.top.length && rankOf(selection.cards[0] ?? "") === rankOf(card)) return selection.toggle(key);
    selection.choose(selection.has(key) ? [] : (groups.toSorted((a, b) => b.length - a.length)[0] ?? []));
  }

  const look = (key: string) => {
    const lit = groupsWith(cardOf(key)).length > 0;
    return {
      lit: lit && view.top.length > 0,
      dim: myTurn && !giving && !lit,
      selected: play && selection.has(key),
      note: lit ? t`can be played` : undefined,
    };
  };
  const seat = (whose: number) => ({
    role: roleOf(match, whose),
    said: view.skipped === whose ? t`Skipped` : view.passed.includes(whose) && passWord(),
  });
  const { cards } = selection;
  const actions = giving ? (
    <MoveButton
      letter="G"
      kind="primary"
      move={cards.length === view.owed?.count && ({ type: "give", cards } as PresidentMove)}
      onPlay={selection.play}
    >{t`Give`}</MoveButton>
  ) : (
    <>
      <MoveButton letter="P" move={pass} onPlay={selection.play}>
        {passWord()}
      </MoveButton>
      <MoveButton
        letter="L"
        kind="primary"
        move={plays.length > 0 && cards.length > 0 && ({ type: "play", cards } as PresidentMove)}
        onPlay={selection.play}
      >
        {plural(cards.length, { 0: "Play", other: "Play #" })}
      </MoveButton>
    </>
  );
  const fewer =
    myTurn && !giving && !view.top.length && cards.length > 1 && t`Tap a raised card to leave it out.`;

  return (
    <TableLayout
      {...{ seat, hand, look, actions }}
      onPress={press}
      prompt={<Prompt feedback={fewer} notice={skipNotice(match) || exchangeNotice(match, log)} />}
    >
      <Trick match={match} />
    </TableLayout>
  );
}
