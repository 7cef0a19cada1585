import "./durak.css";
import { plural, t } from "@lingui/core/macro";
import { cardOf } from "../../cards/order";
import { RANKS, suitOf } from "../../cards/pack";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { legalMoves } from "../../table/kit/legal";
import { MoveButton } from "../../table/kit/MoveButton";
import { Prompt } from "../../table/kit/Prompt";
import { TableLayout } from "../../table/kit/TableLayout";
import { useSelection, useWhyNot } from "../../table/kit/useSelection";
import { passWord } from "../../table/words";
import { Bout, Stock } from "./Bout";
import type { DurakMatch } from "./types";
import { roleOf, sittingOut, tableCards } from "./words";

export function Table({ match, suggested, live }: TableProps<DurakMatch>) {
  const { view } = match;
  const hand = useHand(match, {
    ranks: RANKS,
    trumps: suitOf(view.trump),
    defaultSort: "rank",
    remember: !!live,
  });
  const selection = useSelection(hand);
  const sayWhyNot = useWhyNot();
  const myTurn = match.legal_moves.length > 0;
  const movesWith = (card?: string) =>
    match.legal_moves.filter((move) => "card" in move && move.card === card);
  const ways = movesWith(selection.cards[0]);

  function press(key: string) {
    const [first, second] = movesWith(cardOf(key));
    if (!myTurn) return;
    if (!first) return sayWhyNot([cardOf(key)]);
    // A transfer changes who defends, so the player must confirm it with a button.
    const plain = !second && first.type !== "transfer";
    selection.choose(plain || selection.has(key) ? [] : [cardOf(key)]);
    if (plain) selection.play(first);
  }

  const look = (key: string) => {
    const moves = movesWith(cardOf(key));
    const [count, transfers] = [moves.length, moves.some(({ type }) => type === "transfer")];
    const plays = count > Number(transfers);
    const trump = suitOf(key) === suitOf(view.trump) && t`trump`;
    return {
      lit: plays,
      passesOn: transfers,
      dim: myTurn && !count,
      selected: count > 1 || transfers ? selection.has(key) : undefined,
      note: [trump, plays && t`can be played`, transfers && t`can transfer`].filter(Boolean).join(", "),
    };
  };
  const seat = (whose: number) => ({
    role: roleOf(match, whose),
    said: view.passed.includes(whose) && passWord(),
  });
  const [take, pass] = [legalMoves(match, "take")[0], legalMoves(match, "pass")[0]];
  const transfer = ways.find(({ type }) => type === "transfer");
  const defending = match.seat === view.defender;

  const actions = defending ? (
    <>
      <MoveButton letter="T" move={take} onPlay={selection.play}>
        {plural(tableCards(view).length, { 0: "Take", other: "Take #" })}
      </MoveButton>
      {transfer && (
        <MoveButton
          letter="R"
          kind="primary"
          move={transfer}
          onPlay={selection.play}
        >{t`Transfer`}</MoveButton>
      )}
    </>
  ) : (
    <MoveButton letter="P" move={pass} onPlay={selection.play}>
      {passWord()}
    </MoveButton>
  );
  const defences = ways.length > 1 ? ways.filter((move) => move.type === "defend") : [];
  const choosing = defences.length
    ? transfer
      ? t`Tap the card to beat, or transfer.`
      : t`Tap the card to beat.`
    : transfer && t`Press Transfer to pass the attack on.`;

  return (
    <TableLayout
      {...{ seat, hand, look, actions }}
      roomy
      onPress={press}
      prompt={<Prompt feedback={choosing} notice={sittingOut(match)} />}
    >
      <div className="durak-middle">
        <Stock view={view} />
        <Bout
          match={match}
          defences={defences}
          suggested={suggested?.type === "defend" ? suggested.against : undefined}
          onDefend={selection.play}
        />
      </div>
    </TableLayout>
  );
}
