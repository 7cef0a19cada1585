import "./durak.css";
import { plural, t } from "@lingui/core/macro";
import { cardOf } from "../../cards/order";
import { RANKS, suitOf } from "../../cards/pack";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { offered } from "../../table/legal";
import { MoveButton } from "../../table/MoveButton";
import { Prompt } from "../../table/Prompt";
import { useWhyNot } from "../../table/previews";
import { TableLayout } from "../../table/TableLayout";
import { useSelection } from "../../table/useSelection";
import { passWord } from "../../table/words";
import { Bout, Stock } from "./Bout";
import type { DurakMatch } from "./types";
import { question, roleOf, tableCards } from "./words";

export function Table({ match, play, suggested }: TableProps<DurakMatch>) {
  const { view } = match;
  const hand = useHand(match, { ranks: RANKS, trumps: suitOf(view.trump), usual: "rank", remember: !!play });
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
    selection.choose(second && !selection.has(key) ? [cardOf(key)] : []);
    if (!second) selection.play(first);
  }

  const look = (key: string) => {
    const count = movesWith(cardOf(key)).length;
    const trump = suitOf(key) === suitOf(view.trump) && t`trump`;
    return {
      lit: count > 0,
      dim: myTurn && !count,
      selected: count > 1 ? selection.has(key) : undefined,
      note: [trump, count > 0 && t`can be played`].filter(Boolean).join(", "),
    };
  };
  const seat = (whose: number) => ({
    role: roleOf(match, whose),
    said: view.passed.includes(whose) && passWord(),
  });
  const [take, pass] = [offered(match, "take")[0], offered(match, "pass")[0]];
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
  const choosing =
    ways.length > 1 && (transfer ? t`Tap the card to beat, or transfer.` : t`Tap the card to beat.`);
  const [title, text] = myTurn ? question(match) : [];

  return (
    <TableLayout
      {...{ seat, hand, look, actions }}
      roomy
      onPress={press}
      prompt={<Prompt title={title} text={choosing || text} live={!!choosing} />}
    >
      <div className="durak-middle">
        <Stock view={view} />
        <Bout
          match={match}
          defences={ways.length > 1 ? ways.filter((move) => move.type === "defend") : []}
          suggested={suggested?.type === "defend" ? suggested.against : undefined}
          onDefend={selection.play}
        />
      </div>
    </TableLayout>
  );
}
