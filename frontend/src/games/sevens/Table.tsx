import { cardsOf } from "../../table/kit/legal";
import "./sevens.css";
import { t } from "@lingui/core/macro";
import { Chip } from "../../cards/Card";
import { cardOf } from "../../cards/order";
import { useHand } from "../../cards/useHand";
import type { TableProps } from "../../table/game";
import { legalMoves } from "../../table/kit/legal";
import { MoveButton } from "../../table/kit/MoveButton";
import { Prompt } from "../../table/kit/Prompt";
import { TableLayout } from "../../table/kit/TableLayout";
import { toast } from "../../ui/Announcer";
import { Rows } from "./Rows";
import type { SevensMatch } from "./types";
import { chips, doesNotFit, mustOpen } from "./words";

export function Table({ match, play, live }: TableProps<SevensMatch>) {
  const { view } = match;
  const hand = useHand(match, { ranks: view.ranks, defaultSort: "suit", remember: !!live });
  const fitting = cardsOf(match.legal_moves);
  const myTurn = match.legal_moves.length > 0;
  const { pot } = view;

  function press(key: string) {
    const card = cardOf(key);
    if (!myTurn) return;
    if (!fitting.includes(card))
      return toast(view.table.length ? doesNotFit(card) : mustOpen(`7${view.opening_suit}`));
    hand.spend([key]);
    play?.([{ type: "play", card }]);
  }

  const look = (key: string) => {
    const lit = fitting.includes(cardOf(key));
    return {
      lit,
      dim: myTurn && !lit,
      note: lit ? t`can be played` : undefined,
    };
  };
  const seat = (whose: number) => ({
    score: (
      <span role="img" aria-label={chips(view.stacks[whose] ?? 0)}>
        <Chip data-spot={`stack-${whose}`} /> {view.stacks[whose]}
      </span>
    ),
    said: view.knocked[whose] && t`Knock −1`,
  });
  const knock = (
    <MoveButton letter="K" kind="primary" move={legalMoves(match, "knock")[0]}>{t`Knock`}</MoveButton>
  );

  return (
    <TableLayout {...{ seat, hand, look }} roomy onPress={press} prompt={<Prompt />} actions={knock}>
      <p className="table-title sevens-pot">
        <Chip data-spot="pot" /> {t`Pot ${pot}`}
      </p>
      <Rows view={view} wanted={fitting} />
    </TableLayout>
  );
}
